//! A language's alphabet in one script, and which of its letters are distinct. Both come from CLDR.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_locale::{LanguageIdentifier, subtags};

use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

use super::language::{Language, is_letter};
use super::script::{self, Script, script_of};
use super::tiles::is_sign;

/// A script with more letters than this has no alphabet that could be a keyboard.
pub(super) const MAX_KEYS: usize = 64;
/// Anyone can make up a language, so the cache is emptied when it has this many.
const MAX_CACHED: usize = 512;

/// CLDR sorts ä with a, but German players expect a key for it.
const GERMAN: &str = "abcdefghijklmnopqrstuvwxyzäöüß";
/// A letter's other shape, as at the end of a word, and the letter.
const SHAPES: [(char, char); 6] = [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ'), ('ٱ', 'ا')];
/// Letters that keyboards mix up. Each is played as the other in a language that has only the other.
const LOOKALIKES: [(char, char); 8] =
    [('ي', 'ی'), ('ى', 'ی'), ('ك', 'ک'), ('ه', 'ہ'), ('ş', 'ș'), ('ţ', 'ț'), ('ð', 'đ'), ('ǝ', 'ə')];

pub(super) struct Alphabet {
    /// In order. Empty for a script such as Chinese.
    pub(super) keys: String,
    /// Every letter that the language usually writes, accented or not.
    pub(super) written: String,
    /// The letters that have a heading of their own in an index.
    headings: String,
    collator: Option<CollatorBorrowed<'static>>,
}

impl Alphabet {
    /// The language's own alphabet in `script`, or else that of the script's commonest language.
    pub(super) fn of(language: Language, script: Script) -> Arc<Self> {
        type Cache = HashMap<(Language, Script), Arc<Alphabet>>;
        static CACHE: LazyLock<RwLock<Cache>> = LazyLock::new(RwLock::default);
        if let Some(alphabet) = CACHE.read().unwrap_or_else(PoisonError::into_inner).get(&(language, script)) {
            return alphabet.clone();
        }
        let alphabet = Arc::new(Self::find(language, script));
        let mut cache = CACHE.write().unwrap_or_else(PoisonError::into_inner);
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert((language, script), alphabet.clone());
        alphabet
    }

    fn find(language: Language, script: Script) -> Self {
        let subtag = script::subtag(script);
        let commonest = script::complete((subtags::Language::UNKNOWN, subtag, None).into()).language;
        let candidates =
            [LanguageIdentifier::from(language.subtag()), (language.subtag(), subtag, None).into(), commonest.into()];
        let mut alphabets = candidates.iter().map(|id| Self::load(id, script));
        let alphabet = alphabets.find(|alphabet| !alphabet.written.is_empty());
        alphabet.unwrap_or(Self {
            keys: String::new(),
            written: String::new(),
            headings: String::new(),
            collator: None,
        })
    }

    fn load(id: &LanguageIdentifier, script: Script) -> Self {
        let language: Language = id.language.as_str().parse().unwrap_or_default();
        let letters_of = |set: Result<icu_locale::exemplar_chars::ExemplarCharactersBorrowed, _>| -> String {
            let Ok(set) = set else { return String::new() };
            let letters = set.code_points().iter_chars().filter(|&c| is_letter(c) && script_of(c) == script);
            letters.map(|c| language.lower(c)).collect()
        };
        let mut options = CollatorOptions::default();
        options.strength = Some(Strength::Primary);
        let mut alphabet = Self {
            keys: String::new(),
            written: letters_of(ExemplarCharacters::try_new_main(&id.into())),
            headings: letters_of(ExemplarCharacters::try_new_index(&id.into())),
            collator: Collator::try_new(id.into(), options).ok(),
        };
        // Russians seldom write the dots of ё, and an alif is an alif whatever stands on it.
        if language.tag() == "ru" || script == Script::Arabic {
            alphabet.headings.clear();
        }
        if script == Script::Arabic {
            alphabet.collator = None;
        }
        alphabet.keys = if language.tag() == "de" && script == Script::Latin {
            GERMAN.to_owned()
        } else {
            alphabet.find_keys(language)
        };
        alphabet
    }

    fn find_keys(&self, language: Language) -> String {
        if self.written.chars().count() > 3 * MAX_KEYS {
            return String::new();
        }
        // French writes æ and œ, and does not count them as letters.
        let counted = self.written.chars().filter(|&c| !"æœ".contains(c) || self.headings.contains(c));
        let mut keys: Vec<String> = counted.map(|c| self.fold(c).to_string()).collect();
        language.sort(&mut keys, |key| key);
        keys.dedup();
        keys.concat()
    }

    /// The letter that the lower-case `c` is played as.
    pub(super) fn fold(&self, c: char) -> char {
        let c = self.usual_shape(c);
        if self.keys.contains(c) || self.headings.contains(c) {
            return c;
        }
        let Some((base, marks)) = base_and_marks(c) else { return c };
        let Some(collator) = &self.collator else { return self.usual_shape(base) };
        // Vietnamese ậ is â with a tone, so each mark may be the one that makes the letter.
        let mut simpler = [base].into_iter().chain(marks.iter().filter_map(|&mark| compose(base, mark)));
        let sorts_alike = |other: &char| collator.compare(&other.to_string(), &c.to_string()).is_eq();
        simpler.find(sorts_alike).unwrap_or(c)
    }

    fn usual_shape(&self, c: char) -> char {
        SHAPES
            .into_iter()
            .find(|&(shape, _)| shape == c)
            .map_or_else(|| self.own_lookalike(c), |(_, letter)| letter)
    }

    /// The language's own letter, if `c` is one that it lacks and that looks like it.
    pub(super) fn own_lookalike(&self, c: char) -> char {
        let mut lookalikes = LOOKALIKES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let mistaken = lookalikes.find(|&(a, b)| a == c && !self.written.contains(a) && self.written.contains(b));
        mistaken.map_or(c, |(_, letter)| letter)
    }
}

/// Takes the accents off a letter, if it has any. A Hangul syllable and a voiced kana decompose too, and have none.
fn base_and_marks(c: char) -> Option<(char, Vec<char>)> {
    let mut parts = Vec::with_capacity(3);
    decompose_canonical(c, |part| parts.push(part));
    let marks = parts.split_off(1);
    let is_accent =
        |&mark: &char| is_combining_mark(mark) && !is_sign(mark) && !['\u{3099}', '\u{309a}'].contains(&mark);
    (!marks.is_empty() && marks.iter().all(is_accent)).then_some((parts[0], marks))
}

/// `c` without its accents.
pub(crate) fn base_letter(c: char) -> char {
    base_and_marks(c).map_or(c, |(base, _)| base)
}
