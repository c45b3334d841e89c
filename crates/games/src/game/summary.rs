//! How a round went for one seat.

use parlour_messages::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a round went for one seat.
// Facts and badges are stored by the ids of their messages, which must therefore never change.
#[derive(Clone, Debug, Default, Hash, Serialize, ToSchema)]
pub struct Summary {
    pub won: bool,
    pub seconds: i64,
    pub words: Vec<WordRecord>,
    pub facts: Vec<Fact>,
    #[schema(value_type = Vec<String>)]
    pub badges: Vec<Message>,
}

/// A word that a seat was set.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
pub struct WordRecord {
    pub word: String,
    pub solved: bool,
}

/// A figure for the results, such as lives used.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Fact {
    #[schema(value_type = String)]
    pub label: Message,
    pub value: i64,
}

impl Summary {
    pub(crate) fn add_word(&mut self, word: &str, solved: bool) {
        self.words.push(WordRecord { word: word.to_owned(), solved });
    }

    pub(crate) fn add_fact(&mut self, label: Message, value: impl TryInto<i64>) {
        self.facts.push(Fact { label, value: value.try_into().unwrap_or(i64::MAX) });
    }

    /// For a seat that never moved. Whatever happened on its board was the others' work.
    pub(crate) fn drop_credit(&mut self) {
        self.won = false;
        self.words.retain(|record| !record.solved);
        self.facts.retain(|fact| fact.value == 0);
        self.badges.clear();
    }

    pub(crate) fn add_badge_if(&mut self, is_earned: bool, badge: Message) {
        if is_earned {
            self.badges.push(badge);
        }
    }
}
