//! The order in which one seat meets the words, and meets them again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// How many new words are studied before any of them is asked.
const BATCH: usize = 4;
/// How many other words are asked before a missed one comes back, if there are so many.
const GAP: usize = 3;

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
    pub(super) study: bool,
}

/// A seat's next steps. It looks only a few ahead, so it stays small however long the round is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Queue {
    steps: VecDeque<Step>,
    /// How many words have been taken from the supply.
    drawn: usize,
}

impl Queue {
    /// `None` once every word has been answered.
    pub(super) fn current(&self, supply: Supply) -> Option<Step> {
        self.steps.front().copied().or_else(|| self.next_batch(supply).first().copied())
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
        while !self.has_enough_ahead() && self.drawn < supply.count {
            self.draw(supply);
        }
        self.steps.push_front(Step::Correct(word));
        self.steps.push_back(Step::AskAgain(word));
    }

    /// One of them is new, so that somebody who keeps missing still meets every word.
    fn has_enough_ahead(&self) -> bool {
        let questions = self.steps.iter().filter(|step| step.is_question()).count();
        questions >= GAP && self.steps.iter().any(|step| matches!(step, Step::Ask(_)))
    }

    fn draw(&mut self, supply: Supply) {
        let batch = self.next_batch(supply);
        self.drawn += batch.iter().filter(|step| step.is_question()).count();
        self.steps.extend(batch);
    }

    fn next_batch(&self, supply: Supply) -> Vec<Step> {
        let size = if supply.study { BATCH } else { 1 };
        let words = (self.drawn..supply.count).take(size).map(|place| (supply.first + place) % supply.of);
        let studies = words.clone().filter(|_| supply.study).map(Step::Study);
        studies.chain(words.map(Step::Ask)).collect()
    }
}
