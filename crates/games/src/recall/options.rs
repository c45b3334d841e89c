//! Recall's options, as its rules read them.

use parlour_words::Accents;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) word_count: Option<usize>,
    pub(super) ask: Ask,
    pub(super) direction: Directions,
    pub(super) test: bool,
    pub(super) study: bool,
    pub(super) typing: bool,
    pub(super) prompt: Prompt,
    pub(super) accents: Accents,
    pub(super) game_seconds: Option<i64>,
}

/// The policy that picks each question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ask {
    #[default]
    Type,
    Choose,
    Ladder,
    Cards,
    Pairs,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Directions {
    Word,
    Meaning,
    /// Every other word is asked for its meaning.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Prompt {
    Meaning,
    Spoken,
}

impl Options {
    /// A test has one question for each word, so it is either chosen or typed.
    pub(super) fn ask(&self) -> Ask {
        if self.test && self.ask != Ask::Choose { Ask::Type } else { self.ask }
    }

    /// Whether a word that has no meaning is left out.
    pub(super) fn needs_meanings(&self) -> bool {
        self.prompt == Prompt::Meaning || self.direction == Directions::Meaning || self.ask() == Ask::Pairs
    }
}
