//! A player's own page.

use axum::response::Response;
use maud::html;

use super::page::{Notice, Page};
use super::results::past_rounds;
use super::visit::Visit;
use crate::http::{PLAYER_COOKIE, Result};

pub(super) async fn show(visit: Visit) -> Result<Response> {
    let Some(player) = visit.player else {
        let content = html! {
            div.card.welcome {
                h1 { "Your games" }
                p { "Nothing is stored about you. Once you have played, your wins and your daily streak will be here." }
                a.btn.primary href=(visit.url("/")) { "Pick a game" }
            }
        };
        return Ok(visit.page(Page::new("Your games", content).narrow()));
    };
    let profile = visit.engine().profile(player).await?;
    let total = |count: fn(&parlour_engine::GameRecord) -> i64| profile.games.iter().map(count).sum::<i64>();
    let content = html! {
        section.card.stack {
            h1 { "Your games" }
            dl.figures {
                @for (label, value) in [("Played", total(|game| game.played)), ("Won", total(|game| game.won)), ("Daily streak", profile.daily_streak as i64)] {
                    div { dt { (label) } dd { (value) } }
                }
            }
            @if profile.games.is_empty() { p.empty { "Finish a game and it will be here." } } @else {
                table {
                    thead { tr { td {} @for heading in ["Played", "Won", "Best score"] { th scope="col" { (heading) } } } }
                    tbody {
                        @for game in &profile.games {
                            tr { th scope="row" { (game.game.about().name) } td { (game.played) } td { (game.won) } td { (game.best_score) } }
                        }
                    }
                }
            }
        }
        @if !profile.recent.is_empty() { section.card { h2 { "Recent results" } (past_rounds(&visit, &profile.recent)) } }
        details.card {
            summary { "Delete everything about me" }
            form.stack method="post" action=(visit.url("/me/delete")) {
                p { "Your games, results, scores, word lists, homework and class rooms are deleted, and your name leaves every room. This cannot be undone." }
                button.btn.danger { "Delete it all" }
            }
        }
    };
    Ok(visit.page(Page::new("Your games", content).narrow()))
}

pub(super) async fn delete(mut visit: Visit) -> Result<Response> {
    if let Some(player) = visit.player {
        visit.engine().delete_player(player).await?;
    }
    visit.clear_cookie(PLAYER_COOKIE);
    visit.tell(Notice::Done("Everything about you has been deleted.".to_owned()));
    Ok(visit.redirect("/me"))
}
