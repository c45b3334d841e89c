//! On a pupil's page: their streak, their goals and their collection. Nothing here compares them with anybody.

use maud::{Markup, html};
use parlour_engine::{Agenda, Goal};
use parlour_messages::say;
use parlour_words::Picture;

use super::visit::Visit;
use crate::http::Result;

/// In the order in which they are won.
const CREATURES: [&str; 40] = [
    "🐣", "🐞", "🐌", "🐝", "🦋", "🐟", "🐸", "🐭", "🐢", "🐿️", "🦔", "🐇", "🦆", "🦉", "🦜", "🐧", "🐈", "🐕", "🦊",
    "🐒", "🐨", "🐙", "🐑", "🦚", "🐼", "🦘", "🦌", "🐬", "🦓", "🐅", "🦁", "🐪", "🐊", "🦒", "🦏", "🐘", "🐋", "🦕",
    "🦄", "🐉",
];

/// Each takes one word more than the last did, so the first come at once and all take about a school year.
fn words_for(creatures: usize) -> u32 {
    (creatures * (creatures + 1) / 2) as u32
}

fn bar(goal: Goal) -> Markup {
    html! { progress value=(goal.done.min(goal.of)) max=(goal.of.max(1)) aria-hidden="true" {} }
}

pub(super) async fn week(visit: &Visit, agenda: &Agenda) -> Result<Markup> {
    let Goal { done, of } = agenda.week;
    Ok(html! {
        section #week .card.stack {
            div.heading {
                h2 { (say!(visit, "habit-this-week")) }
                @if agenda.streak > 0 { b.streak { span aria-hidden="true" { "🔥 " } (say!(visit, "habit-streak", count = agenda.streak)) } }
            }
            p.goal {
                @if done >= of { (say!(visit, "habit-goal-met")) } @else { (say!(visit, "habit-goal", done, of)) }
                (bar(agenda.week))
            }
            @for class in &agenda.classes {
                @let goal = visit.engine().marks.goal_of(class).await?;
                p.goal {
                    @if goal.done >= goal.of {
                        (say!(visit, "habit-class-goal-met", class = &class.name, done = goal.done))
                    } @else {
                        (say!(visit, "habit-class-goal", class = &class.name, done = goal.done, of = goal.of))
                    }
                    (bar(goal))
                }
            }
        }
    })
}

pub(super) fn collection(visit: &Visit, agenda: &Agenda) -> Markup {
    let picture = |emoji: &str| html! { img.picture src=(visit.url(Picture::of_emoji(emoji).path())) alt=""; };
    let known = agenda.known + agenda.known_meanings;
    let won = (1..=CREATURES.len()).take_while(|&count| words_for(count) <= known).count();
    html! {
        p.collection role="img" aria-label=(say!(visit, "habit-collection", done = won, of = CREATURES.len())) {
            @for creature in &CREATURES[..won] { (picture(creature)) }
            @if won < CREATURES.len() { span.next { (picture("🥚")) } }
        }
        @if won < CREATURES.len() { p.hint { (say!(visit, "habit-next-creature", count = words_for(won + 1) - known)) } }
    }
}
