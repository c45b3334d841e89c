//! Which characters count as the same letter, language by language.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use parlour_messages::{Message, message};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";
const RUSSIAN: &str = "абвгдежзийклмнопрстуфхцчшщъыьэюя";

/// A language with rules of its own.
struct Known {
    tag: &'static str,
    name: fn() -> Message,
    /// An accented letter that is not in it is played as its base letter.
    alphabet: &'static str,
}

const KNOWN: [Known; 10] = [
    Known { tag: "en", name: || message!("language-en"), alphabet: LATIN },
    Known { tag: "nl", name: || message!("language-nl"), alphabet: LATIN },
    Known { tag: "fr", name: || message!("language-fr"), alphabet: LATIN },
    Known { tag: "de", name: || message!("language-de"), alphabet: "abcdefghijklmnopqrstuvwxyzäöüß" },
    Known { tag: "el", name: || message!("language-el"), alphabet: GREEK },
    Known { tag: "it", name: || message!("language-it"), alphabet: LATIN },
    Known { tag: "pt", name: || message!("language-pt"), alphabet: LATIN },
    Known { tag: "ru", name: || message!("language-ru"), alphabet: RUSSIAN },
    Known { tag: "es", name: || message!("language-es"), alphabet: "abcdefghijklmnñopqrstuvwxyz" },
    Known { tag: "tr", name: || message!("language-tr"), alphabet: "abcçdefgğhıijklmnoöprsştuüvyz" },
];

/// A language, named by the first part of its BCP 47 tag.
///
/// In a language without rules of its own, every accented letter is a letter apart, as in Polish,
/// Czech or Swedish.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; 3]);

/// The text is not a language tag.
#[derive(Debug, thiserror::Error)]
#[error("{}", message!("import-bad-language"))]
#[non_exhaustive]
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

    /// The languages with rules of their own, as tag and name.
    pub fn known() -> impl Iterator<Item = (&'static str, &'static str)> {
        Self::known_names().map(|(tag, name)| (tag, name.static_english()))
    }

    #[doc(hidden)]
    pub fn known_names() -> impl Iterator<Item = (&'static str, Message)> {
        KNOWN.iter().map(|known| (known.tag, (known.name)()))
    }

    pub fn tag(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end()
    }

    fn own_alphabet(self) -> Option<&'static str> {
        KNOWN.iter().find(|known| known.tag == self.tag()).map(|known| known.alphabet)
    }

    fn has_dotless_i(self) -> bool {
        matches!(&self.0, b"tr " | b"az ")
    }

    fn lower(self, c: char) -> char {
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
        // U+02BC is an apostrophe that Unicode files as a letter.
        if !c.is_alphabetic() || is_combining_mark(c) || c == 'ʼ' {
            return None;
        }
        let lower = self.lower(c);
        let folds = !lower.is_ascii() && self.own_alphabet().is_some_and(|own| !own.contains(lower));
        Some(if folds { base_letter(lower) } else { lower })
    }

    /// The positions of `word`, which should be in NFC.
    pub fn glyphs(self, word: &str) -> impl Iterator<Item = Glyph<'_>> {
        word.graphemes(true)
            .map(move |shown| Glyph { shown, letter: shown.chars().next().and_then(|c| self.letter(c)) })
    }

    /// The letters of `text` as they are played: lower case, folded, and without anything else.
    pub fn letters(self, text: &str) -> String {
        if text.is_ascii() {
            return text.chars().filter_map(|c| self.letter(c)).collect();
        }
        self.glyphs(&text.nfc().collect::<String>()).filter_map(|glyph| glyph.letter).collect()
    }

    /// Whether two runs of letters are one word, given that many keyboards lack ß and ligatures.
    pub fn same_word(a: &str, b: &str) -> bool {
        let plain = |s: &str| s.replace('ß', "ss").replace('œ', "oe").replace('æ', "ae").replace('ĳ', "ij");
        a == b || (!(a.is_ascii() && b.is_ascii()) && plain(a) == plain(b))
    }

    /// The keys needed to play these letters. Whole alphabets are given, so the keys betray no word.
    pub fn alphabet(self, letters: impl IntoIterator<Item = char>) -> String {
        let mut keys = String::new();
        for letter in BTreeSet::from_iter(letters) {
            if keys.contains(letter) {
                continue;
            }
            let mut alphabets = self.own_alphabet().into_iter().chain([LATIN, GREEK, RUSSIAN]);
            match alphabets.find(|alphabet| alphabet.contains(letter)) {
                Some(alphabet) => keys += &alphabet.replace(|key| keys.contains(key), ""),
                None => keys.push(letter),
            }
        }
        keys
    }
}

/// `c` without its accent. A Hangul syllable also decomposes, but into other letters, so it stays.
pub(crate) fn base_letter(c: char) -> char {
    let mut parts = Vec::with_capacity(3);
    decompose_canonical(c, |part| parts.push(part));
    match parts[..] {
        [base, ref marks @ ..] if marks.iter().all(|&mark| is_combining_mark(mark)) => base,
        _ => c,
    }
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
