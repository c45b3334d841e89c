//! Live rooms in a browser.

mod commands;
mod entrance;
mod page;
mod teacher;

use axum::extract::{Path, WebSocketUpgrade};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use maud::html;
use parlour_games::{GameId, RoomCode, Snapshot};
use parlour_messages::{Locale, say};

use super::page::{Layout, Page};
use super::visit::Visit;
use super::widgets::{help_button, sound_button};
use super::{card, language, profile, report};
use crate::http::{self, Caller, Feed, Fields, HttpRefusal, Result, Routes, heavy};
pub(super) use entrance::open_for_guests;
use page::{Audience, RoomPage};

pub(super) fn routes() -> Routes {
    let views = |audience: Audience| {
        Routes::new()
            .route("/", get(move |visit, code| show(audience, visit, code)))
            .route("/live", get(move |visit, code, upgrade| live(audience, visit, code, upgrade)))
            .route("/poll", get(move |visit, code, fields| poll(audience, visit, code, fields)))
    };
    let controls = |audience: Audience| {
        views(audience)
            .route("/", post(move |visit, code, fields| commands::command(audience, visit, code, fields)))
            .route("/play", post(move |visit, code, fields| commands::play(audience, visit, code, fields)))
    };
    let mut room = controls(Audience::Visitor)
        .nest("/screen", views(Audience::Projector))
        .nest("/board", controls(Audience::Whiteboard))
        .route("/host", get(teacher::show_host_link).post(teacher::replace_host_link))
        .route("/host/{key}", get(teacher::host_link).post(teacher::claim))
        .route("/report", heavy(get(teacher::report)))
        .route("/class", post(teacher::turn_into_class))
        .route("/answers", heavy(get(teacher::answers)))
        .route("/names", post(teacher::change_names))
        .route("/weak-words", heavy(post(teacher::teach_again)))
        .route("/games.csv", heavy(get(teacher::download_games)))
        .route("/games.xlsx", heavy(get(teacher::download_games)))
        .route("/delete", post(teacher::delete));
    for path in report::DOWNLOADS {
        room = room.route(path, heavy(get(teacher::download_report)));
    }
    Routes::new()
        .route("/host", get(entrance::host_form).post(entrance::host))
        .route("/join", get(entrance::join).post(entrance::join))
        .route("/random", get(entrance::random))
        .nest("/rooms/{code}", room)
}

pub(super) fn path(code: &RoomCode) -> String {
    format!("/rooms/{code}")
}

/// What to call a room in a list of them.
pub(super) fn name(locale: Locale, room: &Snapshot) -> String {
    let words = room.name_of_words().unwrap_or_else(|| room.game.about().name.clone());
    match room.kind.class() {
        Some(_) => say!(locale, "class-lesson-on", words),
        None => say!(locale, "room-with-words", code = spaced(&room.code), words),
    }
}

/// A code in two groups, which is easier to read out.
fn spaced(code: &str) -> String {
    match code.split_at_checked(3) {
        Some((first, second)) => format!("{first} {second}"),
        None => code.to_owned(),
    }
}

/// A party or a class: a solo game has pages of its own. Once its room is found, a code is safe in a redirect.
async fn live_room(caller: &Caller, code: &RoomCode) -> Result<Snapshot> {
    let room = caller.snapshot(code).await?;
    if !room.kind.is_live() {
        return Err(HttpRefusal::NotFound.into());
    }
    Ok(room)
}

async fn show(audience: Audience, mut visit: Visit, Path(code): Path<RoomCode>) -> Result<Response> {
    let pupil = visit.enter_room(&code).await?;
    let room_page = RoomPage::new(&visit, &code, audience).await?;
    let room = match live_room(&room_page.caller, &code).await {
        Err(failure) if failure.wants_pupil() => return card::ask_for_card(visit, &audience.path(&code)).await,
        outcome => outcome?,
    };
    if audience == Audience::Visitor {
        visit.expect_return();
    }
    if audience == Audience::Whiteboard && !room.you.host {
        return Ok(visit.redirect(path(&code)));
    }
    let main = room_page.main(&room).await?;
    let title = |code: &str| {
        if room.kind.class().is_some() {
            say!(visit, "class-lesson")
        } else {
            say!(visit, "room-title", code)
        }
    };
    let (title, heading) = (title(&code), title(&spaced(&code)));
    let bar = html! {
        // On a phone there is room for only one of them, and whose device it is matters more.
        h1.sr[pupil.is_some()] { (heading) }
        @if let Some(pupil) = pupil {
            div.signed-in { a href=(visit.url(profile::PATH)) dir="auto" { (pupil.name) } }
        }
        (language::button(&visit.app.site, visit.locale))
        (sound_button(visit.locale, if audience == Audience::Visitor { "phone" } else { "screen" }))
        @if audience == Audience::Visitor { (help_button(visit.locale)) }
    };
    // The host can change the game without a reload, so a player needs every game's script.
    let (layout, games) = match audience {
        Audience::Visitor => (Layout::Game, GameId::ALL),
        Audience::Whiteboard => (Layout::Whiteboard, GameId::ALL),
        Audience::Projector => (Layout::Projector, &[][..]),
    };
    let mut page = Page::with_main(title, layout, main)
        .bar(bar)
        .script("live.js")
        .styles_of(GameId::ALL)
        .scripts_of(games)
        .script("sound.js");
    if audience != Audience::Visitor {
        page = page.script("screen.js");
    }
    Ok(visit.page(page))
}

async fn live(
    audience: Audience,
    mut visit: Visit,
    Path(code): Path<RoomCode>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    visit.enter_room(&code).await?;
    let page = RoomPage::new(&visit, &code, audience).await?;
    http::socket(upgrade, page.caller.clone(), &code, page).await
}

async fn poll(audience: Audience, mut visit: Visit, Path(code): Path<RoomCode>, fields: Fields) -> Result<Response> {
    visit.enter_room(&code).await?;
    let page = RoomPage::new(&visit, &code, audience).await?;
    let after = fields.parse("after")?.unwrap_or(0);
    let room = http::long_poll(&page.caller, &code, after).await?;
    Ok(Html(page.render(&room).await?).into_response())
}
