//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::table::Step;
use super::view::{Reveal, View};
use crate::screen::Scene;

pub(super) fn position(view: &View, scene: &Scene) -> String {
    let number = if view.step == Some(Step::Revealing) { view.done } else { view.done + 1 };
    say!(scene, "run-position", number = number.min(view.of), of = view.of)
}

pub(super) fn total(view: &View, scene: &Scene) -> String {
    say!(scene, "one-clue-total", score = view.score, of = if view.over { view.of } else { view.done })
}

/// What the viewer is to do, or else what is going on.
pub(super) fn task(view: &View, scene: &Scene) -> String {
    let name = view.guesser.map(|seat| scene.name_of(seat)).unwrap_or_default();
    let is_guesser = scene.seat.is_some() && view.guesser == scene.seat;
    match view.step {
        Some(Step::Giving | Step::Checking) if is_guesser => say!(scene, "one-clue-you-will-guess"),
        Some(Step::Giving) if view.to_give > 0 && !view.clues.is_empty() => say!(scene, "one-clue-give-another", name),
        Some(Step::Giving) if view.to_give > 0 => say!(scene, "one-clue-give", name),
        Some(Step::Giving) => say!(scene, "one-clue-writing", name),
        Some(Step::Checking) if view.word.is_some() => say!(scene, "one-clue-check", name),
        Some(Step::Checking) => say!(scene, "one-clue-checking"),
        Some(Step::Guessing) if view.clues.is_empty() => say!(scene, "one-clue-all-struck", name),
        Some(Step::Guessing) if is_guesser => say!(scene, "one-clue-guess"),
        Some(Step::Guessing) => say!(scene, "one-clue-guessing", name),
        Some(Step::Revealing | Step::Over) | None => String::new(),
    }
}

pub(super) fn outcome(reveal: &Reveal, scene: &Scene) -> String {
    let name = scene.name_of(reveal.guesser);
    match &reveal.guess {
        Some(_) if reveal.right => say!(scene, "one-clue-right", name),
        Some(guess) => say!(scene, "one-clue-wrong", name, guess),
        None => say!(scene, "one-clue-no-guess", name),
    }
}
