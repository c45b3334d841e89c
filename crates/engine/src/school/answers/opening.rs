//! A row that stands for a history of which only the sum is known, as an account's opening balance does.

use jiff::civil::Date;
use serde::Deserialize;

use super::Memory;
use super::evidence::Evidence;
use crate::format::Stored;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opening {
    /// How often a word had each kind of evidence in one report.
    Marks {
        recalled: u32,
        helped: u32,
        solved: u32,
        missed: u32,
        state: Evidence,
        /// Whether the pupil's opening memory of the word takes these in already.
        is_in_memory: bool,
    },
    Memory(Memory),
    /// By how much the number of known words changed in the week that begins on this Monday.
    Gain {
        week: Date,
        gain: i64,
    },
}

impl Stored for Opening {
    const NAME: &str = "opening row";
}
