//! How a round went for one seat.

use parlour_messages::{Locale, Message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a round went for one seat.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize, ToSchema)]
pub struct Summary {
    pub won: bool,
    pub seconds: i64,
    pub words: Vec<WordRecord>,
    pub facts: Vec<Fact>,
    pub badges: Vec<String>,
    /// The facts and badges, for any language.
    #[serde(skip)]
    pub notes: Notes,
}

/// A word that a seat was set.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
pub struct WordRecord {
    pub word: String,
    pub solved: bool,
}

/// A figure for the results, such as lives used.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
pub struct Fact {
    pub label: String,
    pub value: i64,
}

/// These messages are stored by their ids, which must therefore never change.
#[derive(Clone, Debug, Default, Hash)]
pub struct Notes {
    /// Each label has an `.inline` form, for the middle of a line.
    pub facts: Vec<(Message, i64)>,
    pub badges: Vec<Message>,
}

impl Summary {
    pub(crate) fn add_word(&mut self, word: &str, solved: bool) {
        self.words.push(WordRecord { word: word.to_owned(), solved });
    }

    pub(crate) fn add_fact(&mut self, label: Message, value: impl TryInto<i64>) {
        let value = value.try_into().unwrap_or(i64::MAX);
        self.facts.push(Fact { label: label.to_string(), value });
        self.notes.facts.push((label, value));
    }

    pub(crate) fn add_badge(&mut self, badge: Message) {
        self.badges.push(badge.to_string());
        self.notes.badges.push(badge);
    }

    /// Puts `facts` and `badges` into a reader's language, for the API.
    pub fn word_in(&mut self, locale: Locale) {
        if locale == Locale::ENGLISH {
            return;
        }
        for (fact, (label, _)) in self.facts.iter_mut().zip(&self.notes.facts) {
            fact.label = locale.data(label);
        }
        for (text, badge) in self.badges.iter_mut().zip(&self.notes.badges) {
            *text = locale.data(badge);
        }
    }

    pub(crate) fn clear_badges(&mut self) {
        self.badges.clear();
        self.notes.badges.clear();
    }

    pub(crate) fn add_badge_if(&mut self, is_earned: bool, badge: Message) {
        if is_earned {
            self.add_badge(badge);
        }
    }
}
