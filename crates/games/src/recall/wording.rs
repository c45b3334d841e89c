//! The sentences that a page and a terminal share.

use parlour_messages::say;
use parlour_words::Slip;

use super::rules::Outcome;
use super::view::View;
use crate::screen::{Feedback, Scene, Tone};
use crate::words::category_named;

/// A shorter run is not worth a mention.
const MIN_RUN: usize = 2;

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    let word = view.last_word.clone().unwrap_or_else(|| say!(scene, "game-that-guess"));
    Some(match (view.last?, view.slip) {
        (Outcome::Right, _) => Feedback(Tone::Good, say!(scene, "recall-right", word)),
        (Outcome::Synonym, _) if view.clue.is_none() => Feedback(Tone::Accent, say!(scene, "recall-homophone", word)),
        (Outcome::Synonym, _) => Feedback(Tone::Accent, say!(scene, "game-synonym", word)),
        (Outcome::Passed, _) => Feedback(Tone::Accent, say!(scene, "recall-passed")),
        (Outcome::Wrong, None) => Feedback(Tone::Bad, say!(scene, "recall-wrong")),
        (Outcome::Wrong, Some(Slip::Accent)) => Feedback(Tone::Bad, say!(scene, "recall-slip-accent")),
        (Outcome::Wrong, Some(Slip::NoArticle)) => Feedback(Tone::Bad, say!(scene, "recall-slip-no-article")),
        (Outcome::Wrong, Some(Slip::WrongArticle)) => Feedback(Tone::Bad, say!(scene, "recall-slip-wrong-article")),
        (Outcome::Wrong, Some(Slip::Letter)) => Feedback(Tone::Bad, say!(scene, "recall-slip-letter")),
    })
}

pub(super) fn progress(view: &View, scene: &Scene) -> String {
    say!(scene, "recall-progress", done = view.done, of = view.of)
}

pub(super) fn run(view: &View, scene: &Scene) -> Option<String> {
    (view.run >= MIN_RUN).then(|| say!(scene, "recall-run", count = view.run))
}

/// What stands above the clue.
pub(super) fn heading(view: &View, scene: &Scene) -> String {
    match &view.theme {
        _ if view.is_studying() => say!(scene, "recall-new-word"),
        _ if view.showing.is_some() => say!(scene, "recall-the-word-is"),
        _ if view.speak.is_some() => say!(scene, "recall-listen"),
        Some(theme) => say!(scene, "recall-theme", theme = category_named(theme, view.language)),
        None => say!(scene, "recall-which-word"),
    }
}
