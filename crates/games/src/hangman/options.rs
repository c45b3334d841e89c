//! Hangman's options, as the rules read them.

use serde::{Deserialize, Serialize};

pub(super) const USUAL_LIVES: u32 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Options {
    /// `None` is unlimited.
    pub(super) lives: Option<u32>,
    pub(super) word_length: Option<usize>,
    pub(super) word_count: usize,
    pub(super) boards: Boards,
    pub(super) turns: Turns,
    pub(super) turn_seconds: Option<i64>,
    pub(super) game_seconds: Option<i64>,
    pub(super) picture: Picture,
    pub(super) clue: bool,
    pub(super) full_guesses: bool,
    pub(super) cheats: bool,
}

/// Who guesses which word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Boards {
    OwnWord,
    SameWord,
    Shared,
    /// One player sets a word, and the others share a board.
    Setter,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Turns {
    InTurn,
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Picture {
    Gallows,
    Balloons,
}

impl Options {
    pub(super) fn is_run(&self) -> bool {
        self.word_count > 1
    }

    pub(super) fn restyle(&mut self, options: &crate::options::Options) {
        if let Ok(new) = Self::deserialize(crate::json::encode(options)) {
            self.picture = new.picture;
        }
    }
}
