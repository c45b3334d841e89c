//! Where a round's words come from.

mod categories;
mod deck;

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use parlour_words::{Accents, WordList};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::ids::{HomeworkId, ListId};

pub(crate) use categories::{OWN_LIST, THEMES, category_for, category_named, pictured_category, random_category};
pub use categories::{category_name, category_with_id};
pub(crate) use deck::{Deck, DeckWord, RecentWord, words_of};

/// What the player has to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    #[default]
    Word,
    Meaning,
}

/// What to fetch before a round can be set up.
#[derive(Clone, Debug, PartialEq)]
pub enum WordSource<'a> {
    BuiltIn,
    Category { id: &'a str },
    List { id: ListId },
    Homework { id: &'a HomeworkId },
    Daily,
    Practice(&'a Practice),
}

/// Which of a player's words a room practises.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    /// Any that are due.
    Due,
    /// The words of this list that are due, or that the player has never met.
    List(ListId),
}

/// What was fetched from a [`WordSource`].
#[derive(Clone)]
pub enum Words {
    BuiltIn,
    Category(Arc<WordList>),
    List(Arc<WordList>),
    /// A list in a class's lesson.
    Lesson(Arc<WordList>, Past),
    /// A teacher's list. The room's host is a pupil, who must not read it.
    Homework(HomeworkWords),
    Practice(PracticeWords),
    Daily {
        day: Date,
        puzzle: Value,
    },
}

#[derive(Clone)]
pub struct HomeworkWords {
    pub list: Arc<WordList>,
    /// The words that the pupil has solved, as the list writes them.
    pub done: HashSet<String>,
    pub past: Past,
    /// In a test, in per cent of the usual.
    pub extra_time: u8,
}

/// A player's due words.
#[derive(Clone)]
pub struct PracticeWords {
    pub list: Arc<WordList>,
    /// How their class has judged accents in them.
    pub accents: Accents,
    pub direction: Direction,
    /// Whether their latest work was done without a keyboard.
    pub is_untyped: bool,
    pub past: Past,
}

/// What the log says of a round's words, each as its list writes it.
#[derive(Clone, Default)]
pub struct Past {
    /// Those that the pupil has given before, and need not be taught.
    pub familiar: HashSet<(String, Direction)>,
    /// A word, and a wrong answer that the class has given for it. The commonest comes first.
    pub confusions: Vec<(String, String)>,
}

impl HomeworkWords {
    /// For a pupil who has done nothing yet.
    pub fn new(list: Arc<WordList>) -> Self {
        Self { list, done: HashSet::new(), past: Past::default(), extra_time: 0 }
    }
}

impl Words {
    pub(crate) fn past(&self) -> Option<&Past> {
        match self {
            Self::Lesson(_, past)
            | Self::Homework(HomeworkWords { past, .. })
            | Self::Practice(PracticeWords { past, .. }) => Some(past),
            _ => None,
        }
    }

    /// The words with what a class has given for them by mistake.
    pub fn with_confusions(mut self, confusions: Vec<(String, String)>) -> Self {
        match &mut self {
            Self::List(list) => return Self::Lesson(list.clone(), Past { confusions, ..Past::default() }),
            Self::Homework(HomeworkWords { past, .. }) | Self::Practice(PracticeWords { past, .. }) => {
                past.confusions = confusions;
            }
            _ => {}
        }
        self
    }

    pub fn list(&self) -> Option<&WordList> {
        match self {
            Self::Category(list)
            | Self::List(list)
            | Self::Lesson(list, _)
            | Self::Practice(PracticeWords { list, .. })
            | Self::Homework(HomeworkWords { list, .. }) => Some(list),
            Self::BuiltIn | Self::Daily { .. } => None,
        }
    }
}

/// A round holds its words, and is stored with every move. The next round goes on with the rest.
pub(crate) const MAX_WORDS_IN_ROUND: usize = 500;
