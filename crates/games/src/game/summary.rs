//! How a round went for one seat.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a round went for one seat.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Summary {
    pub won: bool,
    pub seconds: i64,
    pub words: Vec<WordRecord>,
    pub facts: Vec<Fact>,
    pub badges: Vec<String>,
}

/// A word that a seat was set.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct WordRecord {
    pub word: String,
    pub solved: bool,
}

/// A figure for the results, such as lives used.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Fact {
    pub label: String,
    pub value: i64,
}

impl Summary {
    pub(crate) fn word(mut self, word: &str, solved: bool) -> Self {
        self.words.push(WordRecord { word: word.to_owned(), solved });
        self
    }

    pub(crate) fn fact(mut self, label: &str, value: impl TryInto<i64>) -> Self {
        self.facts.push(Fact { label: label.to_owned(), value: value.try_into().unwrap_or(i64::MAX) });
        self
    }

    pub(crate) fn badge(mut self, name: &str, earned: bool) -> Self {
        self.badges.extend(earned.then(|| name.to_owned()));
        self
    }
}
