//! The words that a round is dealt from.

use std::sync::Arc;

use parlour_words::{Entry, WordList};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::context::Random;
use crate::ids::Seat;
use crate::options::Mode;
use crate::refusal::{CommonRefusal, Refusal};

/// The stored words that a room's options name, fetched by the caller.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Material {
    pub category: Option<Arc<WordList>>,
    pub list: Option<Arc<WordList>>,
    /// The date, and the puzzle that everybody gets on it.
    pub daily: Option<(String, Value)>,
}

impl Material {
    pub(crate) fn words(&self) -> Option<&WordList> {
        self.list.as_deref().or(self.category.as_deref())
    }
}

/// What a game starts from.
pub(crate) struct Deal<'a> {
    pub(crate) mode: Mode,
    pub(crate) seats: &'a [Seat],
    pub(crate) material: &'a Material,
    /// How many rounds of this game the room has started before this one.
    pub(crate) round: usize,
    /// The room's own secret order of any list.
    pub(crate) deck: u64,
}

impl Deal<'_> {
    /// The entries of `list` that suit, shuffled. Each round starts one further along the same order, so a room
    /// goes through all of them before it repeats one.
    pub(crate) fn shuffled<'l>(&self, list: &'l WordList, suits: impl Fn(&Entry, &str) -> bool) -> Vec<&'l Entry> {
        let entries = list.entries().iter().zip(list.letters());
        let mut pool: Vec<&Entry> =
            entries.filter(|(entry, letters)| suits(entry, letters)).map(|pair| pair.0).collect();
        pool.shuffle(&mut Random::seed_from_u64(self.deck));
        let start = self.round.checked_rem(pool.len()).unwrap_or(0);
        pool.rotate_left(start);
        pool
    }

    pub(crate) fn day(&self) -> Option<String> {
        self.material.daily.as_ref().map(|(day, _)| day.clone())
    }

    pub(crate) fn daily<Puzzle: DeserializeOwned>(&self) -> Result<Option<Puzzle>, Refusal> {
        let puzzle = self.material.daily.as_ref().map(|(_, puzzle)| Puzzle::deserialize(puzzle)).transpose();
        puzzle.map_err(|_| CommonRefusal::UnreadableDaily.into())
    }
}
