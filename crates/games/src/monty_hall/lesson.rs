//! The lesson around the game: predict, play, pool, simulate, explain.

use maud::{Markup, html};
use parlour_messages::say;

use super::chart;
use super::doors::Host;
use super::explanation::explanation;
use super::rules::Poll;
use super::view::View;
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

fn ballot_rules(view: &View, scene: &Scene) -> String {
    match view.host {
        Host::Knowing => say!(scene, "monty-hall-ballot-rules", doors = view.doors),
        Host::Blind => say!(scene, "monty-hall-ballot-rules-blind", doors = view.doors),
    }
}

pub(super) fn ballot(view: &View, scene: &Scene) -> Markup {
    let buttons = html! {
        @for (value, label) in answers(scene) { button.btn name="vote" value=(value) { (label) } }
    };
    html! {
        div.card.ballot {
            h2 { (say!(scene, "monty-hall-question")) }
            p { (ballot_rules(view, scene)) }
            (scene.form("vote", "stack", buttons))
        }
    }
}

/// The votes and the charts, for those whose view has them.
pub(super) fn findings(view: &View, scene: &Scene) -> Markup {
    let polls = polls(view, scene);

    let cards = match (&view.simulation, &view.curves) {
        (Some(simulation), _) => {
            vec![simulation.html(scene.reader.locale), explanation(scene.reader.locale, view.doors, view.host)]
        }

        (None, Some(_)) if view.is_predicting() => Vec::new(),
        (None, Some(curves)) => {
            let title = say!(scene, "monty-hall-our-games");
            let theory = view.shows_theory().then(|| view.host.theory(view.doors));
            vec![chart::with_table(curves, theory, &title, scene.reader.locale)]
        }
        (None, None) => Vec::new(),
    };
    html! {
        div.findings data-cards=(cards.len() + usize::from(!polls.is_empty())) {
            @for card in cards { div.card { (card) } }
            @if !polls.is_empty() {
                div.card.polls {
                    h2 { (say!(scene, "monty-hall-question")) }
                    @if view.is_predicting() && scene.seat.is_none() { p.ballot-rules { (ballot_rules(view, scene)) } }
                    div.tallies { @for poll in polls { (poll) } }
                }
            }
        }
    }
}

/// Each vote that is worth showing, in the order in which they were taken.
fn polls(view: &View, scene: &Scene) -> Vec<Markup> {
    let is_watching = scene.seat.is_none() || scene.host;
    let mut polls = Vec::new();
    for poll in &view.polls {
        let when = match poll.poll {
            Poll::Before => say!(scene, "monty-hall-poll-before"),
            Poll::After => say!(scene, "monty-hall-poll-after"),
        };
        let earlier = view.earlier_votes.iter().filter(|earlier| earlier.poll == poll.poll);
        for earlier in earlier {
            polls.push(votes(&say!(scene, "monty-hall-poll-earlier", when = &when), earlier.votes, scene));
        }
        match poll.votes {
            Some(counts) => polls.push(votes(&when, counts, scene)),
            None if poll.open && is_watching => polls.push(html! {
                p.hint role="status" { (say!(scene, "monty-hall-votes-hidden", when, count = poll.cast)) }
            }),
            None => {}
        }
    }
    polls
}

fn votes(caption: &str, counts: [usize; 3], scene: &Scene) -> Markup {
    let cast: usize = counts.iter().sum();
    html! {
        table {
            caption { (caption) }
            @for ((_, label), count) in answers(scene).into_iter().zip(counts) {
                tr {
                    th scope="row" { (label) }
                    td.bar-cell { progress value=(count) max=(cast.max(1)) aria-label=(label) {} }
                    td { (count) }
                }
            }
        }
    }
}
