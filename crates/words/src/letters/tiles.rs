//! Cutting letters into tiles.
//!
//! A tile is a grapheme cluster, except that a conjunct such as स्ते is cut after its virama. So a tile has exactly one
//! letter, and tiles in any order can be joined and cut again without changing.

use unicode_normalization::char::is_combining_mark;

/// Whether `c` is part of the spelling and yet belongs to the letter before it, as a vowel sign in Hindi or Thai does.
/// Other marks, such as accents and the vowel points of Hebrew and Arabic, are not played.
pub(super) fn is_sign(c: char) -> bool {
    const THAANA_TO_VEDIC: std::ops::RangeInclusive<char> = '\u{780}'..='\u{1cff}';
    const THAI_AND_LAO_AM: [char; 2] = ['\u{e33}', '\u{eb3}'];
    const ARABIC_EXTENDED: std::ops::RangeInclusive<char> = '\u{870}'..='\u{8ff}';
    const LATIN_EXTENDED: std::ops::RangeInclusive<char> = '\u{1ab0}'..='\u{1aff}';
    let is_elsewhere = ARABIC_EXTENDED.contains(&c) || LATIN_EXTENDED.contains(&c);
    THAANA_TO_VEDIC.contains(&c) && !is_elsewhere && (is_combining_mark(c) || THAI_AND_LAO_AM.contains(&c))
}

/// `text`, cut before each character that `starts_part`.
pub(super) fn cut_before(mut text: &str, starts_part: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = text
            .char_indices()
            .skip(1)
            .find(|&(_, c)| starts_part(c))
            .map_or(text.len(), |(end, _)| end);
        let (part, rest) = text.split_at(end);
        text = rest;
        (!part.is_empty()).then_some(part)
    })
}

/// The tiles of what [`Language::letters`](super::Language::letters) gave.
///
/// ```
/// assert_eq!(Vec::from_iter(parlour_words::tiles("तितली")), ["ति", "त", "ली"]);
/// ```
pub fn tiles(letters: &str) -> impl Iterator<Item = &str> + Clone {
    cut_before(letters, |c| !is_sign(c))
}

pub fn count_tiles(letters: &str) -> usize {
    if letters.is_ascii() { letters.len() } else { tiles(letters).count() }
}
