//! What has been found on a board, and by whom.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grid::Cell;
use super::riddle::BONUS_WORDS_PER_HINT;
use crate::ids::Seat;

pub(super) static NO_PROGRESS: Progress =
    Progress { found: BTreeMap::new(), hinted: BTreeSet::new(), outlined: BTreeSet::new(), bonus_words: Vec::new() };

/// Words are known by their index in the bank.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Who found each.
    pub(super) found: BTreeMap<usize, Seat>,
    pub(super) hinted: BTreeSet<usize>,
    /// The hidden words that have had a second hint, which shows all their cells.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) outlined: BTreeSet<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) bonus_words: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) score: i64,
    /// The part of the score that was for speed.
    pub(super) bonus: i64,
    pub(super) last: Option<Last>,
}

/// What the viewer's last move did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = WordChainLast)]
pub(super) struct Last {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// An index in `words`.
    pub(super) word: Option<usize>,
    pub(super) points: i64,
    /// Those of the word that was found, each as `[row, column]`.
    #[schema(value_type = Vec<Vec<i64>>)]
    pub(super) cells: Vec<Cell>,
    /// Whether the word just found is the start of another that is not.
    pub(super) extends: bool,
    /// Whether a bonus word fits the theme.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) fits_theme: bool,
    /// A bonus word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) text: Option<String>,
}

/// `not_in_bank` is a trace that spells none of `words`. With `hidden`, it is `bonus` if it spells another real word.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Found,
    NotInBank,
    Hint,
    Bonus,
}

impl Last {
    pub(super) fn without_points(code: Outcome, word: Option<usize>) -> Self {
        Self { code, word, points: 0, cells: Vec::new(), extends: false, fits_theme: false, text: None }
    }
}

impl Player {
    pub(super) fn add_bonus(&mut self, bonus: i64) {
        self.score += bonus;
        self.bonus = bonus;
    }
}

impl Progress {
    pub(super) fn hints_taken(&self) -> usize {
        self.hinted.len() + self.outlined.len()
    }

    /// How many bonus words have not been spent on hints.
    pub(super) fn unspent_bonus_words(&self) -> usize {
        self.bonus_words.len().saturating_sub(self.hints_taken() * BONUS_WORDS_PER_HINT)
    }
}
