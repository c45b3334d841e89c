//! The console as a terminal on a page.

use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{Line, Options, PlayerId, Tone};
use parlour_messages::say;

use super::page::{Layout, Page};
use super::visit::Visit;
use crate::console::{Console, Screen, Seen, Stage, room_code, tone_name};
use crate::http::{self, Fields, Result};
use crate::web::doorstep::admit;

const PHONE_COLUMNS: usize = 40;
const MAX_LINE_LENGTH: usize = 200;

fn console(visit: &Visit, player: PlayerId) -> Console<'_> {
    Console {
        engine: visit.engine(),
        player,
        actor: visit.actor(),
        locale: visit.locale,
        columns: PHONE_COLUMNS,
        options: Options::new(),
    }
}

pub(super) async fn show(visit: Visit, fields: Fields) -> Result<Response> {
    let mut visit = admit!(admit_person, visit);
    let stage = Stage::parse(fields.text("at"));
    if let Stage::Room(code) = &stage {
        visit.enter_room(code).await?;
    }
    let player = visit.identify().await?;
    let console = console(&visit, player);
    let screen = match stage {
        Stage::Room(code) => {
            let room = match fields.parse("after")? {
                Some(after) => http::long_poll(&visit, &code, after).await?,
                None => visit.snapshot(&code).await?,
            };
            console.room_screen(room, false).await?
        }
        stage => console.show(stage).await?,
    };
    Ok(page(visit, &screen))
}

pub(super) async fn read(mut visit: Visit, fields: Fields) -> Result<Response> {
    let stage = Stage::parse(fields.text("at"));
    let line = fields.text("line");
    let code = match &stage {
        Stage::Room(code) => Some(code.clone()),
        Stage::Menu => room_code(line),
        _ => None,
    };
    if let Some(code) = &code {
        visit.enter_room(code).await?;
    }
    let player = visit.identify().await?;
    let console = console(&visit, player);
    let seen = Seen {
        round: fields.parse("round")?,
        word: fields.parse("word")?,
        next_move: fields.parse("move")?,
        serial: fields.serial()?,
    };
    let reading = console.read(stage.clone(), line, seen);

    // A code typed here counts against the same limit as anywhere else.
    let screen = match code {
        Some(code) => {
            let screen = visit.in_room(&code, reading).await?;
            if stage == Stage::Menu && screen.stage == Stage::Menu {
                visit.count_wrong_code();
            }
            screen
        }
        None => reading.await?,
    };
    Ok(page(visit, &screen))
}

fn page(visit: Visit, screen: &Screen) -> Response {
    let title = say!(visit, "console-title");
    let main = html! {
        main {
            div.terminal {
                div #transcript role="log" aria-label=(title) tabindex="0" {
                    div.screen {
                        @for line in &screen.lines { (line_html(line)) }
                    }
                }
                (prompt(&visit, screen))
            }
        }
    };
    let bar = html! {
        h1 { (title) }
        (super::language::button(&visit.app.site, visit.locale))
        a.btn.small href=(visit.url("/console")) { (say!(visit, "console-menu")) }
    };
    visit.page(Page::with_main(title, Layout::Console, main).bar(bar).script("console.js"))
}

fn line_html(line: &Line) -> Markup {
    // A drawing falls apart if it wraps.
    let is_drawing = line.to_string().contains(['┌', '│', '└', '═'])
        || line.spans().iter().any(|span| matches!(span.tone, Tone::Heat(_)));
    html! {
        // A sentence can stand beside a drawing, which is never mirrored.
        div.rigid[is_drawing] dir="ltr" {
            @for span in line.spans() {
                span class=(tone_name(span.tone)) dir=[(!is_drawing).then_some("auto")] { (span.text) }
            }
        }
    }
}

fn prompt(visit: &Visit, screen: &Screen) -> Markup {
    let action = visit.url(format!("/console?at={}", screen.stage));
    let next_move = screen.snapshot.as_ref().map(|room| room.you.moves + 1);
    // The script follows only a live room, since nobody else moves in a solo game.
    let version = match (&screen.stage, &screen.snapshot) {
        (Stage::Room(_), Some(room)) => Some(room.version),
        _ => None,
    };
    html! {
        form #prompt method="post" action=(action) data-version=[version] {
            input type="hidden" name="move" value=[next_move];
            input type="hidden" name="round" value=[screen.snapshot.as_ref().map(|room| room.round)];
            input type="hidden" name="word" value=[screen.snapshot.as_ref().and_then(|room| room.you.word)];
            label for="line" { (screen.prompt) }
            input #line name="line" dir="auto" autofocus autocomplete="off" autocorrect="off" autocapitalize="none"
                spellcheck="false" enterkeyhint="send" maxlength=(MAX_LINE_LENGTH);
            button { (say!(visit, "console-enter")) }
        }
    }
}
