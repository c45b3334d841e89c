//! The daily puzzles: a day's page, each puzzle's own, and the calendar.

mod calendar;
mod ending;
mod puzzle;

use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::{Attempt, AttemptState};
use parlour_games::{GameId, date_in_full};
use parlour_messages::say;

pub(super) use calendar::calendar;

use super::page::Page;
use super::visit::Visit;
use crate::http::{Fields, Result, Routes};

const PATH: &str = "/daily";

pub(super) fn routes() -> Routes {
    let of_today = |visit: Visit, fields| {
        let today = today(&visit);
        show(visit, today, fields)
    };
    let routes = Routes::new().route(PATH, get(of_today)).route("/daily/{day}", get(show_dated));
    games().map(puzzle::routes).fold(routes, Routes::merge)
}

fn games() -> impl Iterator<Item = GameId> {
    GameId::ALL.iter().copied().filter(|game| game.about().has_daily())
}

fn today(visit: &Visit) -> Date {
    visit.engine().node.today()
}

fn playable_day(visit: &Visit, day: &str) -> Option<Date> {
    day.parse().ok().filter(|date| visit.engine().library.playable_days().contains(date))
}

/// `path`, which is today's, or with the date after it.
fn dated(visit: &Visit, path: &str, date: Date) -> String {
    if date == today(visit) { path.to_owned() } else { format!("{path}/{date}") }
}

async fn attempts(visit: &Visit, first: Date, last: Date) -> Result<Vec<Attempt>> {
    let Some(player) = visit.player else { return Ok(Vec::new()) };
    Ok(visit.engine().records.attempts(player, first, last).await?)
}

/// A game can have two puzzles on one day, and the better attempt stands for both.
fn state_of(attempts: &[Attempt], game: GameId, date: Date) -> Option<AttemptState> {
    let matching = attempts.iter().filter(|attempt| attempt.game == game && attempt.day == date);
    matching.map(|attempt| attempt.state).max()
}

async fn show_dated(visit: Visit, Path(day): Path<String>, fields: Fields) -> Result<Response> {
    match playable_day(&visit, &day) {
        Some(date) => show(visit, date, fields).await,
        None => Ok(visit.redirect(PATH)),
    }
}

async fn show(visit: Visit, date: Date, fields: Fields) -> Result<Response> {
    let is_today = date == today(&visit);
    let title = if is_today {
        say!(visit, "daily-heading")
    } else {
        say!(visit, "daily-heading-past", date = date_in_full(date))
    };
    let content = html! {
        section.card.stack {
            h1 { (title) }
            p { @if is_today { (say!(visit, "daily-about")) } @else { (say!(visit, "daily-about-past")) } }
            (puzzles(&visit, date, None).await?)
        }
        (calendar(&visit, &dated(&visit, PATH, date), &fields, Some(date)).await?)
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

/// For the front page.
pub(super) async fn card(visit: &Visit) -> Result<Markup> {
    Ok(html! {
        section.card {
            h2 { (say!(visit, "daily-heading")) }
            (puzzles(visit, today(visit), None).await?)
            p.hint { (say!(visit, "daily-about")) " " (link_to_calendar(visit)) }
        }
    })
}

fn link_to_calendar(visit: &Visit) -> Markup {
    html! { a href=(visit.url(PATH)) { (say!(visit, "daily-past-days")) } }
}

/// A link to each of a day's puzzles, which says how far the visitor has got with it.
async fn puzzles(visit: &Visit, date: Date, except: Option<GameId>) -> Result<Markup> {
    let mut attempts = attempts(visit, date, date).await?;
    attempts.retain(|attempt| attempt.is_on_page);
    let link = |game: GameId| {
        let state = state_of(&attempts, game, date);
        let label = match state {
            None => say!(visit, "daily-state-new"),
            Some(AttemptState::Begun) => say!(visit, "daily-state-begun"),
            Some(AttemptState::Unsolved) => say!(visit, "daily-state-unsolved"),
            Some(AttemptState::Solved) => say!(visit, "daily-state-solved"),
        };
        html! {
            a.done[state > Some(AttemptState::Begun)].solved[state == Some(AttemptState::Solved)]
                href=(visit.url(dated(visit, &puzzle::path(game), date))) {
                (say!(visit, "daily-name", game = game.about().name.clone())) " " small { (label) }
            }
        }
    };
    Ok(html! { ul.dailies { @for game in games().filter(|&game| Some(game) != except) { li { (link(game)) } } } })
}
