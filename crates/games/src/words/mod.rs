//! Where a round's words come from.

mod categories;
mod deck;

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use parlour_words::{Accents, WordList};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ids::{HomeworkId, ListId};

pub(crate) use categories::{OWN_LIST, THEMES, category_named, random_category};
pub use categories::{category_name, category_with_id};
pub(crate) use deck::{Deck, DeckWord, RecentWord, words_of};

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
    /// A teacher's list. The room's host is a pupil, who must not read it.
    Homework(HomeworkWords),
    /// A pupil's due words, and how their class has judged accents in them.
    Practice(Arc<WordList>, Accents),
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
