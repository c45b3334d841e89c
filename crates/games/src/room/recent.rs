//! The words that a room has just played, which it deals last.

use serde::{Deserialize, Serialize};

use crate::registry::GameId;
use crate::words::RecentWord;

/// Recent words are stored with every move, so there are only so many.
const MAX_ROUNDS: usize = 10;
const MAX_WORDS: usize = 120;

/// The earliest round first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct RecentWords(Vec<(GameId, Vec<String>)>);

impl RecentWords {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add_round(&mut self, game: GameId, words: impl Iterator<Item = String>) {
        let mut distinct = Vec::new();
        for word in words {
            if distinct.len() < MAX_WORDS && !distinct.contains(&word) {
                distinct.push(word);
            }
        }
        self.0.push((game, distinct));
        while self.0.len() > MAX_ROUNDS || self.0.iter().map(|(_, words)| words.len()).sum::<usize>() > MAX_WORDS {
            self.0.remove(0);
        }
    }

    pub(super) fn for_deck_of(&self, dealt: GameId) -> Vec<RecentWord<'_>> {
        let rounds = self.0.iter().enumerate();
        let words = rounds.flat_map(|(round, (game, words))| {
            words.iter().map(move |text| RecentWord { text, was_in_this_game: *game == dealt, round })
        });
        words.collect()
    }
}
