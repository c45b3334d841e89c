//! The review after a game: how good each guess was, given all the words that it might have been.

use parlour_words::chosen;
use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Outcome, Try};
use crate::game::percent;
use crate::screen::count;

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = HangmanReview)]
pub(super) struct Review {
    pub(super) steps: Vec<Step>,
    /// The letters that a bot plays on this word, always taking the likeliest.
    pub(super) bot_letters: String,
    pub(super) bot_misses: u32,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = HangmanStep)]
pub(super) struct Step {
    pub(super) guess: String,
    #[schema(inline)]
    pub(super) outcome: Outcome,
    /// How many of the built-in words still fitted before the guess.
    pub(super) fitting: usize,
    /// How many of those the guess would have hit.
    pub(super) hitting: usize,
    /// The letter that would have hit the most.
    pub(super) best: char,
    pub(super) best_hitting: usize,
}

/// The words that fit all that is known.
#[derive(Clone)]
struct Suspects<'a> {
    word: &'a str,
    fitting: Vec<&'a str>,
    tried: Vec<u8>,
}

impl<'a> Suspects<'a> {
    fn new(word: &'a str) -> Self {
        let others =
            chosen().letters().iter().map(String::as_str).filter(|other| other.len() == word.len() && *other != word);
        Self { word, fitting: others.chain([word]).collect(), tried: Vec::new() }
    }

    /// For each letter from a to z, how many words hold it.
    fn counts(&self) -> [usize; 26] {
        let mut counts = [0; 26];
        for word in &self.fitting {
            let mut letters =
                word.bytes().filter(u8::is_ascii_lowercase).fold(0u32, |set, letter| set | 1 << (letter - b'a'));
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        counts
    }

    /// The untried letter in the most words, and how many. A tie goes to the earlier letter.
    fn likeliest(&self) -> Option<(u8, usize)> {
        let untried =
            (b'a'..=b'z').zip(self.counts()).filter(|(letter, count)| *count > 0 && !self.tried.contains(letter));
        untried.rev().max_by_key(|(_, count)| *count)
    }

    fn learn(&mut self, letter: u8) {
        self.tried.push(letter);
        self.fitting.retain(|other| other.bytes().zip(self.word.bytes()).all(|(a, b)| (a == letter) == (b == letter)));
    }
}

pub(super) fn review<'a>(word: &str, tries: impl Iterator<Item = &'a Try>) -> Review {
    let mut bot = Suspects::new(word);
    let mut suspects = bot.clone();
    let mut steps = Vec::new();
    // With unlimited lives, whole-word guesses can go on for longer than anyone would read.
    for tried in tries.take(60) {
        let Some((best, best_hitting)) = suspects.likeliest() else { break };
        let fitting = suspects.fitting.len();
        let hitting = if let &[letter] = tried.text.as_bytes() {
            let hitting = suspects.fitting.iter().filter(|other| other.as_bytes().contains(&letter)).count();
            suspects.learn(letter);
            hitting
        } else {
            suspects.fitting.retain(|other| *other != tried.text);
            fitting - suspects.fitting.len()
        };
        steps.push(Step {
            guess: tried.text.clone(),
            outcome: tried.code,
            fitting,
            hitting,
            best: best.into(),
            best_hitting,
        });
    }
    while let Some((letter, _)) = bot.likeliest().filter(|_| word.bytes().any(|letter| !bot.tried.contains(&letter))) {
        bot.learn(letter);
    }
    let bot_misses = bot.tried.iter().filter(|letter| !word.as_bytes().contains(letter)).count() as u32;
    Review { steps, bot_letters: bot.tried.into_iter().map(char::from).collect(), bot_misses }
}

impl Step {
    pub(super) fn chance(&self) -> String {
        if self.outcome == Outcome::Cheat {
            "cheat".to_owned()
        } else {
            format!("{}%", percent(self.hitting, self.fitting))
        }
    }

    pub(super) fn best(&self) -> String {
        format!("{} {}%", self.best.to_ascii_uppercase(), percent(self.best_hitting, self.fitting))
    }

    pub(super) fn mark(&self) -> &'static str {
        if self.outcome == Outcome::Miss { "miss" } else { "hit" }
    }
}

impl Review {
    pub(super) fn bot(&self) -> String {
        let letters: Vec<String> = self.bot_letters.to_uppercase().chars().map(String::from).collect();
        let misses = count(self.bot_misses, "miss", "misses");
        format!("A bot that always plays the likeliest letter has {misses}: {}.", letters.join(" "))
    }
}
