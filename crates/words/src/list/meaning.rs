//! Judging a typed meaning, and telling whether two entries could be taken for each other.

use super::clue::senses;
use super::placeholders;
use super::term::Term;
use crate::letters::{Accents, Language};

fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |c: &char| {
        depth += usize::from("([{（【".contains(*c));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(")]}）】".contains(*c)));
        is_outside
    };
    text.chars().filter(is_outside).collect()
}

/// One sense as it is compared: with and without its article, and its "something".
fn forms(sense: &str, language: Language) -> Vec<String> {
    let sense = sense.trim();
    let bare = [language, Language::ENGLISH]
        .into_iter()
        .find_map(|language| language.without_article(sense));
    let plain = placeholders::out_of_entry(bare.unwrap_or(sense));
    let forms = [sense].into_iter().chain(bare).chain(plain.as_deref());
    forms
        .map(|form| language.spelling(form, Accents::Lenient))
        .filter(|form| !form.is_empty())
        .collect()
}

/// Every form of every sense in a meaning.
fn all_forms(meaning: &str, language: Language) -> Vec<String> {
    let bare = without_brackets(meaning);
    let opened = meaning.replace(['(', ')'], "");
    let parts = senses(&bare).chain(senses(&opened)).chain([bare.clone(), meaning.to_owned()]);
    parts.flat_map(|sense| forms(&sense, language)).collect()
}

impl Term {
    /// The forms of its senses, in every language. `language` is that of its first meaning.
    fn known_senses(&self, language: Language) -> Vec<String> {
        let first = self.clue.iter().map(|meaning| (&language, meaning));
        first
            .chain(&self.extras.meanings)
            .flat_map(|(&language, meaning)| all_forms(meaning, language))
            .collect()
    }

    /// Whether `typed` is one of its senses, or several and nothing else. `language` is that of its first meaning.
    pub fn is_meant_by(&self, typed: &str, language: Language) -> bool {
        let known = self.known_senses(language);
        let languages = || [&language].into_iter().chain(self.extras.meanings.keys());
        let is_sense =
            |text: &str| languages().flat_map(|&language| forms(text, language)).any(|form| known.contains(&form));
        let parts = Vec::from_iter(senses(&without_brackets(typed)));
        is_sense(typed) || (!parts.is_empty() && parts.iter().all(|part| is_sense(part)))
    }

    /// Whether either's word, meaning or picture would be a right answer for the other.
    pub fn overlaps(&self, other: &Self, language: Language, clue_language: Language) -> bool {
        let own = self.known_senses(clue_language);
        let is_own_word = |answer: &str| {
            let letters = language.letters(answer);
            self.has_answer(&letters, language) || self.synonym(&letters, language).is_some()
        };
        other.answers().any(is_own_word)
            || other.known_senses(clue_language).iter().any(|form| own.contains(form))
            || self.picture().is_some_and(|picture| other.picture() == Some(picture))
    }
}
