//! The lesson around the game: predict, play, pool, simulate, explain.

use maud::{Markup, html};
use parlour_messages::say;

use super::chart;
use super::explanation::explanation_in;
use super::rules::Poll;
use super::view::{PollView, View};
use crate::screen::Scene;

/// Each answer's value and label, in the order of the counts in a view.
fn answers(scene: &Scene) -> [(&'static str, String); 3] {
    [
        ("stick", say!(scene, "monty-hall-answer-stick")),
        ("switch", say!(scene, "monty-hall-answer-switch")),
        ("no_difference", say!(scene, "monty-hall-answer-no-difference")),
    ]
}

pub(super) fn controls(view: &View, scene: &Scene) -> Markup {
    let simulate = match view.simulation {
        Some(_) => say!(scene, "monty-hall-close-simulation"),
        None => say!(scene, "monty-hall-simulate"),
    };
    html! {
        div.actions role="group" aria-label=(say!(scene, "monty-hall-lesson")) {
            (vote_control(view, scene))
            (scene.button("simulate", simulate))
            (scene.careful_button("reset", say!(scene, "monty-hall-reset"), say!(scene, "monty-hall-reset-question")))
        }
    }
}

fn vote_control(view: &View, scene: &Scene) -> Markup {
    if view.open_poll().is_some() {
        return scene.form("show", "single", html! { button.btn.primary { (say!(scene, "monty-hall-show-votes")) } });
    }
    let (poll, label) = if view.polls.iter().any(|poll| poll.poll == Poll::Before) {
        ("after", say!(scene, "monty-hall-vote-again"))
    } else {
        ("before", say!(scene, "monty-hall-take-a-vote"))
    };
    scene.form("ask", "single", html! { button.btn name="ask" value=(poll) { (label) } })
}

pub(super) fn ballot(scene: &Scene) -> Markup {
    let buttons = html! {
        @for (value, label) in answers(scene) { button.btn name="vote" value=(value) { (label) } }
    };
    html! {
        div.card.ballot {
            h2 { (say!(scene, "monty-hall-question")) }
            p { (say!(scene, "monty-hall-ballot-rules")) }
            (scene.form("vote", "stack", buttons))
        }
    }
}

/// The votes and the charts, for those whose view has them.
pub(super) fn findings(view: &View, scene: &Scene) -> Markup {
    let is_watching = scene.seat.is_none() || scene.host;
    let is_worth_showing = |poll: &&PollView| poll.votes.is_some() || (poll.open && is_watching);
    let polls: Vec<&PollView> = view.polls.iter().filter(is_worth_showing).collect();
    html! {
        div.findings {
            @if let Some(simulation) = &view.simulation {
                div.card { (simulation.html_in(scene.locale)) }
                div.card { (explanation_in(scene.locale)) }
            } @else if let Some(curves) = &view.curves {
                @let title = say!(scene, "monty-hall-our-games");
                div.card { (chart::with_table(curves, view.host.theory(view.doors), &title, scene.locale)) }
            }
            @if !polls.is_empty() {
                div.card.polls {
                    h2 { (say!(scene, "monty-hall-question")) }
                    @for poll in polls { (votes(poll, scene)) }
                }
            }
        }
    }
}

fn votes(poll: &PollView, scene: &Scene) -> Markup {
    let when = match poll.poll {
        Poll::Before => say!(scene, "monty-hall-poll-before"),
        Poll::After => say!(scene, "monty-hall-poll-after"),
    };
    let Some(votes) = poll.votes else {
        return html! { p.hint role="status" { (say!(scene, "monty-hall-votes-hidden", when, count = poll.cast)) } };
    };
    html! {
        table {
            caption { (when) }
            @for ((_, label), count) in answers(scene).into_iter().zip(votes) {
                tr {
                    th scope="row" { (label) }
                    td { progress value=(count) max=(poll.cast.max(1)) aria-label=(label) {} }
                    td { (count) }
                }
            }
        }
    }
}
