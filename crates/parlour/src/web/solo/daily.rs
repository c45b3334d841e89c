//! The page of a daily puzzle. Its forms post to an address with the date, so a game outlasts midnight.

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_games::{GameId, Options, Phase, Setting};
use parlour_messages::{message, say};

use super::{SoloKind, SoloPage};
use crate::http::{App, Fields, Result};
use crate::web::visit::Visit;

pub(super) fn routes(game: GameId) -> Router<App> {
    let today = get(move |visit| show_today(game, visit)).post(move |visit: Visit, fields| {
        let day = visit.engine().date();
        post(game, visit, day, fields)
    });
    let dated = get(move |visit, Path(day)| show(game, visit, day))
        .post(move |visit, Path(day), fields| post(game, visit, day, fields));
    Router::new().route(&path(game), today).route(&format!("{}/{{day}}", path(game)), dated)
}

fn path(game: GameId) -> String {
    format!("/{}/daily", game.about().id)
}

fn slot(game: GameId, day: &str) -> String {
    format!("{}{day}", path(game))
}

fn page(game: GameId, visit: &Visit, day: &str) -> SoloPage {
    let about = game.about();
    let options = Options::from([("daily".to_owned(), Setting::Flag(true))]);
    let mut page = SoloPage::new(format!("{}/{day}", path(game)), game, SoloKind::Daily, options);
    page.slot = slot(game, day);
    if day == visit.engine().date() {
        page.path = path(game);
    }
    page.caption = Some(html! { (say!(visit, "solo-daily-caption", date = day)) });
    page.after_game = html! {
        @if page.path != path(game) { a.btn href=(visit.url(path(game))) { (say!(visit, "solo-todays-puzzle")) } }
        a.btn href=(visit.url(format!("/{}", about.id))) { (say!(visit, "solo-more", game = about.text.name.clone())) }
    };
    page
}

/// The code of the game that the visitor began on `day`.
async fn begun_on(game: GameId, visit: &Visit, day: &str) -> Result<Option<String>> {
    match (visit.player, day.parse::<jiff::civil::Date>()) {
        (Some(player), Ok(_)) => Ok(visit.engine().room_in_slot(player, &slot(game, day)).await?),
        _ => Ok(None),
    }
}

async fn show_today(game: GameId, visit: Visit) -> Result<Response> {
    let today = visit.engine().date();
    let mut page = page(game, &visit, &today);
    if let Some(link) = link_to_yesterdays(game, &visit, &today).await? {
        page.caption = page.caption.map(|caption| html! { (caption) " · " (link) });
    }
    page.open(visit).await
}

/// For somebody who was in the middle of it at midnight.
async fn link_to_yesterdays(game: GameId, visit: &Visit, today: &str) -> Result<Option<Markup>> {
    let Ok(Ok(yesterday)) = today.parse().map(jiff::civil::Date::yesterday) else { return Ok(None) };
    let Some(code) = begun_on(game, visit, &yesterday.to_string()).await? else { return Ok(None) };
    let is_unfinished = visit.snapshot(&code).await.is_ok_and(|room| room.phase == Phase::Playing);
    let url = visit.url(format!("{}/{yesterday}", path(game)));
    Ok(is_unfinished.then(|| html! { a href=(url) { (say!(visit, "solo-finish-yesterdays")) } }))
}

async fn show(game: GameId, visit: Visit, day: String) -> Result<Response> {
    if day == visit.engine().date() || begun_on(game, &visit, &day).await?.is_none() {
        return Ok(visit.redirect(path(game)));
    }
    page(game, &visit, &day).open(visit).await
}

async fn post(game: GameId, mut visit: Visit, day: String, fields: Fields) -> Result<Response> {
    if day != visit.engine().date() && begun_on(game, &visit, &day).await?.is_none() {
        visit.report_fault("stale_round", &message!("room-refused-stale-round"));
        return Ok(visit.redirect(path(game)));
    }
    page(game, &visit, &day).post(visit, fields).await
}
