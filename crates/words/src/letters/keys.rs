//! The keys that Hangman is played with. Korean is played by jamo, and Japanese by plain hiragana.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::alphabet::Alphabet;
use super::language::Language;
use super::script::script_of;
use super::tiles::is_sign;

/// The keys of a Korean keyboard.
const JAMO_KEYS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ";
/// The three parts of a syllable, as they are typed, in Unicode's order.
const INITIALS: &str = "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS: &str = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
const FINALS: &str =
    " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";

const KANA_KEYS: &str =
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー";
/// Each comes just before its large form in Unicode.
const SMALL_KANA: &str = "ぁぃぅぇぉっゃゅょゎ";

/// One place in a word of Hangman.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub shown: String,
    /// `None` for spaces, digits and punctuation.
    pub key: Option<char>,
}

fn jamo(syllable: char) -> Option<String> {
    let number = (syllable as usize).checked_sub('가' as usize)?;
    let part = |parts: &'static str, index| parts.split(' ').nth(index);
    Some([part(INITIALS, number / (21 * 28))?, part(VOWELS, number / 28 % 21)?, part(FINALS, number % 28)?].concat())
}

pub(super) fn hiragana(c: char) -> char {
    let distance = 'ア' as u32 - 'あ' as u32;
    if ('ァ'..='ヶ').contains(&c) {
        char::from_u32(c as u32 - distance).unwrap_or(c)
    } else {
        c
    }
}

fn key(letter: char) -> char {
    let kana = hiragana(letter);
    if !letter.is_ascii() && SMALL_KANA.contains(kana) {
        char::from_u32(kana as u32 + 1).unwrap_or(kana)
    } else if ('ぁ'..='ゖ').contains(&kana) {
        kana.nfd().next().unwrap_or(kana)
    } else {
        letter
    }
}

/// The key for each position of a word that is given as its letters.
pub fn keys_of(letters: &str) -> String {
    if letters.is_ascii() {
        return letters.to_owned();
    }
    let mut keys = String::with_capacity(letters.len());
    for letter in letters.chars().filter(|&c| !is_sign(c)) {
        match jamo(letter) {
            Some(jamo) => keys += &jamo,
            None => keys.push(key(letter)),
        }
    }
    keys
}

impl Language {
    pub fn positions(self, word: &str) -> Vec<Position> {
        let mut positions = Vec::with_capacity(word.len());
        for glyph in self.glyphs(word) {
            match glyph.letter.and_then(jamo) {
                Some(jamo) => positions.extend(jamo.chars().map(|key| Position { shown: key.into(), key: Some(key) })),
                None => positions.push(Position { shown: glyph.shown.to_owned(), key: glyph.letter.map(key) }),
            }
        }
        positions
    }

    /// The keys needed to play these letters. Whole alphabets are given, so the keys betray no word.
    pub fn alphabet(self, letters: impl IntoIterator<Item = char>) -> String {
        let letters: String = BTreeSet::from_iter(letters).into_iter().collect();
        let mut keys = String::new();
        let mut seen = BTreeSet::new();
        for key in keys_of(&letters).chars() {
            if !seen.contains(&key) {
                keys.extend(self.alphabet_with(key).chars().filter(|&key| seen.insert(key)));
            }
        }
        keys
    }

    /// A borrowed word can have a letter that the language lacks. It then gets the script's usual alphabet too.
    fn alphabet_with(self, key: char) -> String {
        if let Some(keys) = [JAMO_KEYS, KANA_KEYS].into_iter().find(|keys| keys.contains(key)) {
            return keys.to_owned();
        }
        let mut keys = Alphabet::of(self, script_of(key)).keys.clone();
        let usual = Alphabet::of(Self::UNDETERMINED, script_of(key));
        if !keys.contains(key) && usual.keys.contains(key) {
            keys += &usual.keys;
        }
        keys.push(key);
        keys
    }

    /// Whether `key` is in a script that has an alphabet, as Chinese characters are not.
    pub(crate) fn has_alphabet_for(self, key: char) -> bool {
        self.alphabet_with(key).chars().count() > 1
    }

    /// The letters that the language usually writes in the script of `letter`.
    pub(crate) fn letters_like(self, letter: char) -> Vec<char> {
        Alphabet::of(self, script_of(letter)).written.chars().collect()
    }

    /// Each way in which one of `letters` can be typed, followed by the letter, for a page to look keys up in.
    pub fn ways_to_type(self, letters: &str) -> String {
        let mut scripts: Vec<_> = letters.chars().map(script_of).collect();
        scripts.dedup();
        let mut pairs = String::new();
        for alphabet in scripts.into_iter().map(|script| Alphabet::of(self, script)) {
            for typed in alphabet
                .written
                .chars()
                .filter(|&typed| !alphabet.keys.is_empty() && !letters.contains(typed))
            {
                let letter = alphabet.fold(typed);
                if letters.contains(letter) && !pairs.contains(typed) {
                    pairs.extend([typed, letter]);
                }
            }
        }
        pairs
    }
}
