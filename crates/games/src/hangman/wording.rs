//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::board::{Outcome, Try};
use super::coach::{Review, Step};
use super::view::{PreviousGo, View};
use crate::game::percent;
use crate::screen::{Feedback, Scene, Tone};
use crate::words::category_named;

pub(super) fn feedback(view: &View, scene: &Scene) -> Option<Feedback> {
    if let (Some(run), None) = (&view.run, &view.last)
        && !run.words.is_empty()
    {
        return run.feedback(view.language, scene);
    }
    if view.previous.is_some() {
        return None;
    }
    if view.invites_word() && scene.seat.is_some() {
        return Some(Feedback(Tone::Accent, say!(scene, "hangman-invitation")));
    }
    Some(what_it_did(view.last.as_ref()?, view, scene))
}

/// The last try at this screen, if it was on another board, with that board's word as it now stands.
pub(super) fn previous_go(view: &View, scene: &Scene) -> Option<(Feedback, String)> {
    let PreviousGo { tried, pattern } = view.previous.as_ref()?;
    Some((what_it_did(tried, view, scene), masked(pattern, view, scene)))
}

pub(super) fn masked(pattern: &[Option<String>], view: &View, scene: &Scene) -> String {
    let position = |glyph: &Option<String>| scene.cased(glyph.as_deref().unwrap_or("_"), view.language);
    Vec::from_iter(pattern.iter().map(position)).join(" ")
}

fn what_it_did(last: &Try, view: &View, scene: &Scene) -> Feedback {
    let guess = if last.text.is_empty() {
        say!(scene, "game-that-guess")
    } else {
        scene.cased(&last.text, view.language)
    };
    let (tone, outcome) = match (last.code, last.letter()) {
        (Outcome::Hit, Some(_)) => (Tone::Good, say!(scene, "hangman-right-letter", guess)),
        (Outcome::Hit, None) => (Tone::Good, say!(scene, "hangman-right-word", guess)),
        (Outcome::Miss, Some(_)) => (Tone::Bad, say!(scene, "hangman-wrong-letter", guess)),
        (Outcome::Miss, None) => (Tone::Bad, say!(scene, "hangman-wrong-word", guess)),
        (Outcome::Cheat, _) => (Tone::Accent, say!(scene, "hangman-cheated", guess)),
        (Outcome::Synonym, _) => (Tone::Accent, say!(scene, "game-synonym", word = guess)),
        (Outcome::Misfit, _) => (Tone::Bad, say!(scene, "hangman-misfit")),
        (Outcome::Timeout, _) => (Tone::Bad, say!(scene, "hangman-timed-out")),
    };
    match scene.name_of_other(last.seat) {
        Some(name) => Feedback(tone, say!(scene, "hangman-others-move", name, outcome)),
        None => Feedback(tone, outcome),
    }
}

pub(super) fn tries(view: &View, scene: &Scene) -> String {
    match view.lives_left {
        Some(count) => say!(scene, "hangman-tries-left", count),
        None => say!(scene, "hangman-miss-count", count = view.misses),
    }
}

/// It stands in for a clue that the word lacks.
pub(super) fn theme(view: &View, scene: &Scene) -> Option<String> {
    Some(say!(scene, "hangman-theme", theme = category_named(view.theme.as_ref()?, view.language)))
}

/// The end as the setter sees it, for whom an unsolved word is a success.
pub(super) fn setters_verdict(view: &View, scene: &Scene) -> Option<String> {
    let has_stumped = view.has_stumped.filter(|_| scene.seat == view.setter)?;
    Some(if has_stumped {
        say!(scene, "hangman-setter-won")
    } else {
        say!(scene, "hangman-setter-beaten")
    })
}

/// Whose move it is, where that needs saying.
pub(super) fn whose_turn(view: &View, scene: &Scene) -> Option<String> {
    if scene.solo {
        return None;
    }
    Some(match (scene.name_of_other(view.turn?), view.is_being_set()) {
        (None, true) => say!(scene, "hangman-your-turn-to-set"),
        (None, false) => say!(scene, "hangman-your-turn"),
        (Some(name), true) => say!(scene, "hangman-others-turn-to-set", name),
        (Some(name), false) => say!(scene, "hangman-others-turn", name),
    })
}

/// One guess of the coach's review, as the cells of a table.
pub(super) struct ReviewRow {
    pub(super) guess: String,
    pub(super) outcome: String,
    pub(super) fitting: String,
    pub(super) chance: String,
    pub(super) best: String,
}

pub(super) fn review_row(step: &Step, scene: &Scene) -> ReviewRow {
    let outcome = match step.outcome {
        Outcome::Miss => say!(scene, "hangman-coach-miss"),
        _ => say!(scene, "hangman-coach-hit"),
    };
    let chance = match step.outcome {
        Outcome::Cheat => say!(scene, "hangman-coach-cheat"),
        _ => say!(scene, "number-percent", percent = percent(step.hitting, step.fitting)),
    };
    let best_chance = say!(scene, "number-percent", percent = percent(step.best_hitting, step.fitting));
    ReviewRow {
        guess: step.guess.to_uppercase(),
        outcome,
        fitting: step.fitting.to_string(),
        chance,
        best: format!("{} {best_chance}", step.best.to_ascii_uppercase()),
    }
}

pub(super) fn how_the_bot_did(review: &Review, scene: &Scene) -> String {
    let letters: Vec<String> = review.bot_letters.to_uppercase().chars().map(String::from).collect();
    say!(scene, "hangman-coach-bot", misses = review.bot_misses, letters = letters.join(" "))
}
