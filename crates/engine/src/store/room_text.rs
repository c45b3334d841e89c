//! A room's JSON as it is stored, so that a move in a large room does not rewrite all of it.
//!
//! A small room's row holds its JSON. A large room's JSON is written to `room_bases` from time to time, and its row
//! holds the edits made since: a line `[start, length, "new text"]` for each, in bytes. They are edits of the text and
//! not moves, so reading them needs no rule of any game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

/// Up to this, a row fits one page of either database, and a move writes only that page.
const MAX_ROW_BYTES: usize = 3000;
/// After this a comparison settles for larger edits, as it may when a round's end has changed every seat.
const MAX_COMPARISON: Duration = Duration::from_millis(20);

const MAX_PIECES_CHANGED_IN_PLACE: usize = 8;

/// What the database has of one version of a room.
#[derive(Clone)]
pub(crate) enum RoomText {
    InRow { bytes: usize },
    OnBase { json: Arc<str>, edits: Arc<str> },
}

/// What to write for the next version.
pub(crate) struct Rewrite {
    pub(crate) row: String,
    pub(crate) base: BaseChange,
    pub(crate) text: RoomText,
}

pub(crate) enum BaseChange {
    Keep,
    Replace(Arc<str>),
    Delete,
}

impl RoomText {
    pub(crate) fn bytes(&self) -> u64 {
        match self {
            Self::InRow { bytes } => *bytes as u64,
            Self::OnBase { json, .. } => json.len() as u64,
        }
    }

    /// Without `may_edit` nothing of the old text is kept, as when it held a name that is to be forgotten.
    pub(crate) fn rewrite(&self, json: String, may_edit: bool) -> Rewrite {
        if json.len() <= MAX_ROW_BYTES {
            let base = if matches!(self, Self::OnBase { .. }) {
                BaseChange::Delete
            } else {
                BaseChange::Keep
            };
            return Rewrite { base, text: Self::InRow { bytes: json.len() }, row: json };
        }
        let json: Arc<str> = json.into();
        if may_edit && let Self::OnBase { json: old, edits } = self {
            let row = format!("{edits}{}", edits_between(old, &json));
            if row.len() <= MAX_ROW_BYTES {
                return Rewrite {
                    base: BaseChange::Keep,
                    text: Self::OnBase { json, edits: row.as_str().into() },
                    row,
                };
            }
        }
        let base = BaseChange::Replace(json.clone());
        Rewrite { row: String::new(), base, text: Self::OnBase { json, edits: "".into() } }
    }
}

/// The text after its edits, unless they are damaged.
pub(crate) fn edited(base: &str, edits: &str) -> Option<String> {
    let mut text = base.to_owned();
    for line in edits.lines() {
        let (start, length, new): (usize, usize, String) = serde_json::from_str(line).ok()?;
        let range = start..start.checked_add(length)?;
        text.get(range.clone())?;
        text.replace_range(range, &new);
    }
    Some(text)
}

fn edits_between(old: &str, new: &str) -> String {
    let (old, new) = (Pieces::of(old), Pieces::of(new));
    let mut edits = String::new();
    // How much of the new text is in place so far.
    let mut placed = 0;
    for change in changes(&old.pieces, &new.pieces) {
        // A deletion does not say reliably where in the new text it is.
        let position = if change.tag() == DiffTag::Delete {
            placed
        } else {
            new.starts[change.new_range().start]
        };
        placed = position + new.text_of(change.new_range()).len();
        if change.tag() == DiffTag::Equal {
            continue;
        }
        let (skipped, removed, added) =
            without_common_ends(old.text_of(change.old_range()), new.text_of(change.new_range()));
        edits += &format!("{}\n", serde_json::json!([position + skipped, removed.len(), added]));
    }
    edits
}

/// Most moves change a piece or two where they stand, which takes no search to find.
fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let changed = Vec::from_iter((0..old.len().min(new.len())).filter(|&place| old[place] != new[place]));
    if old.len() != new.len() || changed.len() > MAX_PIECES_CHANGED_IN_PLACE {
        return capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(Instant::now() + MAX_COMPARISON));
    }
    let replace = |place| DiffOp::Replace { old_index: place, old_len: 1, new_index: place, new_len: 1 };
    changed.into_iter().map(replace).collect()
}

/// A text, cut after each object. A seat's part of the room is then a piece or two, which are compared whole.
struct Pieces<'a> {
    text: &'a str,
    pieces: Vec<&'a str>,
    /// Where each piece starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl<'a> Pieces<'a> {
    fn of(text: &'a str) -> Self {
        let ends = memchr::memchr_iter(b'}', text.as_bytes()).map(|brace| brace + 1);
        let starts: Vec<usize> = [0].into_iter().chain(ends).chain([text.len()]).collect();
        Self { text, pieces: starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect(), starts }
    }

    fn text_of(&self, pieces: std::ops::Range<usize>) -> &'a str {
        if pieces.is_empty() {
            ""
        } else {
            &self.text[self.starts[pieces.start]..self.starts[pieces.end]]
        }
    }
}

/// How many bytes both begin with, and what is left of each without those and without the end that they share.
fn without_common_ends<'a>(old: &'a str, new: &'a str) -> (usize, &'a str, &'a str) {
    fn shared(old: impl Iterator<Item = char>, new: impl Iterator<Item = char>) -> usize {
        old.zip(new).take_while(|(old, new)| old == new).map(|(same, _)| same.len_utf8()).sum()
    }
    let start = shared(old.chars(), new.chars());
    let (old, new) = (&old[start..], &new[start..]);
    let end = shared(old.chars().rev(), new.chars().rev());
    (start, &old[..old.len() - end], &new[..new.len() - end])
}

#[cfg(test)]
mod tests {
    use parlour_games::Random;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn any_text_comes_back_from_its_edits() {
        let mut random = Random::seed_from_u64(1);
        let parts = ["}", "{\"a\":1},", "é", "è", "\n", "\"", "👩‍🏫", "{\"a\":2},"];
        for _ in 0..300 {
            let mut pieces: Vec<&str> = Vec::new();
            let (mut old, mut edits) = (String::new(), String::new());
            for _ in 0..20 {
                for _ in 0..random.random_range(0..6) {
                    let start = random.random_range(0..=pieces.len());
                    let end = random.random_range(start..=pieces.len().min(start + 2));
                    let added: Vec<&str> = parts.sample(&mut random, 3).copied().collect();
                    pieces.splice(start..end, added[..random.random_range(0..=3)].iter().copied());
                }
                let new = pieces.concat();
                edits += &edits_between(&old, &new);
                assert_eq!(edited("", &edits).as_ref(), Some(&new));
                old = new;
            }
        }
    }

    #[test]
    fn damaged_edits_are_refused() {
        for edits in ["{", "[0,9,\"\"]", "[1,0,\"\"]", "[2,18446744073709551615,\"\"]"] {
            assert_eq!(edited("é", edits), None, "{edits}");
        }
    }
}
