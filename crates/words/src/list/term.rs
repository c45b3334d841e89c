//! An entry, as it was written and as it is played.

use serde::{Deserialize, Serialize};

use super::extras::Extras;
use super::{answers, clue};
use crate::letters::Language;
use crate::media::Picture;

/// Stays with a saved entry through its corrections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EntryId(pub i64);

/// A word as it is spelled, and what it means.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// `None` for one that is built in, or not saved yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<EntryId>,
    pub word: String,
    pub clue: Option<String>,
}

impl Entry {
    pub fn new(word: impl Into<String>, clue: Option<String>) -> Self {
        Self { id: None, word: word.into(), clue }
    }

    /// Whether one answer is so short that it may be an ending or a last word, which was taken for a whole answer.
    pub(crate) fn has_doubtful_answer(&self, language: Language) -> bool {
        if !self.word.contains(['/', '|']) {
            return false;
        }
        let lengths: Vec<usize> =
            answers::read(&self.word, language).iter().map(|answer| answer.chars().count()).collect();
        lengths.iter().any(|&short| lengths.iter().any(|&long| short * 2 <= long))
    }

    /// Whether nothing is left of the clue once the answer is blanked, as with "table" for "la table".
    pub(crate) fn has_clue_that_is_its_answer(&self, language: Language) -> bool {
        // A long clue has more to say, and most are passed over here for speed.
        let Some(clue) = self.clue.as_ref().filter(|clue| clue.len() <= self.word.len() * 2 + 8) else { return false };
        let mut other_answers = answers::read(&self.word, language);
        let word = other_answers.remove(0);
        Term { word, other_answers, clue: Some(clue.clone()), ..Term::default() }
            .clue_to_show(language)
            .is_none()
    }
}

/// What a list may say of an entry, beyond its word and its meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// The answers that the author gave, in place of those that would be read from the word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// Such as a pronunciation. It is shown with the answer, since it may give that away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

/// An entry, with all that a game needs to play it apart from its list. A stored [`Entry`] reads as one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Term {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<EntryId>,
    /// The form that goes on tiles.
    pub word: String,
    pub clue: Option<String>,
    /// The entry as its author wrote it, if that is not `word`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) other_answers: Vec<String>,
    /// The answers of the list's other entries that mean the same, or that sound the same where it is only heard.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) synonyms: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

impl Term {
    pub fn new(word: String) -> Self {
        Self { word, ..Self::default() }
    }

    /// Whether the two are alike in all that their entries say. The rest of a list decides the synonyms.
    pub fn says_the_same(&self, other: &Self) -> bool {
        (self.text(), &self.clue, &self.note, &self.extras) == (other.text(), &other.clue, &other.note, &other.extras)
            && self.answers().eq(other.answers())
    }

    /// Takes on all that the entry now says, and keeps the synonyms.
    pub fn correct_to(&mut self, corrected: &Self) {
        *self = Self { synonyms: std::mem::take(&mut self.synonyms), ..corrected.clone() };
    }

    /// The entry as its author wrote it, by which reports know it.
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or(&self.word)
    }

    pub fn answers(&self) -> impl Iterator<Item = &str> + Clone {
        [&self.word].into_iter().chain(&self.other_answers).map(String::as_str)
    }

    pub fn has_answer(&self, letters: &str, language: Language) -> bool {
        self.answers().any(|answer| Language::same_word(&language.letters(answer), letters))
    }

    /// The other entry's word, if that is what `letters` spell.
    pub fn synonym(&self, letters: &str, language: Language) -> Option<&str> {
        let mut synonyms = self.synonyms.iter().map(String::as_str);
        synonyms.find(|synonym| Language::same_word(&language.letters(synonym), letters))
    }

    pub fn synonyms(&self) -> &[String] {
        &self.synonyms
    }

    /// The clue with its answers blanked, unless that leaves nothing of it.
    pub fn clue_to_show(&self, language: Language) -> Option<String> {
        self.without_answers(self.clue.as_ref()?, language)
    }

    /// One of its meanings with its answers blanked, unless that leaves nothing of it.
    pub fn without_answers(&self, meaning: &str, language: Language) -> Option<String> {
        let bare = self.answers().filter_map(|answer| language.without_article(answer));
        let blanked = clue::blank(meaning, self.answers().chain(bare), language);
        (!clue::is_empty(&blanked)).then_some(blanked)
    }

    /// Whether it can be asked for, by a picture or by a meaning that does not give it away.
    pub fn has_clue(&self, language: Language) -> bool {
        self.extras.picture.is_some() || self.clue_to_show(language).is_some()
    }

    /// Its own, or else that of a meaning that is one emoji.
    pub fn picture(&self) -> Option<Picture> {
        let of_meaning = || Picture::all_in(self.clue.as_ref()?).filter(|all| all.len() == 1)?.pop();
        self.extras.picture.clone().or_else(of_meaning)
    }

    /// What there is to learn beside the word, once that is known: its other forms, and its note.
    pub fn footnote(&self) -> Option<String> {
        let parts: Vec<&str> = self.text.iter().chain(&self.note).map(String::as_str).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }
}
