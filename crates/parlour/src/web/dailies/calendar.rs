//! A month of a player's daily puzzles.

use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::{Attempt, AttemptState};
use parlour_games::{date_in_full, month_in_full};
use parlour_messages::say;

use super::{PATH, attempts, dated, games, state_of, today};
use crate::http::{Fields, Result};
use crate::web::visit::Visit;

/// For the page at `path`, whose `month` says which to show. Otherwise it is that of `chosen`, or this month.
pub(in crate::web) async fn calendar(
    visit: &Visit,
    path: &str,
    fields: &Fields,
    chosen: Option<Date>,
) -> Result<Markup> {
    let playable = visit.engine().library.playable_days();
    let months = playable.start().first_of_month()..=*playable.end();
    let asked = format!("{}-01", fields.text("month")).parse().ok().filter(|first| months.contains(first));
    let first = asked.or(chosen).unwrap_or(today(visit)).first_of_month();
    let attempts = attempts(visit, first, first.last_of_month()).await?;

    let turn_page = |step: i64, label: String, arrow: &str| {
        let other = first.saturating_add(step.months());
        let url = visit.url(format!("{path}?month={}#calendar", other.strftime("%Y-%m")));
        html! {
            @if months.contains(&other) { a.btn.small href=(url) aria-label=(label) { (arrow) } } @else { span {} }
        }
    };
    let mut cells = vec![None; first.weekday().to_monday_zero_offset() as usize];
    cells.extend(first.series(1.day()).take(first.days_in_month() as usize).map(Some));
    Ok(html! {
        section #calendar .card.calendar {
            header {
                (turn_page(-1, say!(visit, "daily-calendar-earlier"), "‹"))
                h2 { (visit.say(&month_in_full(first))) }
                (turn_page(1, say!(visit, "daily-calendar-later"), "›"))
            }
            table {
                tr { @for weekday in 1..=7 { th scope="col" { (say!(visit, "date-weekday", weekday)) } } }
                @for week in cells.chunks(7) {
                    tr {
                        @for cell in week {
                            td { @if let Some(date) = *cell { (day(visit, date, &attempts, chosen == Some(date))) } }
                        }
                    }
                }
            }
            p.hint { (say!(visit, "daily-calendar-key")) }
        }
    })
}

fn day(visit: &Visit, date: Date, attempts: &[Attempt], is_chosen: bool) -> Markup {
    if !visit.engine().library.playable_days().contains(&date) {
        return html! { span { (date.day()) } };
    }
    let states: Vec<AttemptState> = games().filter_map(|game| state_of(attempts, game, date)).collect();
    let solved = states.iter().filter(|&&state| state == AttemptState::Solved).count();
    let label = say!(visit, "daily-calendar-day", date = date_in_full(date), solved, played = states.len());
    html! {
        a.today[date == today(visit)].won[solved > 0] href=(visit.url(dated(visit, PATH, date))) aria-label=(label)
            aria-current=[is_chosen.then_some("page")] rel="nofollow" {
            (date.day())
            span { @for state in states { i.solved[state == AttemptState::Solved] {} } }
        }
    }
}
