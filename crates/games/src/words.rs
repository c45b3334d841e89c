//! Where a round's words come from, and the order in which they are dealt.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parlour_messages::{Argument, Message, message};
use parlour_words::{Accents, Language, Term, WordList, categories, category};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::context::Random;
use crate::registry::GameId;
use crate::room::{Plan, RecentWords};

/// What stands for the category of a game on one of the built-in themes.
pub(crate) const THEMES: &str = "themes";
/// The same for a game on somebody's own list. It is not ranked, since a list can be made to score anything.
pub(crate) const OWN_LIST: &str = "own_list";

/// What to fetch before a round can be set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordSource<'a> {
    BuiltIn,
    Category { id: &'a str },
    List { id: &'a str },
    Homework { id: &'a str },
    Daily,
    Practice(&'a Practice),
}

/// Which of a player's words a room practises.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    /// Any that are due.
    Due,
    /// Those of this list that are due, or that the player has never met.
    List(String),
}

/// What was fetched from a [`WordSource`].
#[derive(Clone)]
pub enum Words {
    BuiltIn,
    Category(Arc<WordList>),
    List(Arc<WordList>),
    /// A teacher's list. The room's host is a pupil, who must not read it.
    Homework(HomeworkWords),
    /// A pupil's due words, and how their class has judged accents in them.
    Practice(Arc<WordList>, Accents),
    Daily {
        day: String,
        puzzle: Value,
    },
}

#[derive(Clone)]
pub struct HomeworkWords {
    pub list: Arc<WordList>,
    /// The words that the pupil has solved, as the list writes them.
    pub done: HashSet<String>,
}

impl HomeworkWords {
    /// For a pupil who has done nothing yet.
    pub fn new(list: Arc<WordList>) -> Self {
        Self { list, done: HashSet::new() }
    }
}

impl Words {
    pub(crate) fn list(&self) -> Option<&WordList> {
        match self {
            Self::Category(list)
            | Self::List(list)
            | Self::Practice(list, _)
            | Self::Homework(HomeworkWords { list, .. }) => Some(list),
            Self::BuiltIn | Self::Daily { .. } => None,
        }
    }
}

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

    /// Whether it has a meaning that does not give it away.
    pub(crate) fn has_clue(&self) -> bool {
        self.term().clue_to_show(self.list.language()).is_some()
    }

    pub(crate) fn term(&self) -> Term {
        self.list.term(self.index)
    }
}

/// What a reader calls a category. `name` is its own, which stands unless the category is built in.
pub fn category_name(id: &str, name: &str) -> Message {
    let is_foreign = category(id).is_some_and(|list| list.language() != Language::ENGLISH);
    let topic = id.split_once('_').filter(|_| is_foreign).map_or(id, |(_, topic)| topic);
    message!("category-name", id = Argument::Code(topic.to_owned()), name)
}

/// The same, where only its name is at hand.
pub(crate) fn category_named(name: &str, language: Language) -> Message {
    let built_in = language.categories().iter().find(|(_, list)| list.name() == name);
    category_name(built_in.map_or("", |(id, _)| id), name)
}

/// The same, where only its id is.
pub fn category_with_id(id: &str) -> Message {
    match id {
        THEMES => message!("word-chain-themes"),
        OWN_LIST => message!("word-chain-own-list"),
        _ => category_name(id, &id.replace('_', " ")),
    }
}

pub(crate) fn random_category(random: &mut Random) -> &'static WordList {
    categories().values().choose(random).expect("there are built-in categories")
}

/// The words of a list, in the list's order.
pub(crate) fn cards_of(list: &WordList) -> impl Iterator<Item = Card<'_>> {
    list.letters()
        .iter()
        .enumerate()
        .map(move |(index, letters)| Card { list, index, letters })
}

impl<'a> Deck<'a> {
    /// At least `count` of the cards whose letters suit the game, if there are so many. Those that the room has just
    /// played are left out, or come last. Each round starts `count` cards further on.
    pub(crate) fn cards(&self, count: usize, suits: impl Fn(&Card) -> bool) -> Vec<Card<'a>> {
        self.cards_in_steps(count, count, suits)
    }

    /// The same, for a game that chooses its `count` among the first `step`.
    pub(crate) fn cards_in_steps(&self, step: usize, count: usize, suits: impl Fn(&Card) -> bool) -> Vec<Card<'a>> {
        let cards = self.cards_from(self.rounds_played.wrapping_mul(step), suits);
        self.without_recent(cards, count, |_| true)
    }

    /// The same, for a game that deals each seat a word of its own. A word that one seat has had is still new to
    /// the others, so only those of other games are left out. Each round starts one card further on.
    pub(crate) fn cards_for_seats(&self, count: usize, suits: impl Fn(&Card) -> bool) -> Vec<Card<'a>> {
        let cards = self.cards_from(self.rounds_played, suits);
        self.without_recent(cards, count, |game| game != self.plan.game)
    }

    fn cards_from(&self, first: usize, suits: impl Fn(&Card) -> bool) -> Vec<Card<'a>> {
        let mut cards: Vec<Card> = self.cards_to_deal().filter(suits).collect();
        cards.shuffle(&mut Random::seed_from_u64(self.seed));
        let first = first.checked_rem(cards.len()).unwrap_or(0);
        cards.rotate_left(first);
        cards
    }

    fn without_recent(&self, mut cards: Vec<Card<'a>>, count: usize, counts: impl Fn(GameId) -> bool) -> Vec<Card<'a>> {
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
    fn cards_to_deal(&self) -> impl Iterator<Item = Card<'a>> {
        let deals_all = !matches!(self.words, Words::Homework(_)) || self.is_finished_homework();
        cards_of(self.list).filter(move |card| deals_all || self.is_to_do(card))
    }

    fn is_to_do(&self, card: &Card) -> bool {
        let Words::Homework(homework) = self.words else { return false };
        !homework.done.contains(card.text()) && self.plan.game.suits_homework(card, &self.plan.options)
    }

    pub(crate) fn is_finished_homework(&self) -> bool {
        matches!(self.words, Words::Homework(_)) && !cards_of(self.list).any(|card| self.is_to_do(&card))
    }

    /// A card's word, for a game in which the player gives the word for a meaning.
    pub(crate) fn term_to_ask(&self, card: &Card) -> Term {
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
