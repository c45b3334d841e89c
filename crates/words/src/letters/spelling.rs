//! Comparing what somebody typed with how a word is spelled.

use std::collections::BTreeSet;

use icu_casemap::CaseMapper;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::alphabet::Alphabet;
use super::keys::hiragana;
use super::language::{Language, is_letter};
use super::lookalikes::is_apostrophe;
use super::pinyin::with_tone_marks;
use super::script::{Script, main_script};
use super::tiles::is_sign;
use crate::text::plain_keys;

/// More than this are no help beside a device's own keyboard.
const MAX_SPECIAL_LETTERS: usize = 72;
const VIETNAMESE_TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];

/// Whether an answer needs its accents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    Strict,
    Lenient,
}

impl Language {
    /// Whether the two are one spelling.
    pub(crate) fn spells_alike(self, a: &str, b: &str, accents: Accents) -> bool {
        let is_same = |a: &str, b: &str| self.spelling(a, accents) == self.spelling(b, accents);
        let is_in_capitals = |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        // Capitals say less than small letters do: FUSS is Fuß, and Greek ones have no accents.
        let capitals = |text| CaseMapper::new().uppercase_to_string(text, &self.subtag().into());
        is_same(a, b) || ((is_in_capitals(a) || is_in_capitals(b)) && is_same(&capitals(a), &capitals(b)))
    }

    /// What counts of a spelling: its letters, apostrophes and digits. Case, spaces and other punctuation never do.
    pub(crate) fn spelling(self, text: &str, accents: Accents) -> String {
        // Most of what is typed needs none of the work below. In pinyin, v stands for ü.
        if text.bytes().all(|byte| byte.is_ascii_lowercase()) && self.tag() != "zh" {
            return text.to_owned();
        }
        let plain = self.plain(text);
        let letters = |part: &str| match accents {
            Accents::Strict => part.split_whitespace().map(|word| self.with_accents(word)).collect(),
            Accents::Lenient => without_accents(part),
        };
        // In romanised Chinese and Japanese, an apostrophe only parts two syllables.
        let apostrophe = if ["zh", "ja"].contains(&self.tag()) { "" } else { "'" };
        let mut spelling = Vec::from_iter(without_quotes(&plain).split('\'').map(letters)).join(apostrophe);
        spelling.extend(plain_keys(&plain).chars().filter(|c| c.is_numeric()));
        spelling
    }

    /// The text in small letters, with one way of writing each thing that has several.
    fn plain(self, text: &str) -> String {
        let normal: String = text.chars().map(|c| if is_apostrophe(c) { '\'' } else { c }).nfkc().collect();
        let words = normal.split_whitespace().map(|word| self.with_own_letters(&self.lowercase(word)));
        let plain: String = Vec::from_iter(words).join(" ").chars().map(hiragana).collect();
        let plain = plain.replace('œ', "oe").replace('æ', "ae");
        match self.tag() {
            // Russians seldom write the dots of ё.
            "ru" => plain.replace('ё', "е"),
            "zh" => with_tone_marks(&plain),
            _ => plain,
        }
    }

    fn with_accents(self, word: &str) -> String {
        let script = main_script(word);
        let counts = |&c: &char| is_letter(c) || (is_combining_mark(c) && !is_reading_aid(c, script));
        let mut parts: Vec<char> = word.nfd().filter(counts).collect();
        // The marks on one letter look the same in whichever order they were typed.
        for marks in parts.split_mut(|&c| !is_combining_mark(c)) {
            marks.sort_unstable();
        }
        // Writers differ on which vowel bears the tone, as in hoà and hòa.
        if self.tag() == "vi" {
            parts.sort_by_key(|c| VIETNAMESE_TONES.contains(c));
        }
        parts.into_iter().collect()
    }

    /// The letters of the language that an English keyboard lacks. `words` add their own, and choose the script.
    pub fn special_letters(self, words: &str) -> Vec<String> {
        let Some(script) = main_script(words) else { return Vec::new() };
        let written = &Alphabet::of(self, script).written;
        // Without an alphabet around them, the words' own letters would be the answers.
        if written.is_empty() {
            return Vec::new();
        }
        let is_special = |&c: &char| !c.is_ascii() && (is_letter(c) || is_sign(c));
        let used = self.lowercase(words).replace('σ', "σς");
        let special: BTreeSet<char> = written.chars().chain(used.chars()).filter(is_special).collect();
        if special.len() > MAX_SPECIAL_LETTERS {
            return Vec::new();
        }
        let mut letters: Vec<String> = special.into_iter().map(String::from).collect();
        self.sort(&mut letters, |letter| letter);
        letters
    }
}

fn without_quotes(text: &str) -> &str {
    text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text)
}

/// English has no accented letters of its own, so it plays each as the plain one.
fn without_accents(text: &str) -> String {
    let letters = Language::ENGLISH.letters(text).replace('ß', "ss");
    // These have a stroke or lack a dot, and so do not come apart into a letter and an accent.
    const OTHERS: [(char, char); 4] = [('ł', 'l'), ('ø', 'o'), ('đ', 'd'), ('ı', 'i')];
    let plain = |c: char| OTHERS.iter().find(|(special, _)| *special == c).map_or(c, |(_, plain)| *plain);
    letters.chars().map(plain).collect()
}

/// Marks that a textbook adds and a writer leaves out: Hebrew and Arabic vowels, and Russian stress.
fn is_reading_aid(mark: char, script: Option<Script>) -> bool {
    match script {
        Some(Script::Hebrew) => true,
        Some(Script::Arabic) => !('\u{653}'..='\u{655}').contains(&mark),
        Some(Script::Cyrillic) => mark == '\u{301}',
        _ => false,
    }
}
