//! The order in which one seat meets the words, and meets them again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::json::is_default;

/// How many new words are studied before any of them is asked.
const BATCH: usize = 4;
/// How many other words are asked before a missed one comes back, if there are so many.
const GAP: usize = 3;

/// On the ladder, how many other words are in hand at most.
const MAX_OTHERS_IN_HAND: usize = 4;
/// After so many words that a player said they knew, and did, new words are asked without being shown.
const CLAIMS_FOR_TRUST: u8 = 2;

/// Each holds the index of a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Study(usize),
    Ask(usize),
    /// The word is shown after a miss.
    Correct(usize),
    AskAgain(usize),
}

impl Step {
    pub(super) fn word(self) -> usize {
        let (Self::Study(word) | Self::Ask(word) | Self::Correct(word) | Self::AskAgain(word)) = self;
        word
    }

    pub(super) fn is_question(self) -> bool {
        matches!(self, Self::Ask(_) | Self::AskAgain(_))
    }
}

/// The words that a seat has yet to meet.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub(super) count: usize,
    /// How many the round has.
    pub(super) of: usize,
    /// The word to begin with. Seats begin at different ones, so that a neighbour's screen is no help.
    pub(super) first: usize,
    pub(super) teaching: Teaching,
}

/// How new words are shown before they are asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Teaching {
    None,
    InBatches,
    /// As each begins its climb. The first `familiar` words need no showing.
    OneByOne {
        familiar: usize,
    },
}

impl Supply {
    /// The index of the word that the seat comes to after `place` others.
    pub(super) fn word(self, place: usize) -> usize {
        (self.first + place) % self.of
    }
}

/// A seat's next steps. It looks only a few ahead, so it stays small however long the round is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Queue {
    steps: VecDeque<Step>,
    /// How many words have been taken from the supply.
    drawn: usize,
    /// How many claims to know a word have proved true since the last miss.
    #[serde(default, skip_serializing_if = "is_default")]
    true_claims: u8,
}

impl Queue {
    /// `None` once every word has been answered.
    pub(super) fn current(&self, supply: Supply) -> Option<Step> {
        self.steps.front().copied().or_else(|| self.next_batch(supply).first().copied())
    }

    /// The step after this one, unless an answer puts another before it.
    pub(super) fn following(&self, supply: Supply) -> Option<Step> {
        let mut later = self.clone();
        later.advance(supply);
        later.current(supply)
    }

    pub(super) fn advance(&mut self, supply: Supply) {
        if self.steps.is_empty() {
            self.draw(supply);
        }
        self.steps.pop_front();
    }

    /// Goes on to the word's correction, and has it asked again later.
    pub(super) fn miss(&mut self, word: usize, supply: Supply) {
        self.advance(supply);
        self.true_claims = 0;
        while !self.has_enough_ahead(supply) && self.drawn < supply.count {
            self.draw(supply);
        }
        self.steps.push_front(Step::Correct(word));
        self.steps.push_back(Step::AskAgain(word));
    }

    /// Goes on, and has the word asked again behind those in hand. If `adds_word`, one more is taken in hand.
    pub(super) fn come_back_to(&mut self, word: usize, adds_word: bool, supply: Supply) {
        self.advance(supply);
        let has_room = self.steps.len() < MAX_OTHERS_IN_HAND && self.drawn < supply.count;
        if has_room && (adds_word || self.steps.is_empty()) {
            self.draw(supply);
        }
        self.steps.push_back(Step::AskAgain(word));
    }

    pub(super) fn turn_over(&mut self, word: usize, supply: Supply) {
        self.advance(supply);
        self.steps.push_front(Step::Correct(word));
    }

    pub(super) fn note_true_claim(&mut self) {
        self.true_claims = self.true_claims.saturating_add(1);
    }

    /// One of them is new, so that somebody who keeps missing still meets every word. On the ladder they are given
    /// easier questions instead.
    fn has_enough_ahead(&self, supply: Supply) -> bool {
        if matches!(supply.teaching, Teaching::OneByOne { .. }) {
            return self.steps.len() >= GAP - 1;
        }
        let questions = self.steps.iter().filter(|step| step.is_question()).count();
        questions >= GAP && self.steps.iter().any(|step| matches!(step, Step::Ask(_)))
    }

    fn draw(&mut self, supply: Supply) {
        let batch = self.next_batch(supply);
        self.drawn += if supply.teaching == Teaching::InBatches {
            batch.len() / 2
        } else {
            batch.len()
        };
        self.steps.extend(batch);
    }

    fn next_batch(&self, supply: Supply) -> Vec<Step> {
        let words = (self.drawn..supply.count).map(|place| supply.word(place));
        let is_trusted = self.true_claims >= CLAIMS_FOR_TRUST;
        match supply.teaching {
            Teaching::None => words.take(1).map(Step::Ask).collect(),
            Teaching::InBatches => words
                .clone()
                .take(BATCH)
                .map(Step::Study)
                .chain(words.take(BATCH).map(Step::Ask))
                .collect(),
            Teaching::OneByOne { familiar } => {
                let first_step = |word| if is_trusted || word < familiar { Step::Ask(word) } else { Step::Study(word) };
                words.take(1).map(first_step).collect()
            }
        }
    }
}
