//! Live rooms in a browser.

mod commands;
mod entrance;
mod host;
mod qr;
mod screen;
mod teacher;

use axum::Router;
use axum::extract::{Path, WebSocketUpgrade};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use maud::html;
use parlour_games::{GameId, Mode, Snapshot};

pub(super) use qr::qr_code;

use super::page::Page;
use super::visit::Visit;
use crate::http::{self, App, Feed, Fields, HttpRefusal, Result};
use screen::Screen;

pub(super) fn routes() -> Router<App> {
    let feeds = |is_projector: bool| {
        Router::new()
            .route("/", get(move |visit, code| show(is_projector, visit, code)))
            .route("/live", get(move |visit, code, upgrade| live(is_projector, visit, code, upgrade)))
            .route("/poll", get(move |visit, code, fields| poll(is_projector, visit, code, fields)))
    };
    let room = feeds(false)
        .nest("/screen", feeds(true))
        .route("/", post(commands::obey))
        .route("/play", post(commands::play))
        .route("/host/{key}", get(teacher::host_link).post(teacher::claim))
        .route("/report", get(teacher::report))
        .route("/report.csv", get(teacher::report_csv))
        .route("/games.csv", get(teacher::games_csv))
        .route("/delete", post(teacher::delete));
    Router::new()
        .route("/host", get(entrance::host_form).post(entrance::host))
        .route("/join", get(entrance::join))
        .route("/random", get(entrance::random))
        .nest("/rooms/{code}", room)
}

fn path(code: &str) -> String {
    format!("/rooms/{code}")
}

/// A solo game has pages of its own. The code is safe to redirect to once this has found its room.
async fn live_room(visit: &Visit, code: &str) -> Result<Snapshot> {
    Ok(Some(visit.snapshot(code).await?).filter(|room| room.mode != Mode::Solo).ok_or(HttpRefusal::NotFound)?)
}

async fn show(is_projector: bool, visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let screen = Screen::new(&visit, &code, is_projector).await?;
    let room = Some(screen.caller.snapshot(&code).await?)
        .filter(|room| room.mode != Mode::Solo)
        .ok_or(HttpRefusal::NotFound)?;
    let page = Page::around(
        format!("Room {code}"),
        if is_projector { "projector" } else { "table" },
        screen.main(&room).await?,
    );
    let bar = html! { h1 { "Room " (screen::spaced(&code)) } @if !is_projector { (screen.bar()) } };
    Ok(visit.page(page.bar(bar).script("live.js").playing(if is_projector { &[] } else { GameId::ALL })))
}

async fn live(
    is_projector: bool,
    visit: Visit,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let screen = Screen::new(&visit, &code, is_projector).await?;
    http::socket(upgrade, screen.caller.clone(), &code, screen).await
}

async fn poll(is_projector: bool, visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    let screen = Screen::new(&visit, &code, is_projector).await?;
    let room = http::long_poll(&screen.caller, &code, fields.parse("after")?.unwrap_or(0)).await?;
    Ok(Html(screen.render(&room).await?).into_response())
}
