//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::rules::Outcome;
use super::view::View;
use crate::screen::{Feedback, Scene, Tone};

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    let last = view.last.as_ref()?;
    let word = match &last.word {
        Some(word) => scene.cased(word, view.language),
        None => say!(scene, "game-that-guess"),
    };
    Some(match last.code {
        Outcome::Found => Feedback(Tone::Good, say!(scene, "anagrams-found", word, points = last.points)),
        Outcome::Solved => Feedback(Tone::Good, say!(scene, "anagrams-solved", word)),
        Outcome::BadLetters => Feedback(Tone::Bad, say!(scene, "anagrams-bad-letters", word)),
        Outcome::Synonym => Feedback(Tone::Accent, say!(scene, "game-synonym", word)),
        Outcome::NotAWord => Feedback(Tone::Bad, say!(scene, "anagrams-not-a-word", word)),
    })
}
