//! Hints, from the first letter to all the letters in another order.

use parlour_words::{Language, is_apostrophe};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::primitives::Random;

const SHUFFLE_TRIES: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Hint {
    FirstLetter,
    FirstHalf,
    /// All that must be typed, scrambled.
    Tiles(Vec<String>),
}

impl Hint {
    /// The hint after `taken`, if there is one.
    pub(super) fn after(taken: Option<&Self>, word: &str, language: Language, random: &mut Random) -> Option<Self> {
        let half_adds_letters = Self::FirstHalf.pattern(word, language) != Self::FirstLetter.pattern(word, language);
        match taken {
            None => Some(Self::FirstLetter),
            Some(Self::FirstLetter) if half_adds_letters => Some(Self::FirstHalf),
            Some(Self::FirstLetter | Self::FirstHalf) => Some(Self::Tiles(scramble(word, language, random))),
            Some(Self::Tiles(_)) => None,
        }
    }

    /// Each position of the word, or `None` while it is hidden. Each word of a phrase has its own first letter.
    pub(super) fn pattern(&self, word: &str, language: Language) -> Vec<Option<String>> {
        let mut pattern = Vec::new();
        for part in word.split_inclusive(|c| c == ' ' || is_apostrophe(c)) {
            let tiles: Vec<&str> = language.glyphs(part).map(|glyph| glyph.shown).collect();
            let length = tiles.iter().filter(|tile| is_hidden(tile)).count();
            let shown = if matches!(self, Self::FirstLetter) { 1 } else { (length / 2).max(1) };
            let mut letters = 0;
            for tile in tiles {
                letters += usize::from(is_hidden(tile));
                pattern.push((letters <= shown || !is_hidden(tile)).then(|| tile.to_owned()));
            }
        }
        pattern
    }
}

/// The others are shown from the first hint on.
fn is_hidden(tile: &str) -> bool {
    tile.starts_with(char::is_alphanumeric) && !tile.starts_with(is_apostrophe)
}

/// Spaces and other punctuation need not be.
fn is_typed(tile: &str) -> bool {
    is_hidden(tile) || tile.starts_with(is_apostrophe)
}

pub(super) fn scramble(word: &str, language: Language, random: &mut Random) -> Vec<String> {
    let letters = language.glyphs(word).map(|glyph| glyph.shown).filter(|shown| is_typed(shown));
    let in_order: Vec<String> = letters.map(str::to_owned).collect();
    let mut scrambled = in_order.clone();
    for _ in 0..SHUFFLE_TRIES {
        scrambled.shuffle(random);
        if scrambled != in_order && !language.hides_blocked(&language.letters(&scrambled.concat())) {
            break;
        }
    }
    scrambled
}
