//! What follows a daily puzzle: how the others did, the streak, and what to play next.

use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::DailyField;
use parlour_games::{GameId, Puzzle, Snapshot};
use parlour_messages::say;

use super::{link_to_calendar, puzzles};
use crate::http::Result;
use crate::web::solo;
use crate::web::visit::Visit;

/// The lines that stand with the verdict.
pub(super) async fn streak_and_wait(visit: &Visit) -> Result<Markup> {
    let streak = visit.engine().records.daily_streak(visit.require_player()?).await?;
    let minutes = (visit.engine().library.time_to_next_daily() + 59_999) / 60_000;
    let wait = say!(visit, "daily-next-time", hours = minutes / 60, minutes = minutes % 60);
    Ok(html! {
        dl.figures.habit {
            div { dt { (say!(visit, "daily-streak")) } dd { (say!(visit, "daily-streak-days", count = streak)) } }
            div { dt { (say!(visit, "daily-next")) } dd { (wait) } }
        }
    })
}

/// The part of the page under the solution.
pub(super) async fn aftermath(visit: &Visit, room: &Snapshot, date: Date) -> Result<Markup> {
    let about = room.game.about();
    let puzzle = Puzzle::of(room.game, &room.options);
    let field = visit.engine().records.daily_field(visit.require_player()?, puzzle, date).await?;
    Ok(html! {
        div #aftermath .aftermath {
            @if field.counts.iter().any(|&count| count > 0) { (how_others_did(visit, room.game, &field)) }
            section.card {
                h2 { (say!(visit, "daily-others")) }
                (puzzles(visit, date, Some(room.game)).await?)
                p.hint {
                    (link_to_calendar(visit)) " · "
                    a href=(visit.url(solo::path(room.game))) {
                        (say!(visit, "daily-more", game = about.name.clone()))
                    }
                }
            }
        }
    })
}

fn how_others_did(visit: &Visit, game: GameId, field: &DailyField) -> Markup {
    let most = field.counts.iter().max();
    html! {
        section.card {
            h2 { (say!(visit, "daily-field", count = field.counts.iter().sum::<usize>())) }
            table.histogram {
                @for (index, (grade, count)) in game.daily_grades().iter().zip(&field.counts).enumerate() {
                    @let is_own = field.own_grade == Some(index);
                    tr.mine[is_own] {
                        th scope="row" {
                            (visit.say(grade))
                            @if is_own { " " small { (say!(visit, "daily-field-you")) } }
                        }
                        td { progress value=(count) max=[most] aria-hidden="true" {} }
                        td { (count) }
                    }
                }
            }
        }
    }
}
