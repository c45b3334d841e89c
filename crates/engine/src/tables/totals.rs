//! The running totals that `report_words` and `report_pupils` both keep of their marks.
//!
//! A mark is taken out of its totals before it changes, and put back in afterwards.

use serde::Deserialize;

/// Of one pupil's words, or of one word's pupils.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Totals {
    /// These two count every piece of evidence.
    pub tries: u32,
    pub misses: u32,
    /// The rest count each word or pupil once.
    pub marked: u32,
    /// Solved at some time, in any way.
    pub done: u32,
    pub recalled: u32,
    pub helped: u32,
    pub missed: u32,
}

pub(super) const COLUMNS: &str = "tries, misses, marked, done, recalled, helped, missed";

/// What one row of `marks` adds to each column.
const SHARES: [(&str, &str); 7] = [
    ("tries", "marks.recalled + marks.helped + marks.solved + marks.missed"),
    ("misses", "marks.missed"),
    ("marked", "1"),
    ("done", "CASE WHEN marks.recalled + marks.helped + marks.solved > 0 THEN 1 ELSE 0 END"),
    ("recalled", "CASE WHEN marks.state = 'recalled' THEN 1 ELSE 0 END"),
    ("helped", "CASE WHEN marks.state = 'helped' THEN 1 ELSE 0 END"),
    ("missed", "CASE WHEN marks.state = 'missed' THEN 1 ELSE 0 END"),
];

#[derive(Clone, Copy)]
pub(crate) enum Shift {
    TakeOut,
    PutIn,
}

impl Shift {
    /// The start of a statement that changes `table` by the rows of `marks` that the rest of it picks.
    pub(super) fn update(self, table: &str) -> String {
        let sign = match self {
            Self::TakeOut => '-',
            Self::PutIn => '+',
        };
        let changes = SHARES.map(|(column, share)| format!("{column} = {table}.{column} {sign} ({share})"));
        format!("UPDATE {table} SET {} FROM marks", changes.join(", "))
    }
}

/// What a statement must `SET` to count the totals afresh, from the rows of `marks` that meet `condition`.
pub(super) fn recount(condition: &str) -> String {
    let columns = SHARES
        .map(|(column, share)| format!("{column} = (SELECT coalesce(sum({share}), 0) FROM marks WHERE {condition})"));
    columns.join(", ")
}
