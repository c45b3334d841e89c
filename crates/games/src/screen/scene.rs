//! What a renderer knows besides its view, and the pieces of HTML that all games use.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::text::{Line, Tone};
use crate::ids::Seat;

/// Counters by name, for one player and for everyone on the server.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tallies {
    pub mine: BTreeMap<String, i64>,
    pub everyone: BTreeMap<String, i64>,
}

/// The surroundings of a game on a screen. A snapshot makes one.
#[non_exhaustive]
pub struct Scene<'a> {
    /// Where forms post. They add `?command=VERB`, and send their text in the field named `VERB`.
    pub post_to: &'a str,
    pub tallies: Option<&'a Tallies>,
    /// What a player can do next, such as play again. Games show it with their verdict.
    pub next_steps: Markup,
    /// Buttons to stand beside a ranked game's own while it is played.
    pub more_actions: Markup,
    /// Whether the last move has been reported already, as when a refusal follows it in a terminal.
    pub is_repeat: bool,
    /// A screen that is only watched has no controls.
    pub(crate) seat: Option<Seat>,
    pub(crate) host: bool,
    pub(crate) solo: bool,
    pub(crate) next_move: u32,
    pub(crate) names: Vec<(Seat, &'a str)>,
}

/// What the last move did.
pub(crate) struct Feedback(pub(crate) Tone, pub(crate) String);

impl Scene<'_> {
    /// Somebody else's name, or `None` for the viewer's own seat.
    pub(crate) fn other(&self, seat: Seat) -> Option<&str> {
        let name = self.names.iter().find(|named| named.0 == seat).map_or("Someone", |named| named.1);
        (self.seat != Some(seat)).then_some(name)
    }

    /// The line that reports the last move in a terminal.
    pub(crate) fn report(&self, feedback: Option<Feedback>) -> Vec<Line> {
        feedback
            .filter(|_| !self.is_repeat)
            .map(|Feedback(tone, message)| Line::new(tone, message))
            .into_iter()
            .collect()
    }

    /// A form that makes one move. Its number makes a second submission harmless.
    pub(crate) fn form(&self, verb: &str, class: &str, content: Markup) -> Markup {
        html! {
            form class=(class) method="post" action={ (self.post_to) "?command=" (verb) } data-verb=(verb) {
                input type="hidden" name="move" value=(self.next_move);
                (content)
            }
        }
    }

    pub(crate) fn button(&self, verb: &str, label: &str) -> Markup {
        self.form(verb, "single", html! { button.btn { (label) } })
    }

    /// A box to type a move in, which a phone must not correct.
    pub(crate) fn entry(&self, verb: &str, label: &str, submit: &str) -> Markup {
        self.form(
            verb,
            "entry",
            html! {
                input id=(verb) name=(verb) type="text" aria-label=(label) placeholder=(label) required maxlength="80"
                    autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send";
                button.btn.primary { (submit) }
            },
        )
    }

    /// The line that reports the last move. `state` is added for a screen reader, which cannot glance at the board.
    pub(crate) fn status(&self, feedback: Option<Feedback>, state: &str) -> Markup {
        let Feedback(tone, message) = feedback.unwrap_or(Feedback(Tone::Plain, String::new()));
        html! {
            p #status .status .good[tone == Tone::Good] .bad[tone == Tone::Bad] role="status" {
                span { (message) } span.sr { " " (state) }
            }
        }
    }

    /// The end of a game. `won` is `None` for someone who watched.
    pub(crate) fn verdict(&self, won: Option<bool>, details: Markup) -> Markup {
        html! {
            div #verdict .verdict .won[won == Some(true)] {
                @if won == Some(true) { span.confetti aria-hidden="true" { @for _ in 0..12 { i {} } } }
                h2 tabindex="-1" {
                    @match won { Some(true) => "Well done!", Some(false) => "Game over", None => "The round is over" }
                }
                (details)
                (self.next_steps)
            }
        }
    }
}

/// A labelled figure, for a `dl.figures`.
pub(crate) fn figure(label: &str, value: impl maud::Render) -> Markup {
    html! { div { dt { (label) } dd { (value) } } }
}
