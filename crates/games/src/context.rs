//! What the outside world lends to the rules, and what they hand back.

use std::sync::Arc;

use parlour_words::{Entry, Lexicon, WordList};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::game::{Millis, PlayerId, Seat};
use crate::options::Mode;
use crate::refusal::Refusal;

/// Seeded by the caller, and strong enough that past puzzles do not betray the next.
pub type Random = rand::rngs::ChaCha12Rng;

/// What a room is lent while it takes one input.
#[non_exhaustive]
pub struct Context<'a> {
    pub now: Millis,
    pub random: &'a mut Random,
    pub lexicon: &'a Lexicon,
    /// What must be stored together with the room.
    pub effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    pub fn new(now: Millis, random: &'a mut Random, lexicon: &'a Lexicon) -> Self {
        Self { now, random, lexicon, effects: Vec::new() }
    }
}

/// Something that outlives the room's own row.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// The room now knows this player, as a member or a host.
    Seated(PlayerId),
    /// The player has been shown the puzzle of this day, in this round.
    DailyAttempt {
        player: PlayerId,
        day: String,
        round: String,
    },
    Tally {
        player: PlayerId,
        name: String,
    },
    /// The round is over, and the room has its results.
    Finished,
}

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

/// What a game is lent while it takes one move or event.
pub(crate) struct MoveContext<'a> {
    pub(crate) now: Millis,
    pub(crate) random: &'a mut Random,
    pub(crate) lexicon: &'a Lexicon,
    /// Counters to raise, for the seat's player and for everyone.
    pub(crate) tallies: Vec<(Seat, String)>,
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
        puzzle.map_err(|_| Refusal::rule("no_daily", "Today's puzzle was made by another release of Parlour."))
    }
}
