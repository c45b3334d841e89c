//! The words of somebody's own list that are not on a board, and why.

use parlour_messages::{Message, message};
use parlour_words::{WordList, count_tiles};
use serde::{Deserialize, Serialize};

use super::board::{Board, why_unusable, word_count};
use crate::words::words_of;

const MAX_NAMED: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct LeftOut {
    pub(super) named: Vec<(String, Reason)>,
    /// How many more there are, and the reason for the first of them.
    pub(super) more: Option<(usize, Reason)>,
}

/// In the order in which they are listed: first the words that no board of this size could take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reason {
    OneLetter,
    TooLong,
    SameLetters,
    NoRoom,
    BoardIsFull,
}

impl LeftOut {
    pub(super) fn of(board: &Board, list: &WordList, is_tiled: bool) -> Self {
        let absent = words_of(list)
            .filter(|deck_word| board.words.iter().all(|planted| planted.entry.text() != deck_word.text()));
        let mut words: Vec<(&str, Reason)> = absent
            .map(|deck_word| (deck_word.text(), Reason::of(deck_word.letters, board, is_tiled)))
            .collect();
        words.sort_by_key(|&(_, reason)| reason);
        Self {
            named: words.iter().take(MAX_NAMED).map(|&(word, reason)| (word.to_owned(), reason)).collect(),
            more: words.get(MAX_NAMED).map(|&(_, reason)| (words.len() - MAX_NAMED, reason)),
        }
    }

    /// Each word and its reason. The last row may count the rest.
    pub(super) fn rows(&self, size: usize) -> impl Iterator<Item = (Message, Message)> {
        let named = self.named.iter().map(|(word, reason)| (Message::verbatim(word), *reason));
        let more = self.more.map(|(count, reason)| (message!("word-chain-more-words", count), reason));
        named.chain(more).map(move |(word, reason)| (word, reason.message(size)))
    }
}

impl Reason {
    fn of(letters: &str, board: &Board, is_tiled: bool) -> Self {
        let size = board.size();
        if why_unusable(letters).is_some() {
            Self::OneLetter
        } else if count_tiles(letters) > size * size {
            Self::TooLong
        } else if board.words.iter().any(|planted| planted.letters == letters) {
            Self::SameLetters
        } else if is_tiled || board.words.len() < word_count(size) {
            Self::NoRoom
        } else {
            Self::BoardIsFull
        }
    }

    fn message(self, size: usize) -> Message {
        match self {
            Self::OneLetter => message!("unusable-one-letter"),
            Self::TooLong => message!("word-chain-left-out-too-long", cells = size * size),
            Self::SameLetters => message!("word-chain-left-out-same-letters"),
            Self::NoRoom => message!("word-chain-left-out-no-room"),
            Self::BoardIsFull => message!("word-chain-left-out-board-is-full", count = word_count(size)),
        }
    }
}
