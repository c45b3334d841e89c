//! The words that a round asked for, to be shown to all at its end.

use parlour_words::{Language, Term};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Answer {
    pub word: String,
    pub meaning: Option<String>,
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
        Self { word: term.word.clone(), meaning: term.clue.clone(), language, entry, solved_by: 0 }
    }
}
