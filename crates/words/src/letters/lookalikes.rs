//! Characters that a keyboard, an input method or a PDF gives in place of the ones that were meant.

use super::alphabet::Alphabet;
use super::language::Language;
use super::script::{Script, script_of};

const APOSTROPHES: [char; 12] = ['\'', '’', '‘', '‛', 'ʼ', 'ʻ', 'ʹ', '′', '`', '´', '＇', '׳'];

/// Small letters that look alike, or whose capitals do.
const TWINS: [(Script, &str, &str); 2] =
    [(Script::Cyrillic, "abcehijkmopstxy", "авсеніјкморѕтху"), (Script::Greek, "abehikmnoptxyz", "αβεηικμνορτχυζ")];

pub fn is_apostrophe(c: char) -> bool {
    APOSTROPHES.contains(&c)
}

impl Language {
    /// A `word` in small letters, with the language's own letter in place of each that only looks like it.
    pub(super) fn with_own_letters(self, word: &str) -> String {
        let own = |c: char| if c.is_ascii() { c } else { Alphabet::of(self, script_of(c)).own_lookalike(c) };
        let mut word: String = word.chars().map(own).collect();
        // Two scripts in one word are a slip of the keyboard.
        for (script, latin, other) in TWINS {
            if word.contains(|c: char| c.is_ascii_alphabetic()) && word.contains(|c| script_of(c) == script) {
                let (from, to) = if self.is_written_in(script) { (latin, other) } else { (other, latin) };
                let twin = |c| from.chars().zip(to.chars()).find(|&(stray, _)| stray == c).map_or(c, |(_, own)| own);
                word = word.chars().map(twin).collect();
            }
        }
        // Thai's แ looks like two เ.
        word.replace("เเ", "แ")
    }
}
