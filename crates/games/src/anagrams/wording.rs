//! The sentences that a page and a terminal share.

use parlour_messages::say;
use parlour_words::count_tiles;

use super::daily::Rank;
use super::sheet::Outcome;
use super::view::View;
use crate::screen::{Feedback, Scene, Tone};

pub(super) fn goal(view: &View, scene: &Scene) -> String {
    let length = count_tiles(&view.letters);
    if view.run.is_some() || view.is_all_or_nothing {
        say!(scene, "anagrams-goal-in-run")
    } else if view.won {
        say!(scene, "anagrams-goal-reached")
    } else if view.play_on {
        say!(scene, "anagrams-goal-playing-on", length, bonus = view.bonus)
    } else {
        say!(scene, "anagrams-goal", length, bonus = view.bonus)
    }
}

pub(super) fn way_up(rank: &Rank, view: &View, scene: &Scene) -> String {
    match rank.next() {
        Some((next, start)) => say!(scene, "anagrams-way-up", score = view.score, needed = start - view.score, next),
        None => say!(scene, "anagrams-at-the-top", score = view.score),
    }
}

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    let Some(last) = &view.last else { return view.run.as_ref()?.feedback(view.language, scene) };
    let word = match &last.word {
        Some(word) => scene.cased(word, view.language),
        None => say!(scene, "game-that-guess"),
    };
    Some(match last.code {
        Outcome::Found if view.run.is_some() => Feedback(Tone::Accent, say!(scene, "anagrams-too-short", word)),
        Outcome::Found => Feedback(Tone::Good, say!(scene, "anagrams-found", word, points = last.points)),
        Outcome::Solved => Feedback(Tone::Good, say!(scene, "anagrams-solved", word)),
        Outcome::BadLetters => Feedback(Tone::Bad, say!(scene, "anagrams-bad-letters", word)),
        Outcome::Synonym => Feedback(Tone::Accent, say!(scene, "game-synonym", word)),
        Outcome::NotAWord => Feedback(Tone::Bad, say!(scene, "anagrams-not-a-word", word)),
    })
}

/// In homework, another anagram wins the round and does not finish the word.
pub(super) fn why_it_comes_back(view: &View, scene: &Scene) -> Option<String> {
    let other = view.other_solution.as_ref().filter(|_| scene.is_homework)?;
    Some(say!(scene, "anagrams-comes-back", word = scene.cased(other, view.language)))
}
