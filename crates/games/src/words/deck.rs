//! The order in which a round's words are dealt.

use std::collections::HashMap;

use parlour_words::{Term, WordList};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::Value;

use crate::context::Random;
use crate::registry::GameId;
use crate::room::{Plan, RecentWords};

use super::Words;

/// The words of one round, in the room's own secret order.
pub(crate) struct Deck<'a> {
    pub(crate) words: &'a Words,
    /// The one in `words`, or the game's own if there is none.
    pub(crate) list: &'a WordList,
    pub(crate) plan: &'a Plan,
    pub(crate) seed: u64,
    /// How many rounds of this game the room has played.
    pub(crate) rounds_played: usize,
    pub(crate) recent: &'a RecentWords,
}

/// One word of a deck.
#[derive(Clone, Copy)]
pub(crate) struct DeckWord<'a> {
    list: &'a WordList,
    /// Its place in the list.
    pub(crate) index: usize,
    pub(crate) letters: &'a str,
}

impl<'a> DeckWord<'a> {
    /// The entry as its author wrote it.
    pub(crate) fn text(&self) -> &'a str {
        &self.list.entries()[self.index].word
    }

    /// Whether it has a meaning that does not give it away.
    pub(crate) fn has_clue(&self) -> bool {
        self.term().clue_to_show(self.list.language()).is_some()
    }

    pub(crate) fn term(&self) -> Term {
        self.list.term(self.index)
    }
}

/// The words of a list, in the list's order.
pub(crate) fn words_of(list: &WordList) -> impl Iterator<Item = DeckWord<'_>> {
    list.letters()
        .iter()
        .enumerate()
        .map(move |(index, letters)| DeckWord { list, index, letters })
}

impl<'a> Deck<'a> {
    /// At least `count` of the cards whose letters suit the game, if there are so many. Those that the room has just
    /// played are left out, or come last. Each round starts `count` cards further on.
    pub(crate) fn cards(&self, count: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        self.cards_in_steps(count, count, suits)
    }

    /// The same, for a game that chooses its `count` among the first `step`.
    pub(crate) fn cards_in_steps(
        &self,
        step: usize,
        count: usize,
        suits: impl Fn(&DeckWord) -> bool,
    ) -> Vec<DeckWord<'a>> {
        let cards = self.cards_from(self.rounds_played.wrapping_mul(step), suits);
        self.without_recent(cards, count, |_| true)
    }

    /// The same, for a game that deals each seat a word of its own. A word that one seat has had is still new to
    /// the others, so only those of other games are left out. Each round starts one card further on.
    pub(crate) fn cards_for_seats(&self, count: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        let cards = self.cards_from(self.rounds_played, suits);
        self.without_recent(cards, count, |game| game != self.plan.game)
    }

    fn cards_from(&self, first: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        let mut cards: Vec<DeckWord> = self.cards_to_deal().filter(suits).collect();
        cards.shuffle(&mut Random::seed_from_u64(self.seed));
        let first = first.checked_rem(cards.len()).unwrap_or(0);
        cards.rotate_left(first);
        cards
    }

    fn without_recent(
        &self,
        mut cards: Vec<DeckWord<'a>>,
        count: usize,
        counts: impl Fn(GameId) -> bool,
    ) -> Vec<DeckWord<'a>> {
        let recent = self.recent.words().filter(|&(_, game, _)| counts(game));
        let rounds: HashMap<&str, usize> = recent.map(|(word, _, round)| (word, round)).collect();
        if !rounds.is_empty() {
            cards.sort_by_cached_key(|card| rounds.get(card.text()));
            let fresh = cards.partition_point(|card| !rounds.contains_key(card.text()));
            cards.truncate(fresh.max(count));
        }
        cards
    }

    /// Homework deals what is not done yet. Once it is finished, all its words are there to practise on.
    fn cards_to_deal(&self) -> impl Iterator<Item = DeckWord<'a>> {
        let deals_all = !matches!(self.words, Words::Homework(_)) || self.is_finished_homework();
        words_of(self.list).filter(move |card| deals_all || self.is_to_do(card))
    }

    fn is_to_do(&self, card: &DeckWord) -> bool {
        let Words::Homework(homework) = self.words else { return false };
        !homework.done.contains(card.text()) && self.plan.game.suits_homework(card, &self.plan.options)
    }

    pub(crate) fn is_finished_homework(&self) -> bool {
        matches!(self.words, Words::Homework(_)) && !words_of(self.list).any(|card| self.is_to_do(&card))
    }

    /// A card's word, for a game in which the player gives the word for a meaning.
    pub(crate) fn term_to_ask(&self, card: &DeckWord) -> Term {
        if self.is_built_in() {
            card.term()
        } else {
            self.list.term_with_synonyms(card.index)
        }
    }

    /// A number that starts anywhere and goes up by one each round, for a game with a sequence of its own.
    pub(crate) fn position(&self) -> usize {
        usize::from(self.seed as u16) + self.rounds_played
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
        matches!(self.words, Words::List(_) | Words::Homework(_) | Words::Practice(..))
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
