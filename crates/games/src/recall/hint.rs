//! Hints, from the first letter to all the letters in another order.

use parlour_words::Language;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::context::Random;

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
        for part in word.split_inclusive([' ', '\'', '’']) {
            let tiles: Vec<&str> = language.glyphs(part).map(|glyph| glyph.shown).collect();
            let length = tiles.iter().filter(|tile| is_typed(tile)).count();
            let shown = if matches!(self, Self::FirstLetter) { 1 } else { (length / 2).max(1) };
            let mut letters = 0;
            for tile in tiles {
                letters += usize::from(is_typed(tile));
                pattern.push((letters <= shown || !is_typed(tile)).then(|| tile.to_owned()));
            }
        }
        pattern
    }
}

/// Spaces and punctuation need not be.
fn is_typed(tile: &str) -> bool {
    tile.starts_with(char::is_alphanumeric)
}

fn scramble(word: &str, language: Language, random: &mut Random) -> Vec<String> {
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
