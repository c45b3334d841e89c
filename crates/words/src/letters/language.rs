//! Which characters count as the same letter, language by language.

use std::fmt;
use std::str::FromStr;

use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use icu_locale::{LanguageIdentifier, Locale, LocaleCanonicalizer, subtags};
use parlour_messages::message;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::Alphabet;
use super::keys::hiragana;
use super::lookalikes::is_apostrophe;
use super::script::{self, Script, script_of};
use super::tiles::{cut_before, is_sign};
use crate::text::ordinary_letters;

/// A language, named by the first part of its BCP 47 tag.
///
/// An accented letter is a letter apart if the language sorts it apart, as Spanish does ñ. Otherwise it is played as
/// its base letter.
///
/// ```
/// use parlour_words::Language;
///
/// let french: Language = "fr-CA".parse()?;
/// let spanish: Language = "es".parse()?;
/// assert_eq!(french.letters("Élève"), "eleve");
/// assert_eq!(spanish.letters("¡Año!"), "año");
/// # Ok::<(), parlour_words::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 3]);

/// The text is not a language tag.
#[derive(Debug, thiserror::Error)]
#[error("{}", message!("import-bad-language"))]
pub struct UnknownLanguage;

/// One position in a word, as it is spelled and as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    pub shown: &'a str,
    /// `None` for spaces, digits and punctuation.
    pub letter: Option<char>,
}

impl Language {
    pub const ENGLISH: Self = Self(*b"en ");

    /// The standard tag for a language that is not named. In it, every accented letter is a letter apart.
    pub const UNDETERMINED: Self = Self(*b"und");

    /// The language of a tag that may be an old or a long one: `iw` is `he`, and `fra` is `fr`.
    pub fn canonical(tag: &str) -> Option<Self> {
        let mut locale: Locale = tag.parse().ok()?;
        LocaleCanonicalizer::new_common().canonicalize(&mut locale);
        locale.id.language.as_str().parse().ok()
    }

    pub(super) fn subtag(self) -> subtags::Language {
        self.tag().parse().unwrap_or(subtags::Language::UNKNOWN)
    }

    pub fn tag(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end()
    }

    /// Whether the language is usually written in `script`.
    pub(crate) fn is_written_in(self, script: Script) -> bool {
        let usual = script::complete(self.subtag().into()).script;
        match usual.as_ref().map(subtags::Script::as_str) {
            Some("Hans" | "Hant" | "Jpan") => script == Script::Han,
            Some("Kore") => script == Script::Hangul,
            _ => usual == script::subtag(script),
        }
    }

    /// Whether the language's own words have the letter `c`, with its accent. Without data, any letter will do.
    pub(crate) fn writes(self, c: char) -> bool {
        let alphabet = Alphabet::of(self, script_of(c));
        alphabet.keys.is_empty() || alphabet.written.contains(self.lower(c))
    }

    /// Sorts as the language's dictionaries do, with numbers by their size.
    pub fn sort<T>(self, items: &mut [T], text: impl Fn(&T) -> &str) {
        let mut preferences = CollatorPreferences::from(&LanguageIdentifier::from(self.subtag()));
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        match Collator::try_new(preferences, Default::default()) {
            Ok(collator) => items.sort_by(|a, b| collator.compare(text(a), text(b))),
            Err(_) => items.sort_by(|a, b| text(a).cmp(text(b))),
        }
    }

    fn has_dotless_i(self) -> bool {
        matches!(&self.0, b"tr " | b"az ")
    }

    pub(super) fn lower(self, c: char) -> char {
        match c {
            'I' if self.has_dotless_i() => 'ı',
            'ς' => 'σ',
            _ => c.to_lowercase().next().unwrap_or(c),
        }
    }

    /// `text` without its case, but with its accents.
    pub fn lowercase(self, text: &str) -> String {
        text.chars().map(|c| self.lower(c)).collect()
    }

    /// The capital of each character. ß stays one character, so positions line up.
    pub fn uppercase(self, text: &str) -> String {
        let upper = |c: char| match c {
            'i' if self.has_dotless_i() => 'İ',
            _ if c.to_uppercase().len() > 1 => c,
            _ => c.to_uppercase().next().unwrap_or(c),
        };
        text.chars().map(upper).collect()
    }

    fn letter(self, c: char) -> Option<char> {
        if c.is_ascii_lowercase() {
            return Some(c);
        }
        if !is_letter(c) {
            return None;
        }
        let lower = self.lower(ordinary_letters(c).next().unwrap_or(c));
        if lower.is_ascii() {
            return Some(lower).filter(char::is_ascii_alphabetic);
        }
        let script = script_of(lower);
        let keeps_accents = self == Self::UNDETERMINED && [Script::Latin, Script::Cyrillic].contains(&script);
        Some(if keeps_accents { lower } else { Alphabet::of(self, script).fold(lower) })
    }

    /// The positions of `word`, which should be in NFC.
    pub fn glyphs(self, word: &str) -> impl Iterator<Item = Glyph<'_>> {
        let parts = word.graphemes(true).flat_map(|cluster| cut_before(cluster, is_letter));
        parts.map(move |shown| Glyph { shown, letter: shown.chars().next().and_then(|c| self.letter(c)) })
    }

    /// The letters of `text` as they are played: lower case, folded, and with no marks but those that spell.
    pub fn letters(self, text: &str) -> String {
        if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return text.to_owned();
        }
        if text.is_ascii() {
            return text.chars().filter_map(|c| self.letter(c)).collect();
        }
        let mut letters = String::with_capacity(text.len());
        for Glyph { shown, letter } in self.glyphs(&text.nfc().collect::<String>()) {
            if let Some(letter) = letter {
                letters.push(letter);
                letters.extend(shown.chars().filter(|&c| is_sign(c)));
            }
        }
        letters
    }

    /// Whether two runs of letters are one word, given that many keyboards lack ß and ligatures, and give hiragana first.
    pub fn same_word(a: &str, b: &str) -> bool {
        let plain = |text: &str| {
            let text: String = text.chars().map(hiragana).collect();
            text.replace('ß', "ss").replace('œ', "oe").replace('æ', "ae").replace('ĳ', "ij")
        };
        a == b || (!(a.is_ascii() && b.is_ascii()) && plain(a) == plain(b))
    }
}

/// Unicode files some apostrophes, and the stroke that stretches Arabic words as letters.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() && (c.is_ascii() || !(is_combining_mark(c) || is_sign(c) || is_apostrophe(c) || c == '\u{640}'))
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let primary = tag.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        match *primary.as_bytes() {
            _ if !primary.bytes().all(|byte| byte.is_ascii_lowercase()) => Err(UnknownLanguage),
            [a, b] => Ok(Self([a, b, b' '])),
            [a, b, c] => Ok(Self([a, b, c])),
            _ => Err(UnknownLanguage),
        }
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(tag: String) -> Result<Self, UnknownLanguage> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.tag().to_owned()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
