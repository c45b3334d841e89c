//! The front page.

use axum::response::Response;
use maud::html;
use parlour_games::GameId;

use super::page::{Page, art, tiles};
use super::results::past_rounds;
use super::visit::Visit;
use crate::http::Result;

pub(crate) async fn show(mut visit: Visit) -> Result<Response> {
    visit.stay_known();
    let recent = match visit.player {
        Some(player) => visit.engine().recent_rounds(player, 5).await?,
        None => Vec::new(),
    };
    let games = || GameId::ALL.iter().map(|game| game.about());
    let content = html! {
        section.hero {
            div {
                (tiles("PARLOUR"))
                h1 { "Games for one, for the table, or for the whole class" }
            }
            form.card.join action=(visit.url("/join")) {
                label.field {
                    span { "Got a room code?" }
                    input name="code" inputmode="numeric" autocomplete="off" placeholder="123 4567" required maxlength="12";
                }
                button.btn.primary { "Join" }
            }
        }
        ul.games {
            @for about in games() {
                li { a.card href=(visit.url(format!("/{}", about.id))) { (art(about)) h2 { (about.name) } p { (about.tagline) } } }
            }
        }
        div.columns {
            section.card {
                h2 { "Play together" }
                p { "Show a code. Everyone joins from their own phone, with no account." }
                div.buttons {
                    a.btn.primary href=(visit.url("/host")) { "Host a room" }
                    a.btn href=(visit.url("/random")) rel="nofollow" { "Join a random game" }
                }
            }
            section.card {
                h2 { "Today’s puzzles" }
                p { "The same for everyone here, and new each day. Your first attempt counts." }
                div.buttons {
                    @for about in games().filter(|about| about.option("daily").is_some()) {
                        a.btn href=(visit.url(format!("/{}/daily", about.id))) { "Daily " (about.name) }
                    }
                }
            }
            section.card {
                h2 { "For teachers" }
                p { "Paste a word list and get every game, a worksheet, homework and a report." }
                div.buttons {
                    a.btn href=(visit.url("/lists")) { "Use your own words" }
                    a.btn href=(visit.url("/monty-hall/lab")) { "Probability lab" }
                }
            }
        }
        @if !recent.is_empty() { section.card { h2 { "Your recent results" } (past_rounds(&visit, &recent)) } }
    };
    Ok(visit.page(Page::new("Parlour", content)))
}
