//! One seat's work, and its points.

use std::collections::BTreeMap;

use parlour_words::Slip;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hint::Hint;
use super::queue::Queue;
use crate::json::is_default;
use crate::primitives::Millis;

pub(super) const POINTS_AT_FIRST_TRY: i64 = 10;
const POINTS_AFTER_HINT: i64 = 5;
const POINTS_AFTER_MISS: i64 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sheet {
    pub(super) queue: Queue,
    /// In order: the index of a word, and whether it was right.
    /// A word has a miss at most once, and a right answer at most once.
    pub(super) log: Vec<(usize, bool)>,
    /// The words that are on their way up. Any other is asked at the top of its ladder.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) climbs: BTreeMap<usize, Climb>,
    /// How many questions have been answered.
    pub(super) turns: usize,
    /// In a test or among pairs: the place of the question that the player is on.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) place: usize,
    /// In a test: the answer to each word that has had its turn, or `None` if it was skipped.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) paper: BTreeMap<usize, Option<String>>,
    /// In a test or among pairs, where each seat has its own clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) deadline: Option<Millis>,
    /// The last one taken for the word that is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hint: Option<Hint>,
    pub(super) last: Option<Last>,
    pub(super) score: i64,
    /// Right answers in a row.
    pub(super) run: usize,
    pub(super) best_run: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Climb {
    /// How many rungs below the top the word is.
    pub(super) depth: usize,
    /// How many steps up it has taken. Misses take none away, so that the bar never runs backwards.
    pub(super) steps: usize,
    /// Whether the player said that they knew it.
    pub(super) is_claimed: bool,
    /// Whether they took a hint on a lower rung.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_hinted: bool,
}

/// What the last answer did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Last {
    pub(super) outcome: Outcome,
    pub(super) word: usize,
    /// `None` if it was right, or not fit to repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) typed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) slip: Option<Slip>,
    /// Whether the answer was chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Right,
    Wrong,
    Passed,
    Synonym,
}

impl Last {
    pub(super) fn new(outcome: Outcome, word: usize) -> Self {
        Self { outcome, word, typed: None, slip: None, was_chosen: false }
    }
}

impl Sheet {
    /// How many words have been answered rightly.
    pub(super) fn done(&self) -> usize {
        self.log.len() - self.missed().count()
    }

    pub(super) fn missed(&self) -> impl Iterator<Item = usize> {
        self.log.iter().filter(|(_, is_right)| !is_right).map(|&(word, _)| word)
    }

    pub(super) fn is_done(&self, word: usize) -> bool {
        self.log.contains(&(word, true))
    }

    fn has_missed(&self, word: usize) -> bool {
        self.log.contains(&(word, false))
    }

    pub(super) fn note_right_answer(&mut self) {
        self.turns += 1;
        self.run += 1;
        self.best_run = self.best_run.max(self.run);
    }

    pub(super) fn note_miss(&mut self, word: usize) {
        if !self.has_missed(word) {
            self.log.push((word, false));
        }
        self.turns += 1;
        self.run = 0;
    }

    /// For the word that is asked, on this rung or one below.
    pub(super) fn has_had_hint(&self, word: usize) -> bool {
        self.hint.is_some() || self.climbs.get(&word).is_some_and(|climb| climb.was_hinted)
    }

    pub(super) fn finish_word(&mut self, word: usize) {
        self.score += match (self.has_missed(word), self.has_had_hint(word)) {
            (true, _) => POINTS_AFTER_MISS,
            (false, true) => POINTS_AFTER_HINT,
            (false, false) => POINTS_AT_FIRST_TRY,
        };
        self.log.push((word, true));
    }
}
