//! The lesson around the game: predict, play, pool, simulate, explain.

use maud::{Markup, PreEscaped, html};

use super::chart;
use super::rules::Poll;
use super::view::{PollView, View};
use crate::screen::{Scene, count};

pub(super) const QUESTION: &str = "Which wins more often: sticking or switching?";
/// In the order of the counts in a view.
pub(super) const CHOICES: [(&str, &str); 3] =
    [("stick", "Sticking"), ("switch", "Switching"), ("no_difference", "No difference")];

pub(super) fn controls(view: &View, scene: &Scene) -> Markup {
    let has_asked = view.polls.iter().any(|poll| poll.poll == Poll::Before);
    html! {
        div.actions role="group" aria-label="Lesson" {
            @if view.open_poll().is_some() {
                (scene.form("show", "single", html! { button.btn.primary { "Show the votes" } }))
            } @else {
                (scene.form("ask", "single", html! {
                    @if has_asked { button.btn name="ask" value="after" { "Vote again" } }
                    @else { button.btn name="ask" value="before" { "Take a vote" } }
                }))
            }
            (scene.button("simulate", if view.simulation.is_some() { "Back to our games" } else { "Simulate and explain" }))
            (scene.form("reset", "single", html! { button.btn data-confirm="Forget every game of this round?" { "Reset games" } }))
        }
    }
}

pub(super) fn ballot(scene: &Scene) -> Markup {
    html! {
        div.card.ballot {
            h2 { (QUESTION) }
            p { "You pick a door. The host opens another, and shows a goat. You may then stick with yours, or switch." }
            (scene.form("vote", "stack", html! { @for (value, label) in CHOICES { button.btn name="vote" value=(value) { (label) } } }))
        }
    }
}

/// The votes and the charts, for those whose view has them.
pub(super) fn findings(view: &View, scene: &Scene) -> Markup {
    let is_watching = scene.seat.is_none() || scene.host;
    let polls: Vec<&PollView> =
        view.polls.iter().filter(|poll| poll.votes.is_some() || (poll.open && is_watching)).collect();
    html! {
        div.findings {
            @if let Some(simulation) = &view.simulation {
                div.card { (simulation.html()) }
                div.card { (explanation()) }
            } @else if let Some(curves) = &view.curves {
                div.card { (chart::with_table(curves, view.host.theory(view.doors), "Our games")) }
            }
            @if !polls.is_empty() { div.card.polls { h2 { (QUESTION) } @for poll in polls { (votes(poll)) } } }
        }
    }
}

fn votes(poll: &PollView) -> Markup {
    let when = if poll.poll == Poll::Before { "Before playing" } else { "After playing" };
    html! {
        @if let Some(votes) = poll.votes {
            table {
                caption { (when) }
                @for ((_, label), votes) in CHOICES.into_iter().zip(votes) {
                    tr {
                        th scope="row" { (label) }
                        td { progress value=(votes) max=(poll.cast.max(1)) aria-label=(label) {} }
                        td { (votes) }
                    }
                }
            }
        } @else {
            p.hint role="status" { (when) ": " (count(poll.cast, "vote is", "votes are")) " in, hidden until the host shows them." }
        }
    }
}

/// Why switching wins two games in three, with a picture.
pub fn explanation() -> Markup {
    let cases = ["The prize is behind door 1", "The prize is behind door 2", "The prize is behind door 3"];
    html! {
        div.why {
            h2 { "Why two in three?" }
            p {
                "With three doors, say you pick door 1. You are right one time in three, and nothing the host does "
                "changes that. The other two times he must steer round the prize, so the door he leaves shut is the winner."
            }
            svg viewBox="0 0 330 215" role="img" aria-label="Of the three places for the prize, sticking wins in one and switching in two." {
                (PreEscaped(include_str!("sprites.svg").replace("id=\"", "id=\"why-")))
                text x="28" y="14" text-anchor="middle" { "Your pick" }
                @for (prize, case) in (0..).zip(cases) {
                    g transform={ "translate(0 " (22 + prize * 64) ")" } {
                        title { (case) }
                        @for door in 0..3 {
                            @let is_opened = door == if prize == 2 { 1 } else { 2 };
                            rect.picked[door == 0].opened[is_opened] x=(4 + door * 58) width="50" height="56" rx="7" {}
                            use href=(if door == prize { "#why-prize" } else { "#why-goat" }) x=(7 + door * 58) y="4" width="44" height="48" {}
                            @if is_opened { path.cross d={ "M" (8 + door * 58) " 52l42-48" } {} }
                        }
                        text.outcome x="190" y="34" { (if prize == 0 { "Sticking wins" } else { "Switching wins" }) }
                    }
                }
            }
            p.hint { "A host who opens blindly steers round nothing. When he happens to show a goat, the two doors are even." }
        }
    }
}
