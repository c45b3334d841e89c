//! The words that a round asked for, to be shown to all at its end.

use parlour_words::{Language, Term};
use serde::Serialize;
use utoipa::ToSchema;

use crate::screen::{Clue, voice_of};

#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Answer {
    pub word: String,
    pub meaning: Option<String>,
    /// For drawing it, with its picture and its other meanings.
    #[serde(skip)]
    pub clue: Clue,
    /// The path of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voice: Option<String>,
    #[schema(value_type = String)]
    pub language: Language,
    /// The entry as its author wrote it, which is how a summary names it.
    #[serde(skip)]
    pub(crate) entry: String,
    /// How many players solved it.
    pub solved_by: usize,
}

impl Answer {
    pub(crate) fn new(term: &Term, language: Language) -> Self {
        let entry = term.text().to_owned();
        Self {
            word: term.word.clone(),
            meaning: term.clue.clone(),
            clue: Clue::in_full(term),
            voice: voice_of(term),
            language,
            entry,
            solved_by: 0,
        }
    }
}
