//! The order in which a round's words are dealt.

use std::collections::HashMap;

use jiff::civil::Date;
use parlour_words::{Term, WordList, everyday_picture};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{HomeworkWords, Words};
use crate::primitives::Random;

/// A word of more letters is hard for a child.
const MAX_EASY_LETTERS: usize = 6;
/// Children are dealt from at least so many words, so that the same few do not keep coming.
const MIN_EASY_WORDS: usize = 12;

/// The words of one round, in the room's own secret order.
pub(crate) struct Deck<'a> {
    pub(crate) words: &'a Words,
    /// The one in `words`, or the game's own if there is none.
    pub(crate) list: &'a WordList,
    /// The id of the category, if it is one.
    pub(crate) category: Option<&'a str>,
    /// Whether a word would be set in a homework of this game.
    pub(crate) suits_homework: &'a dyn Fn(&DeckWord) -> bool,
    /// Whether a child plays. Everybody then gets the easier words, so that scores can be compared.
    pub(crate) is_for_children: bool,
    pub(crate) seed: u64,
    /// How many rounds of this game the room has played.
    pub(crate) rounds_played: usize,
    pub(crate) recent: Vec<RecentWord<'a>>,
}

/// A word that the room has just played.
pub(crate) struct RecentWord<'a> {
    pub(crate) text: &'a str,
    pub(crate) was_in_this_game: bool,
    /// A later round has a higher number.
    pub(crate) round: usize,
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

    /// Whether it has a picture, or a meaning that does not give it away.
    pub(crate) fn has_clue(&self) -> bool {
        self.term().has_clue(self.list.language())
    }

    /// Sorts the easiest first: those that have a picture, and of those the short ones.
    fn hardness(&self) -> (bool, bool) {
        let clue = self.list.entries()[self.index].clue.as_deref();
        let picture = self
            .list
            .details(self.index)
            .extras
            .picture
            .or_else(|| everyday_picture(self.text(), clue));
        (picture.is_none(), self.letters.chars().count() > MAX_EASY_LETTERS)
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

/// The words of a list in a random order, each drawn when it is asked for.
fn shuffled(list: &WordList, mut random: Random) -> impl Iterator<Item = DeckWord<'_>> {
    let letters = list.letters();
    let mut left = Vec::from_iter(0..letters.len() as u32);
    (1..=letters.len()).rev().map(move |count| {
        let index = left.swap_remove(random.random_range(0..count)) as usize;
        DeckWord { list, index, letters: &letters[index] }
    })
}

impl<'a> Deck<'a> {
    /// At least `count` of the words whose letters suit the game, if there are so many. Those that the room has just
    /// played are left out, or come last. Each round starts `count` words further on.
    pub(crate) fn draw(&self, count: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        self.draw_in_steps(count, count, suits)
    }

    /// [`Self::draw`], for a game that takes no more than `count`. The built-in words are thousands, so they are
    /// shuffled only as far as that.
    pub(crate) fn draw_only(&self, count: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        if self.is_built_in() && !self.is_for_children {
            let shuffled = shuffled(self.list, Random::seed_from_u64(self.seed));
            let words = Vec::from_iter(shuffled.filter(&suits).skip(self.rounds_played * count).take(count));
            if words.len() == count {
                return words;
            }
        }
        self.draw(count, suits)
    }

    /// [`Self::draw`], for a game that chooses its `count` among the first `step`.
    pub(crate) fn draw_in_steps(
        &self,
        step: usize,
        count: usize,
        suits: impl Fn(&DeckWord) -> bool,
    ) -> Vec<DeckWord<'a>> {
        let words = self.words_from(self.rounds_played.wrapping_mul(step), suits);
        self.without_recent(words, count, |_| true)
    }

    /// [`Self::draw`], for a game that deals each seat a word of its own. A word that one seat has had is still new to
    /// the others, so only those of other games are left out. Each round starts one word further on.
    pub(crate) fn draw_for_seats(&self, count: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        let words = self.words_from(self.rounds_played, suits);
        self.without_recent(words, count, |word| !word.was_in_this_game)
    }

    fn words_from(&self, first: usize, suits: impl Fn(&DeckWord) -> bool) -> Vec<DeckWord<'a>> {
        let mut words: Vec<DeckWord> = self.words_to_deal().filter(suits).collect();
        words.shuffle(&mut Random::seed_from_u64(self.seed));
        let mut in_use = words.len();
        if self.is_for_children {
            words.sort_by_cached_key(DeckWord::hardness);
            let easiest = words.first().map(DeckWord::hardness);
            in_use = words
                .partition_point(|word| Some(word.hardness()) == easiest)
                .max(MIN_EASY_WORDS)
                .min(in_use);
        }
        words[..in_use].rotate_left(first.checked_rem(in_use).unwrap_or(0));
        words
    }

    fn without_recent(
        &self,
        mut words: Vec<DeckWord<'a>>,
        count: usize,
        counts: impl Fn(&RecentWord) -> bool,
    ) -> Vec<DeckWord<'a>> {
        let recent = self.recent.iter().filter(|word| counts(word));
        let rounds: HashMap<&str, usize> = recent.map(|word| (word.text, word.round)).collect();
        if !rounds.is_empty() {
            words.sort_by_cached_key(|word| rounds.get(word.text()));
            let fresh = words.partition_point(|word| !rounds.contains_key(word.text()));
            words.truncate(fresh.max(count));
        }
        words
    }

    /// Homework deals what is not done yet. Once it is finished, all its words are there to practise on.
    fn words_to_deal(&self) -> impl Iterator<Item = DeckWord<'a>> {
        let deals_all = !matches!(self.words, Words::Homework(_)) || self.is_finished_homework();
        words_of(self.list).filter(move |word| deals_all || self.is_to_do(word))
    }

    fn is_to_do(&self, word: &DeckWord) -> bool {
        let Words::Homework(homework) = self.words else { return false };
        !homework.done.contains(word.text()) && (self.suits_homework)(word)
    }

    pub(crate) fn homework(&self) -> Option<&'a HomeworkWords> {
        if let Words::Homework(homework) = self.words { Some(homework) } else { None }
    }

    pub(crate) fn is_finished_homework(&self) -> bool {
        matches!(self.words, Words::Homework(_)) && !words_of(self.list).any(|word| self.is_to_do(&word))
    }

    /// A word's term, for a game in which the player gives the word for a meaning.
    pub(crate) fn term_to_ask(&self, word: &DeckWord) -> Term {
        if self.is_built_in() {
            word.term()
        } else {
            self.list.term_with_synonyms(word.index)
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

    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.words, Words::Practice(_))
    }

    pub(crate) fn is_category(&self) -> bool {
        matches!(self.words, Words::Category(_))
    }

    /// Whether a player or a teacher wrote the list.
    pub(crate) fn is_own_list(&self) -> bool {
        matches!(self.words, Words::List(_) | Words::Lesson(..) | Words::Homework(_) | Words::Practice(_))
    }

    /// Whether the host chose a list, and may be told of words in it that are not dealt.
    pub(crate) fn is_hosts_list(&self) -> bool {
        matches!(self.words, Words::List(_) | Words::Lesson(..))
    }

    /// The date and the puzzle, if the round is the daily one.
    pub(crate) fn daily(&self) -> Option<(Date, &'a Value)> {
        match self.words {
            Words::Daily { day, puzzle } => Some((*day, puzzle)),
            _ => None,
        }
    }
}
