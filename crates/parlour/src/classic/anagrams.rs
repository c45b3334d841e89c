//! Anagrams behind one front controller, with a welcome page that asks who is playing.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, PreEscaped, html};
use parlour_engine::Session;
use parlour_games::{GameId, Phase, PlayerId};
use parlour_words::{MAX_NAME_LENGTH, check_name};

use crate::http::{Fields, Result};
use crate::web::{Page, Table, Visit};

const SESSION_COOKIE: &str = "parlour_anagrams";
const GAME: GameId = GameId::Anagrams;

fn path(command: &str) -> String {
    format!("/anagrams?command={command}")
}

async fn session(visit: &Visit) -> Result<Option<(PlayerId, Session)>> {
    let Some((player, token)) = visit.player.zip(visit.cookie(SESSION_COOKIE)) else { return Ok(None) };
    Ok(visit.engine().session(player, &token).await?.map(|session| (player, session)))
}

pub(super) async fn show(mut visit: Visit, fields: Fields) -> Result<Response> {
    let command = fields.text("command");
    let session = session(&visit).await?;
    let Some((_, session)) = session.filter(|_| command != "welcome") else {
        return Ok(match command {
            "" | "welcome" => welcome(visit, &fields, Faults::default()),
            _ => visit.redirect(path("welcome")),
        });
    };
    let mut table = Table::of(GAME);
    let snapshot = table.game(&mut visit).await?;
    let right_page = if snapshot.phase == Phase::Results { "gameover" } else { "play" };
    if command != right_page {
        return Ok(visit.redirect(path(right_page)));
    }
    let exit = html! {
        form.single method="post" action=(visit.url(path("logout"))) data-plain { button.btn { "Exit" } }
    };
    table.caption = html! { b { (session.name) } @if let Some(email) = &session.email { " · " (email) } };
    table.after_game = exit;
    table.show(visit, &snapshot).await
}

pub(super) async fn act(mut visit: Visit, fields: Fields) -> Result<Response> {
    let command = fields.text("command");
    if command == "login" {
        return login(visit, &fields).await;
    }
    let Some((player, _)) = session(&visit).await? else { return Ok(visit.redirect(path("welcome"))) };
    let table = Table::of(GAME);
    match command {
        "logout" => {
            visit.engine().sign_out(player, table.slot()).await?;
            visit.clear_cookie(SESSION_COOKIE);
            Ok(visit.redirect(path("welcome")))
        }
        "welcome" | "play" | "gameover" => Ok(visit.redirect(path(command))),
        "guess" | "shuffle" | "quit" | "playagain" => {
            let is_over = table.act(&mut visit, &fields).await?.phase == Phase::Results;
            Ok(visit.redirect(path(if is_over { "gameover" } else { "play" })))
        }
        _ => Err(parlour_games::Refusal::invalid("unknown_command", "Anagrams has no such command.").into()),
    }
}

#[derive(Default)]
struct Faults {
    name: Option<String>,
    email: Option<String>,
}

async fn login(mut visit: Visit, fields: &Fields) -> Result<Response> {
    let email = visit.app.asks_email.then(|| fields.text("email").trim());
    let faults = Faults {
        name: check_name(fields.text("name")).err().map(|fault| fault.to_string()),
        email: email
            .filter(|email| !is_email(email))
            .map(|_| "Please give an email address, such as ada@example.org.".to_owned()),
    };
    if faults.name.is_some() || faults.email.is_some() {
        return Ok(welcome(visit, fields, faults));
    }
    let (player, previous) = (visit.identify().await?, session(&visit).await?);
    // On a shared computer, the next person must not inherit the last one's game.
    if previous.is_some_and(|(_, previous)| {
        check_name(fields.text("name")) != Ok(previous.name) || previous.email.as_deref() != email
    }) {
        visit.engine().sign_out(player, Table::of(GAME).slot()).await?;
    }
    let token = visit.engine().sign_in(player, fields.text("name"), email).await?;
    visit.set_cookie(SESSION_COOKIE, token);
    Ok(visit.redirect(path("play")))
}

/// Only the shape is checked: nothing is ever sent to it.
fn is_email(text: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c);
    let is_dotted = |part: &str| part.split('.').all(|label| !label.is_empty() && label.chars().all(is_plain));
    text.len() <= 254
        && text
            .split_once('@')
            .is_some_and(|(user, domain)| is_dotted(user) && is_dotted(domain) && domain.contains('.'))
}

fn welcome(visit: Visit, fields: &Fields, faults: Faults) -> Response {
    let input = |name: &str, label: &str, kind: &str, most: usize, fault: &Option<String>| -> Markup {
        let fault_id = format!("{name}-fault");
        html! {
            label.field {
                span { (label) }
                input name=(name) type=(kind) value=(fields.text(name)) required maxlength=(most) autocomplete=(name)
                    aria-invalid=[fault.as_ref().map(|_| "true")] aria-describedby=[fault.as_ref().map(|_| &fault_id)];
            }
            @if let Some(fault) = fault { p.fault id=(fault_id) role="alert" { (fault) } }
        }
    };
    let body = html! {
        div.card.welcome {
            div.art.felt { (PreEscaped(GAME.about().art)) }
            h1 { "Welcome to Anagrams" }
            p { (GAME.about().tagline) }
            form.stack method="post" action=(visit.url(path("login"))) {
                (input("name", "Name", "text", MAX_NAME_LENGTH, &faults.name))
                @if visit.app.asks_email {
                    (input("email", "Email", "email", 254, &faults.email))
                    p.hint { "Only you see your email. Nothing is sent to it, and Exit deletes it." }
                }
                button.btn.primary { "Start playing" }
            }
        }
    };
    let status = if faults.name.is_some() || faults.email.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK };
    visit.page(Page::new("Anagrams", body).narrow().status(status))
}
