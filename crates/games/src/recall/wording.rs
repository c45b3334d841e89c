//! The sentences that a page and a terminal share.

use parlour_messages::say;
use parlour_words::Slip;

use super::choices::Choice;
use super::question::Response;
use super::sheet::Outcome;
use super::view::{Showing, View};
use crate::screen::{Feedback, Scene, Tone};
use crate::words::{Direction, category_named};

/// A shorter run is not worth a mention.
const MIN_RUN: usize = 2;

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    let word = view.last_word.clone().unwrap_or_else(|| say!(scene, "game-that-guess"));
    Some(match (view.last?, view.slip) {
        (Outcome::Right, _) if view.last_word.is_none() => Feedback(Tone::Good, say!(scene, "recall-step-up")),
        (Outcome::Right, _) => Feedback(Tone::Good, say!(scene, "recall-right", word)),
        (Outcome::Synonym, _) if view.clue.is_empty() => Feedback(Tone::Accent, say!(scene, "recall-homophone", word)),
        (Outcome::Synonym, _) => Feedback(Tone::Accent, say!(scene, "game-synonym", word)),
        (Outcome::Passed, _) => Feedback(Tone::Accent, say!(scene, "recall-passed")),
        (Outcome::Wrong, _) if view.pairs.is_some() => Feedback(Tone::Bad, say!(scene, "recall-wrong-pair")),
        (Outcome::Wrong, None) => Feedback(Tone::Bad, say!(scene, "recall-wrong")),
        (Outcome::Wrong, Some(Slip::Accent)) => Feedback(Tone::Bad, say!(scene, "recall-slip-accent")),
        (Outcome::Wrong, Some(Slip::NoArticle)) => Feedback(Tone::Bad, say!(scene, "recall-slip-no-article")),
        (Outcome::Wrong, Some(Slip::WrongArticle)) => Feedback(Tone::Bad, say!(scene, "recall-slip-wrong-article")),
        (Outcome::Wrong, Some(Slip::Letter)) => Feedback(Tone::Bad, say!(scene, "recall-slip-letter")),
    })
}

pub(super) fn progress(view: &View, scene: &Scene) -> String {
    say!(scene, "recall-progress", done = view.done_before + view.done, of = view.done_before + view.of)
}

pub(super) fn run(view: &View, scene: &Scene) -> Option<String> {
    (view.run >= MIN_RUN).then(|| say!(scene, "recall-run", count = view.run))
}

/// What stands above the clue.
pub(super) fn heading(view: &View, scene: &Scene) -> String {
    match (view.showing_as, &view.test) {
        (Some(Showing::Studied | Showing::Met), _) => say!(scene, "recall-new-word"),
        (Some(_), _) => say!(scene, "recall-the-word-is"),
        (None, Some(paper)) => say!(scene, "test-question", number = paper.index + 1, task = task(view, scene)),
        (None, None) => task(view, scene),
    }
}

fn task(view: &View, scene: &Scene) -> String {
    match &view.theme {
        _ if view.direction == Direction::Meaning => say!(scene, "recall-which-meaning"),
        _ if view.test.as_ref().is_some_and(|paper| paper.is_dictated) => say!(scene, "test-listen"),
        _ if view.response == Some(Response::Build) => say!(scene, "recall-build"),
        _ if view.sentence.is_some() => say!(scene, "recall-fill-gap"),
        _ if !view.spoken.is_empty() && view.response == Some(Response::Type) => say!(scene, "recall-listen"),
        Some(theme) => say!(scene, "recall-theme", theme = category_named(theme, view.language)),
        None => say!(scene, "recall-which-word"),
    }
}

/// How a test has ended for the viewer.
pub(super) fn end_of_test(view: &View, scene: &Scene) -> String {
    match view.test.as_ref().and_then(|paper| paper.right) {
        Some(right) => say!(scene, "test-mark", mark = right, of = view.of),
        None if scene.seat.is_some() => say!(scene, "test-handed-in"),
        None => say!(scene, "test-is-over"),
    }
}

/// For a terminal or a screen reader.
pub(super) fn choice(choice: &Choice, scene: &Scene) -> String {
    scene.reader.clue_as_text(&choice.clue).unwrap_or_else(|| choice.text.clone())
}
