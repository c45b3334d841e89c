//! The review after a game: how good each guess was, given all the words that it might have been.

use std::cmp::Reverse;

use parlour_words::chosen;
use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Outcome, Try};

/// With unlimited lives, whole-word guesses can go on for longer than anyone would read.
const MAX_STEPS: usize = 60;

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

/// The words that fit all that is known. The built-in words are spelled with a to z alone, so bytes are letters.
#[derive(Clone)]
struct Candidates<'a> {
    /// The right one.
    word: &'a str,
    fitting: Vec<&'a str>,
    tried: Vec<u8>,
}

impl<'a> Candidates<'a> {
    fn new(word: &'a str) -> Self {
        let all = chosen().letters().iter().map(String::as_str);
        let mut fitting: Vec<&str> = all.filter(|other| other.len() == word.len() && *other != word).collect();
        fitting.push(word);
        Self { word, fitting, tried: Vec::new() }
    }

    /// For each letter from a to z, how many words hold it.
    fn counts(&self) -> [usize; 26] {
        let mut counts = [0; 26];
        for word in &self.fitting {
            let mut letters = word
                .bytes()
                .filter(u8::is_ascii_lowercase)
                .fold(0_u32, |set, letter| set | 1 << (letter - b'a'));
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        counts
    }

    /// The untried letter in the most words, and how many. A tie goes to the earlier letter.
    fn likeliest(&self) -> Option<(u8, usize)> {
        let counts = (b'a'..=b'z').zip(self.counts());
        let untried = counts.filter(|(letter, count)| *count > 0 && !self.tried.contains(letter));
        untried.min_by_key(|&(_, count)| Reverse(count))
    }

    /// Keeps the words that have `letter` in the same places as the right one.
    fn try_letter(&mut self, letter: u8) {
        self.tried.push(letter);
        let agree = |(a, b): (u8, u8)| (a == letter) == (b == letter);
        self.fitting.retain(|other| other.bytes().zip(self.word.bytes()).all(agree));
    }

    /// Learns from a guess, and returns how many of the words it would have hit.
    fn try_guess(&mut self, guess: &str) -> usize {
        if let &[letter] = guess.as_bytes() {
            let hitting = self.fitting.iter().filter(|other| other.as_bytes().contains(&letter)).count();
            self.try_letter(letter);
            return hitting;
        }
        let before = self.fitting.len();
        self.fitting.retain(|other| *other != guess);
        before - self.fitting.len()
    }

    fn is_solved(&self) -> bool {
        self.word.bytes().all(|letter| self.tried.contains(&letter))
    }
}

pub(super) fn review(word: &str, guesses: &[&Try]) -> Review {
    let start = Candidates::new(word);
    let steps = steps(start.clone(), guesses);
    let bot_letters = play_as_bot(start);
    let bot_misses = bot_letters.chars().filter(|&letter| !word.contains(letter)).count() as u32;
    Review { steps, bot_letters, bot_misses }
}

fn steps(mut candidates: Candidates, guesses: &[&Try]) -> Vec<Step> {
    let mut steps = Vec::new();
    for guess in guesses.iter().take(MAX_STEPS) {
        let Some((best, best_hitting)) = candidates.likeliest() else { break };
        let fitting = candidates.fitting.len();
        let hitting = candidates.try_guess(&guess.text);
        steps.push(Step {
            guess: guess.text.clone(),
            outcome: guess.code,
            fitting,
            hitting,
            best: best.into(),
            best_hitting,
        });
    }
    steps
}

/// The letters that it takes, always trying the likeliest.
fn play_as_bot(mut candidates: Candidates) -> String {
    while !candidates.is_solved()
        && let Some((letter, _)) = candidates.likeliest()
    {
        candidates.try_letter(letter);
    }
    candidates.tried.into_iter().map(char::from).collect()
}
