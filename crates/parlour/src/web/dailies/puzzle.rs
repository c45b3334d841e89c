//! The page of a daily puzzle. Its forms post to an address with the date, so a game outlasts midnight.

use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use jiff::civil::Date;
use maud::{Markup, html};
use parlour_games::{GameId, Occasion, Phase, RoomCode, date_in_full};
use parlour_messages::{message, say};

use super::{dated, ending, playable_day, today};
use crate::http::{Fields, Result, Routes};
use crate::web::doorstep::admit;
use crate::web::solo::{SoloKind, SoloPage};
use crate::web::visit::Visit;

pub(super) fn routes(game: GameId) -> Routes {
    let of_today = get(move |visit: Visit| {
        let today = today(&visit);
        show(game, visit, today)
    })
    .post(move |visit: Visit, fields| {
        let day = today(&visit).to_string();
        post(game, visit, day, fields)
    });
    let of_any_day = get(move |visit, Path(day)| show_dated(game, visit, day))
        .post(move |visit, Path(day), fields| post(game, visit, day, fields));
    Routes::new()
        .route(&path(game), of_today)
        .route(&format!("{}/{{day}}", path(game)), of_any_day)
}

pub(super) fn path(game: GameId) -> String {
    format!("/{}/daily", game.about().id)
}

fn slot(game: GameId, date: Date) -> String {
    format!("{}{date}", path(game))
}

fn page(game: GameId, visit: &Visit, date: Date) -> SoloPage {
    let mut page = SoloPage::new(
        dated(visit, &path(game), date),
        game,
        SoloKind::Daily,
        game.about().options_for([Occasion::Daily]),
    );
    page.post_to = format!("{}/{date}", path(game));
    page.slot = slot(game, date);
    page.new_room.day = Some(date.to_string());
    page
}

/// The code of the game that the visitor has begun on the puzzle of `date`.
async fn begun(game: GameId, visit: &Visit, date: Date) -> Result<Option<RoomCode>> {
    let Some(player) = visit.player else { return Ok(None) };
    Ok(visit.engine().rooms.room_in_slot(player, &slot(game, date)).await?)
}

async fn show_dated(game: GameId, visit: Visit, day: String) -> Result<Response> {
    match playable_day(&visit, &day) {
        Some(date) if date < today(&visit) => show(game, visit, date).await,
        _ => Ok(visit.redirect(path(game))),
    }
}

async fn show(game: GameId, visit: Visit, date: Date) -> Result<Response> {
    let mut visit = admit!(admit_person, visit);
    let mut page = page(game, &visit, date);
    let room = page.game(&mut visit).await?;
    let is_today = date == today(&visit);
    let is_over = room.phase != Phase::Playing;
    let yesterdays = if is_today { link_to_yesterdays(game, &visit).await? } else { None };
    page.caption = Some(html! {
        @if room.is_past_day {
            (say!(visit, "daily-caption-past", date = date_in_full(date)))
        } @else {
            (say!(visit, "daily-caption", date = date_in_full(date)))
        }
        @if let Some(link) = yesterdays { " · " (link) }
    });
    if is_over {
        page.after_game = ending::streak_and_wait(&visit).await?;
        page.epilogue = ending::aftermath(&visit, &room, date).await?;
    }
    page.show(visit, &room).await
}

/// For somebody who was in the middle of it at midnight.
async fn link_to_yesterdays(game: GameId, visit: &Visit) -> Result<Option<Markup>> {
    let Ok(yesterday) = today(visit).yesterday() else { return Ok(None) };
    let Some(code) = begun(game, visit, yesterday).await? else { return Ok(None) };
    let is_unfinished = visit.snapshot(&code).await.is_ok_and(|room| room.has_work_in_progress());
    let url = visit.url(dated(visit, &path(game), yesterday));
    Ok(is_unfinished.then(|| html! { a href=(url) { (say!(visit, "daily-finish-yesterdays")) } }))
}

async fn post(game: GameId, mut visit: Visit, day: String, fields: Fields) -> Result<Response> {
    if let Some(date) = playable_day(&visit, &day)
        && (date == today(&visit) || begun(game, &visit, date).await?.is_some())
    {
        return page(game, &visit, date).post(visit, fields).await;
    }
    visit.report_fault("stale_round", &message!("room-refused-stale-round"));
    Ok(visit.redirect(path(game)))
}
