//! A list of words to play with.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::language::Language;
use crate::text::tidy;

const MAX_NAME_LENGTH: usize = 60;

/// A word as it is spelled, and what it means.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Entry {
    pub word: String,
    pub clue: Option<String>,
}

impl Entry {
    /// The clue, with the word blanked wherever it stands in it.
    pub fn clue_to_show(&self) -> Option<String> {
        let word = self.word.to_lowercase();
        let blank = |part: &str| {
            let bare = part.trim_matches(|c: char| !c.is_alphanumeric());
            if bare.to_lowercase() == word {
                part.replace(bare, "…")
            } else {
                part.to_owned()
            }
        };
        Some(self.clue.as_ref()?.split(' ').map(blank).collect::<Vec<_>>().join(" "))
    }
}

/// Named entries in one language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordList {
    name: String,
    language: Language,
    entries: Vec<Entry>,
    /// Every deal reads these, so they are worked out once.
    #[serde(skip)]
    letters: OnceLock<Vec<String>>,
    #[serde(skip)]
    alphabet: OnceLock<String>,
}

impl WordList {
    pub fn new(name: impl Into<String>, language: Language, entries: Vec<Entry>) -> Self {
        Self { name: name.into(), language, entries, letters: OnceLock::new(), alphabet: OnceLock::new() }
    }

    /// The entries of all `lists`, without repeats, under the name and in the language of the first.
    pub fn joined(lists: Vec<WordList>) -> Self {
        let (name, language) = lists.first().map(|first| (first.name.clone(), first.language)).unwrap_or_default();
        let mut entries: Vec<Entry> = lists.into_iter().flat_map(|list| list.entries).collect();
        let mut seen = std::collections::HashSet::new();
        entries.retain(|entry| seen.insert(language.lowercase(&entry.word)));
        Self::new(name, language, entries)
    }

    /// The list under another name, unless that is blank. A long name is cut short.
    pub fn named(self, name: &str) -> Self {
        let name: String = tidy(name).chars().take(MAX_NAME_LENGTH).collect();
        if name.is_empty() { self } else { Self { name, ..self } }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name as a category's id: `Garden birds` is `garden_birds`.
    pub fn id(&self) -> String {
        self.name.to_lowercase().replace(' ', "_")
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The letters of each entry, in the same order.
    pub fn letters(&self) -> &[String] {
        self.letters
            .get_or_init(|| self.entries.iter().map(|entry| self.language.letters(&entry.word)).collect())
    }

    /// The keys needed to play any of the words.
    pub fn alphabet(&self) -> &str {
        self.alphabet.get_or_init(|| {
            let mut used = std::collections::BTreeSet::new();
            used.extend(self.letters().iter().flat_map(|letters| letters.chars()));
            self.language.alphabet(used)
        })
    }
}
