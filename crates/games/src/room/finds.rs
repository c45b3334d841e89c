//! Who has just found a word, for those who watch.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ids::Seat;

const MAX_FINDS_KEPT: usize = 3;

/// A word that was found, without the word.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
pub struct Find {
    /// Counts the round's finds, from 1.
    pub number: u32,
    #[schema(value_type = u16)]
    pub seat: Seat,
    pub letters: usize,
}

/// Puts a find at the front of the latest ones.
pub(super) fn note(latest: &mut Vec<Find>, seat: Seat, letters: usize) {
    let number = latest.first().map_or(1, |previous| previous.number + 1);
    latest.insert(0, Find { number, seat, letters });
    latest.truncate(MAX_FINDS_KEPT);
}
