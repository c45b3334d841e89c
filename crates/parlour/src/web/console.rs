//! The console as a terminal on a page.

use axum::response::Response;
use maud::html;
use parlour_games::{Line, Options, Tone};

use super::page::Page;
use super::visit::Visit;
use crate::console::{Console, Screen, Stage, room_code};
use crate::http::{self, Fields, Result};

pub(super) async fn show(mut visit: Visit, fields: Fields) -> Result<Response> {
    let (player, stage) = (visit.identify().await?, stage(&fields));
    match (&stage, fields.parse("after")?) {
        (Stage::Room(code), Some(after)) => drop(http::long_poll(&visit, code, after).await?),
        (Stage::Room(code), None) => drop(visit.snapshot(code).await?),
        _ => {}
    }
    let screen = Console { engine: visit.engine(), player, options: Options::new() }.show(stage).await?;
    Ok(page(visit, &screen))
}

pub(super) async fn read(mut visit: Visit, fields: Fields) -> Result<Response> {
    let (player, stage, line) = (visit.identify().await?, stage(&fields), fields.text("line"));
    // A code typed here counts against the same limit as anywhere else.
    let code = match &stage {
        Stage::Room(code) => Some(code.clone()),
        Stage::Menu => room_code(line),
        _ => None,
    };
    if let Some(code) = code
        && let Err(failure) = visit.snapshot(&code).await
        && failure.code != "unknown_room"
    {
        return Err(failure);
    }
    let screen = Console { engine: visit.engine(), player, options: Options::new() }
        .read(stage, line, fields.parse("move")?)
        .await?;
    Ok(page(visit, &screen))
}

fn stage(fields: &Fields) -> Stage {
    fields.text("at").parse().unwrap_or(Stage::Menu)
}

fn class(tone: Tone) -> String {
    match tone {
        Tone::Heat(heat) => format!("heat-{heat}"),
        tone => format!("{tone:?}").to_lowercase(),
    }
}

fn is_drawing(line: &Line) -> bool {
    line.to_string().contains(['┌', '│', '└', '═'])
}

fn page(visit: Visit, screen: &Screen) -> Response {
    let live = screen.snapshot.as_ref().filter(|_| matches!(screen.stage, Stage::Room(_)));
    let main = html! {
        main {
            div.terminal {
                div #transcript role="log" aria-label="Console" tabindex="0" {
                    div.screen {
                        @for line in &screen.lines {
                            div.rigid[is_drawing(line)] { @for span in line.spans() { span class=(class(span.tone)) { (span.text) } } }
                        }
                    }
                }
                form #prompt method="post" action=(visit.url(format!("/console?at={}", screen.stage))) data-version=[live.map(|room| room.version)] {
                    input type="hidden" name="move" value=[screen.snapshot.as_ref().map(|snapshot| snapshot.you.moves + 1)];
                    label for="line" { (screen.prompt) }
                    input #line name="line" autofocus autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false"
                        enterkeyhint="send" maxlength="200";
                    button { "Enter" }
                }
            }
        }
    };
    let bar = html! { h1 { "Console" } a.btn.small href=(visit.url("/console")) { "Menu" } };
    visit.page(Page::around("Console", "console", main).bar(bar).script("console.js"))
}
