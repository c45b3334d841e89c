//! What a round shows of who knows which word.

use parlour_words::{Language, Term};
use serde::{Deserialize, Serialize};

/// How a player did on a word. One that they never tried, or that somebody else found, has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// The whole word came from its meaning or its sound alone, at the first try.
    Recalled,
    /// It was solved with its letters on view, a hint or a second try.
    Helped,
    /// It was tried in vain, or given up.
    Missed,
    /// It was solved in a way that shows nothing, such as by copying it from the screen.
    Solved,
}

/// One piece of evidence, with the word that it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The entry as its author wrote it.
    pub word: String,
    pub meaning: Option<String>,
    /// Results that were stored without evidence do not say.
    pub language: Option<Language>,
    /// All that count, with the one for tiles first.
    pub answers: Vec<String>,
    pub evidence: Evidence,
}

impl Mark {
    pub(crate) fn new(term: &Term, language: Language, evidence: Evidence) -> Self {
        Self {
            word: term.text().to_owned(),
            meaning: term.clue.clone(),
            language: Some(language),
            answers: term.answers().map(str::to_owned).collect(),
            evidence,
        }
    }

    /// A mark for a word of which only the spelling is at hand.
    pub fn bare(word: String, evidence: Evidence) -> Self {
        Self { word, meaning: None, language: None, answers: Vec::new(), evidence }
    }
}
