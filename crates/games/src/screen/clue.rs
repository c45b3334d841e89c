//! What a word is asked by, as a view holds it.

use std::collections::BTreeMap;

use parlour_words::{FileId, Language, Picture, Term, everyday_picture};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, Default, Hash, PartialEq, Serialize, ToSchema)]
pub struct Clue {
    /// What the word means.
    #[serde(rename = "clue")]
    pub text: Option<String>,
    /// A path, to put after the server's address and any base path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// What it means in other languages, by their tags.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = BTreeMap<String, String>)]
    pub meanings: BTreeMap<Language, String>,
    /// Stands for the picture in a terminal.
    #[serde(skip)]
    pub(super) emoji: Option<String>,
}

impl Clue {
    /// For a word that is on view.
    pub fn in_full(term: &Term) -> Self {
        let picture = term.picture();
        Self {
            text: term.clue.clone(),
            picture: picture.as_ref().map(Picture::path),
            meanings: term.extras.meanings.clone(),
            emoji: picture.as_ref().and_then(Picture::emoji).map(str::to_owned),
        }
    }

    /// With the word blanked wherever it stands in a meaning.
    pub fn to_ask(term: &Term, language: Language) -> Self {
        let blanked = |(&own, meaning): (&Language, &String)| Some((own, term.without_answers(meaning, language)?));
        let meanings = term.extras.meanings.iter().filter_map(blanked).collect();
        Self { text: term.clue_to_show(language), meanings, ..Self::in_full(term) }
    }

    /// With the word's picture if it is for a child, who gets that where others get none.
    pub(crate) fn pictured_if(self, is_child: bool, term: &Term) -> Self {
        let picture = || term.picture().or_else(|| everyday_picture(&term.word, term.clue.as_deref()));
        match is_child.then(picture).flatten() {
            Some(picture) => Self { picture: Some(picture.path()), emoji: picture.emoji().map(str::to_owned), ..self },
            None => self,
        }
    }

    pub(crate) fn of_text(text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_none() && self.picture.is_none()
    }
}

/// The path of the term's recording.
pub fn voice_of(term: &Term) -> Option<String> {
    term.extras.voice.as_ref().map(FileId::path)
}
