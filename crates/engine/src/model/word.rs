//! An entry as the log keeps it: with all that is needed to ask for it again.

use parlour_words::{Details, Entry, EntryId, Extras, Language, Term, WordList};
use serde::{Deserialize, Deserializer, de};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Word {
    /// `None` for a word that is built in.
    pub(crate) entry: Option<EntryId>,
    pub language: Language,
    /// As its author wrote it.
    pub text: String,
    pub meaning: Option<String>,
    /// Its answers, one to a line. Empty if `text` is the only one.
    pub(crate) accepted: String,
    pub(crate) note: String,
    /// The log has none. They are kept with the entry's corrections.
    #[serde(deserialize_with = "from_json")]
    pub(crate) extras: Extras,
}

fn from_json<'de, D: Deserializer<'de>>(column: D) -> Result<Extras, D::Error> {
    serde_json::from_str(&String::deserialize(column)?).map_err(de::Error::custom)
}

impl Word {
    pub(crate) fn of(term: &Term, language: Language) -> Self {
        let accepted = Vec::from_iter(term.answers()).join("\n");
        Self {
            entry: term.id,
            language,
            text: term.text().to_owned(),
            meaning: term.clue.clone(),
            accepted: if accepted == term.text() { String::new() } else { accepted },
            note: term.note.clone().unwrap_or_default(),
            extras: term.extras.clone(),
        }
    }

    pub(crate) fn term(&self) -> Term {
        list_of("", self.language, [self]).term(0)
    }

    pub fn as_sight(&self) -> (Language, &str) {
        (self.language, &self.text)
    }
}

pub(crate) fn list_of<'a>(name: &str, language: Language, words: impl IntoIterator<Item = &'a Word>) -> WordList {
    let parts = words.into_iter().map(|word| {
        let entry = Entry { id: word.entry, word: word.text.clone(), clue: word.meaning.clone() };
        let answers = word.accepted.lines().map(str::to_owned).collect();
        let note = Some(word.note.clone()).filter(|note| !note.is_empty());
        (entry, (word.text.clone(), Details { answers, note, extras: word.extras.clone() }))
    });
    let (entries, details) = parts.unzip();
    WordList::new("", language, entries).named(name).with_details(details)
}
