//! Anagrams behind one front controller, with a welcome page that asks who is playing.

use axum::response::Response;
use maud::html;
use parlour_engine::Session;
use parlour_games::{GameId, Phase, Snapshot};
use parlour_messages::say;
use parlour_words::{check_name, name_key};

use super::welcome::{self, Faults};
use crate::http::{Fields, Result};
use crate::web::{PageRefusal, SoloPage, Visit};

const SESSION_COOKIE: &str = "parlour_anagrams";

pub(super) fn path(command: &str) -> String {
    format!("/anagrams?command={command}")
}

fn solo_page() -> SoloPage {
    SoloPage::free("/anagrams".to_owned(), GameId::Anagrams)
}

/// The command of the page that shows the game as it is.
fn command_for(game: &Snapshot) -> &'static str {
    if game.phase == Phase::Results { "gameover" } else { "play" }
}

async fn session(visit: &Visit) -> Result<Option<Session>> {
    let Some((player, token)) = visit.player.zip(visit.cookie(SESSION_COOKIE)) else { return Ok(None) };
    Ok(visit.engine().players.session(player, &token).await?)
}

pub(super) async fn show(mut visit: Visit, fields: Fields) -> Result<Response> {
    let command = fields.text("command");
    let session = match (command, session(&visit).await?) {
        ("welcome", _) | ("", None) => return show_welcome(visit, &fields, &Faults::default()).await,
        (_, None) => return Ok(visit.redirect(path("welcome"))),
        (_, Some(session)) => session,
    };
    let mut page = solo_page();
    let game = page.game(&mut visit).await?;
    if command != command_for(&game) {
        return Ok(visit.redirect(path(command_for(&game))));
    }
    let question = game.has_work_in_progress().then(|| say!(visit, "welcome-exit-question"));
    let exit = |class: &str| {
        html! {
            form.single method="post" action=(visit.url(path("logout"))) data-plain data-confirm=[&question] {
                button class=(class) { (say!(visit, "welcome-exit")) }
            }
        }
    };
    page.caption = Some(html! {
        b { bdi { (session.name) } }
        @if let Some(email) = &session.email { " · " (email) }
        @if game.phase == Phase::Playing { " · " (exit("link")) }
    });
    page.after_game = exit("btn");
    page.show(visit, &game).await
}

pub(super) async fn act(mut visit: Visit, fields: Fields) -> Result<Response> {
    let command = fields.text("command");
    if command == "login" {
        return login(visit, &fields).await;
    }
    let page = solo_page();
    // A session that has expired has left its games, which go too.
    if let ("logout", Some(player)) = (command, visit.player) {
        visit.engine().players.sign_out(player, page.slot()).await?;
        visit.clear_cookie(SESSION_COOKIE);
    }
    if session(&visit).await?.is_none() {
        return Ok(visit.redirect(path("welcome")));
    }
    let next = match command {
        "welcome" | "play" | "gameover" => command,
        "guess" | "shuffle" | "quit" | "playagain" => {
            let game = page.game(&mut visit).await?;
            command_for(&page.act(&mut visit, game, &fields).await?)
        }
        _ => return Err(PageRefusal::UnknownAnagramsCommand.into()),
    };
    Ok(visit.redirect(path(next)))
}

async fn show_welcome(mut visit: Visit, fields: &Fields, faults: &Faults) -> Result<Response> {
    let has_game = session(&visit).await?.is_some() && solo_page().game(&mut visit).await?.has_work_in_progress();
    Ok(welcome::show(visit, fields, faults, has_game))
}

async fn login(mut visit: Visit, fields: &Fields) -> Result<Response> {
    let name = fields.text("name");
    let email = visit.app.policy.asks_email.then(|| fields.text("email").trim());
    let faults = Faults::find(name, email);
    if faults.any() {
        return show_welcome(visit, fields, &faults).await;
    }

    let player = visit.identify().await?;
    // On a shared computer, the next person must not inherit the last one's game.
    let is_carrying_on = match (session(&visit).await?, fields.get("game")) {
        (None, _) => false,
        (Some(_), Some(choice)) => choice == "same",
        (Some(previous), None) => is_same_person(&previous, name, email),
    };
    if !is_carrying_on {
        visit.engine().players.set_aside(player, solo_page().slot()).await?;
    }
    let token = visit.engine().players.sign_in(&visit.actor(), name, email).await?;
    visit.set_cookie(SESSION_COOKIE, token);
    Ok(visit.redirect(path("play")))
}

/// Somebody who goes back to correct one of the two leaves the other as it was, but for its case.
fn is_same_person(session: &Session, name: &str, email: Option<&str>) -> bool {
    let is_same_name = check_name(name).is_ok_and(|name| name_key(&name) == name_key(&session.name));
    is_same_name
        || email
            .zip(session.email.as_deref())
            .is_some_and(|(new, old)| new.to_lowercase() == old.to_lowercase())
}
