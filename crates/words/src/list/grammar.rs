//! What an entry's own text says of its grammar: its kind of word, and a sentence that it stands in.

use super::clue;
use super::term::Term;
use crate::letters::Language;

const MIN_WORDS_IN_SENTENCE: usize = 3;
/// How many letters a sentence must have beside its gap, so that a plural or a reading is not taken for one.
const MIN_LETTERS_AROUND_GAP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WordKind {
    Noun,
    Verb,
    Phrase,
    Other,
}

/// A sentence with its word left out.
pub struct Gap {
    pub sentence: String,
    /// With the word in it.
    pub whole: String,
    /// Whether the word's article went with it.
    pub takes_article: bool,
}

impl Gap {
    /// What stands before the word, and after it.
    pub fn sides(&self) -> impl Iterator<Item = &str> {
        self.sentence.split(clue::BLANK).map(str::trim)
    }
}

impl Term {
    /// In small letters.
    pub fn article(&self, language: Language) -> Option<String> {
        let bare = language.without_article(&self.word)?;
        Some(self.word.strip_suffix(bare)?.trim().to_lowercase().replace('’', "'"))
    }

    pub fn kind(&self, language: Language) -> WordKind {
        let meaning = self.clue.as_deref().unwrap_or_default();
        let starts_with = |start| meaning.starts_with(start) || self.word.starts_with(start);
        if starts_with("to ") {
            WordKind::Verb
        } else if self.word.ends_with(['?', '!', '.', '؟', '？', '。']) {
            WordKind::Phrase
        } else if self.article(language).is_some() {
            WordKind::Noun
        } else if self.word.contains(' ') {
            WordKind::Phrase
        } else {
            WordKind::Other
        }
    }

    /// From the first part of its note that is a sentence with the word in it.
    pub fn gap(&self, language: Language) -> Option<Gap> {
        let bare = self.answers().filter_map(|answer| language.without_article(answer));
        let gap_in = |text: &str| {
            let sentence = clue::blank(text, self.answers().chain(bare.clone()), language);
            let is_sentence = text.ends_with(['.', '?', '!', '。', '？', '！', '؟', '।'])
                || sentence.split(' ').count() >= MIN_WORDS_IN_SENTENCE;
            let has_context = sentence.chars().filter(|c| c.is_alphabetic()).count() >= MIN_LETTERS_AROUND_GAP;
            let takes_article = clue::blank(text, self.answers(), language) == sentence;
            (sentence != text && is_sentence && has_context).then(|| Gap {
                sentence,
                whole: text.to_owned(),
                takes_article,
            })
        };
        self.note.as_deref()?.split(" · ").find_map(gap_in)
    }
}
