//! Where a round's words come from, and the order in which they are dealt.

use std::sync::Arc;

use parlour_words::{Term, WordList};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::Value;

use crate::context::Random;

/// What to fetch before a round can be set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordSource<'a> {
    BuiltIn,
    Category { id: &'a str },
    List { id: &'a str },
    Homework { id: &'a str },
    Daily,
}

/// What was fetched from a [`WordSource`].
#[derive(Clone)]
pub enum Words {
    BuiltIn,
    Category(Arc<WordList>),
    List(Arc<WordList>),
    /// A teacher's list. The room's host is a pupil, who must not read it.
    Homework(Arc<WordList>),
    Daily {
        day: String,
        puzzle: Value,
    },
}

impl Words {
    pub(crate) fn list(&self) -> Option<&WordList> {
        match self {
            Self::Category(list) | Self::List(list) | Self::Homework(list) => Some(list),
            Self::BuiltIn | Self::Daily { .. } => None,
        }
    }
}

/// The words of one round, in the room's own secret order.
pub(crate) struct Deck<'a> {
    words: &'a Words,
    list: &'a WordList,
    seed: u64,
    /// How many rounds of this game the room has played.
    rounds_played: usize,
}

/// One word of a deck.
#[derive(Clone, Copy)]
pub(crate) struct Card<'a> {
    list: &'a WordList,
    /// Its place in the list.
    pub(crate) index: usize,
    pub(crate) letters: &'a str,
}

impl<'a> Card<'a> {
    /// The entry as its author wrote it.
    pub(crate) fn text(&self) -> &'a str {
        &self.list.entries()[self.index].word
    }

    pub(crate) fn term(&self) -> Term {
        self.list.term(self.index)
    }
}

/// The words of a list, in the list's order.
pub(crate) fn cards_of(list: &WordList) -> impl Iterator<Item = Card<'_>> {
    list.letters()
        .iter()
        .enumerate()
        .map(move |(index, letters)| Card { list, index, letters })
}

impl<'a> Deck<'a> {
    /// `list` is the one in `words`, or the game's own if there is none.
    pub(crate) fn new(words: &'a Words, list: &'a WordList, seed: u64, rounds_played: usize) -> Self {
        Self { words, list, seed, rounds_played }
    }

    /// The cards whose letters suit the game. Each round starts one card further on, so a room goes through
    /// all of them before it repeats one.
    pub(crate) fn cards(&self, suits: impl Fn(&str) -> bool) -> Vec<Card<'a>> {
        self.cards_from(self.rounds_played, suits)
    }

    /// Up to `count` of the cards that suit. Each round takes the next `count`.
    pub(crate) fn draw(&self, count: usize, suits: impl Fn(&str) -> bool) -> Vec<Card<'a>> {
        let mut cards = self.cards_from(self.rounds_played * count, suits);
        cards.truncate(count);
        cards
    }

    fn cards_from(&self, first: usize, suits: impl Fn(&str) -> bool) -> Vec<Card<'a>> {
        let mut cards: Vec<Card> = cards_of(self.list).filter(|card| suits(card.letters)).collect();
        cards.shuffle(&mut Random::seed_from_u64(self.seed));
        let first = first.checked_rem(cards.len()).unwrap_or(0);
        cards.rotate_left(first);
        cards
    }

    /// A card's word, for a game in which the player gives the word for a meaning.
    pub(crate) fn term_to_ask(&self, card: &Card) -> Term {
        if self.is_built_in() {
            card.term()
        } else {
            self.list.term_with_synonyms(card.index)
        }
    }

    /// All the words, for their language, their alphabet and their name.
    pub(crate) fn list(&self) -> &'a WordList {
        self.list
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.words.list().is_none()
    }

    pub(crate) fn is_category(&self) -> bool {
        matches!(self.words, Words::Category(_))
    }

    /// Whether a player or a teacher wrote the list.
    pub(crate) fn is_own_list(&self) -> bool {
        matches!(self.words, Words::List(_) | Words::Homework(_))
    }

    /// Whether the host chose a list, and may be told of words in it that are not dealt.
    pub(crate) fn is_hosts_list(&self) -> bool {
        matches!(self.words, Words::List(_))
    }

    /// The date and the puzzle, if the round is the daily one.
    pub(crate) fn daily(&self) -> Option<(&'a str, &'a Value)> {
        match self.words {
            Words::Daily { day, puzzle } => Some((day, puzzle)),
            _ => None,
        }
    }
}
