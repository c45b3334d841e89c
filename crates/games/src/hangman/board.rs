//! One word being guessed, by one seat or by all.

use std::collections::BTreeSet;

use parlour_words::keys_of;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use crate::ids::Seat;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Board {
    /// In order.
    #[serde(serialize_with = "as_arrays")]
    pub(super) tries: Vec<Try>,
    /// Lives lost.
    pub(super) misses: u32,
    pub(super) solved: bool,
}

/// One thing that happened on a board.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = HangmanLast)]
pub(super) struct Try {
    #[schema(inline)]
    pub(super) code: Outcome,
    /// The letter or word. Empty for a timeout, a misfit, and somebody else's wrong word.
    pub(super) text: String,
    pub(super) seat: Seat,
}

/// With their fields' names, tries would be most of a large room. Serde reads a struct from either form.
fn as_arrays<S: Serializer>(tries: &[Try], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tries.iter().map(|Try { code, text, seat }| (code, text, seat)))
}

/// `miss`, `cheat` and `timeout` each cost a life. `synonym` is another word of the list that has the same meaning, and
/// costs nothing. Where answers are recorded, `misfit` is a word that cannot be the answer. It costs no life, and
/// counts as a try.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Hit,
    Miss,
    Cheat,
    Timeout,
    Synonym,
    Misfit,
}

impl Try {
    pub(super) fn is_mistake(&self) -> bool {
        matches!(self.code, Outcome::Miss | Outcome::Cheat | Outcome::Misfit)
    }

    pub(super) fn costs_a_life(&self) -> bool {
        matches!(self.code, Outcome::Miss | Outcome::Cheat | Outcome::Timeout)
    }

    pub(super) fn letter(&self) -> Option<char> {
        // A Korean syllable is one character, and yet a whole word.
        self.text
            .parse()
            .ok()
            .filter(|key: &char| key.is_ascii() || keys_of(&self.text) == self.text)
    }
}

impl Board {
    /// Those who uncovered any of the word, if it is solved.
    pub(super) fn solvers(&self) -> Vec<Seat> {
        let finds = self
            .tries
            .iter()
            .filter(|tried| self.solved && matches!(tried.code, Outcome::Hit | Outcome::Cheat));
        BTreeSet::from_iter(finds.map(|tried| tried.seat)).into_iter().collect()
    }

    pub(super) fn has_tried(&self, text: &str) -> bool {
        self.tries.iter().any(|tried| tried.text == text)
    }

    pub(super) fn shows(&self, letter: char) -> bool {
        let is_letter = |tried: &Try| tried.text.starts_with(letter) && tried.letter().is_some();
        self.solved || self.tries.iter().any(is_letter)
    }

    pub(super) fn hidden<'a>(&'a self, word: &'a str) -> impl Iterator<Item = char> + 'a {
        word.chars().filter(|&letter| !self.shows(letter))
    }

    /// Records a try at `word`, given as its keys, and returns how many positions it revealed.
    pub(super) fn record(&mut self, tried: Try, word: &str) -> usize {
        let before = self.hidden(word).count();
        self.misses += u32::from(tried.costs_a_life());
        self.solved = tried.code == Outcome::Hit && tried.letter().is_none();
        self.tries.push(tried);
        let after = self.hidden(word).count();
        self.solved = after == 0;
        before - after
    }

    pub(super) fn lives_left(&self, lives: Option<u32>) -> Option<u32> {
        lives.map(|lives| lives.saturating_sub(self.misses))
    }
}
