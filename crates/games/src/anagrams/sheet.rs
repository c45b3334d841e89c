//! What one seat has done.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One seat's work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sheet {
    /// The order of the letters, once the seat has shuffled them.
    pub(super) order: Option<String>,
    pub(super) found: Vec<String>,
    pub(super) score: i64,
    pub(super) invalid: u32,
    /// Whether it has guessed wrongly on the current rack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_tried: bool,
    /// Whether this seat found a word that uses the whole rack.
    pub(super) won: bool,
    pub(super) last: Option<Last>,
}

/// What the last guess did.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = AnagramsLast)]
pub(super) struct Last {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// Null if it was not fit to repeat.
    pub(super) word: Option<String>,
    pub(super) points: i64,
}

/// `found` is a word from the rack, and `solved` the first that uses all of it. `bad_letters` cannot be made from the
/// rack. `synonym` is another word of the list that has the same meaning, and is not counted as invalid.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Found,
    Solved,
    BadLetters,
    NotAWord,
    Synonym,
}

impl Sheet {
    /// Makes way for the next rack of a run.
    pub(super) fn turn_over(&mut self) {
        *self = Self { score: self.score, invalid: self.invalid, ..Self::default() };
    }
}
