//! Finished rounds: the permanent page of one, and lists of them.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::PastRound;
use parlour_games::{Placing, Seat};

use super::page::{Page, copyable};
use super::visit::Visit;
use crate::http::Result;

pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let round = visit.engine().round(&id).await?;
    let (about, daily) = (round.game.about(), if round.daily { "Daily " } else { "" });
    let content = html! {
        section.card.stack {
            div { h1 { (daily) (about.name) " results" } p.hint { (round.date) } }
            (ranks(&round.placings, None))
            (copyable("link", "Share these results", &visit.link_to_share(format!("/results/{id}"))))
            a.btn.primary href=(visit.url(format!("/{}", about.id))) { "Play " (about.name) }
        }
    };
    Ok(visit.page(Page::new(format!("{} results", about.name), content).narrow()))
}

pub(super) fn ranks(placings: &[Placing], own: Option<Seat>) -> Markup {
    html! {
        ol.ranks {
            @for placing in placings {
                @let summary = &placing.summary;
                li.mine[Some(placing.seat) == own] data-rank=(placing.rank) {
                    span.medal { (placing.rank) }
                    div {
                        bdi.name { (if placing.name.is_empty() { "Player" } else { &placing.name }) }
                        small {
                            @if let [record] = &summary.words[..] { b { (record.word) } (if record.solved { " solved · " } else { " not solved · " }) }
                            (duration(summary.seconds))
                            @for fact in &summary.facts { " · " (fact.label.to_lowercase()) " " (fact.value) }
                        }
                        @if !summary.badges.is_empty() { ul.badges { @for badge in &summary.badges { li { (badge) } } } }
                    }
                    b.points { (placing.score) span.sr { " points" } }
                }
            }
        }
    }
}

pub(super) fn duration(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn past_rounds(visit: &Visit, rounds: &[PastRound]) -> Markup {
    html! {
        ul.rows {
            @for round in rounds {
                li {
                    a href=(visit.url(format!("/results/{}", round.id))) { (round.game.about().name) }
                    span { @if round.live { "Rank " (round.rank) } @else if round.won { "Won" } @else { "Not won" } " · score " (round.score) }
                    small { (round.date) }
                }
            }
        }
    }
}
