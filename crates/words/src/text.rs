//! Making typed or pasted text safe to store and show.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Composes accents, gives letters their ordinary forms, collapses white space and drops what cannot be seen:
/// control characters could steer a terminal, and direction overrides could reorder a page.
///
/// ```
/// assert_eq!(parlour_words::tidy(" ice\u{a0} cre\u{200b}am\n"), "ice cream");
/// ```
pub fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).flat_map(ordinary_letters).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first `length` characters of `text`, once it is tidy.
pub fn tidy_start(text: &str, length: usize) -> String {
    tidy(text).chars().take(length).collect()
}

/// A command or a number in small letters and plain digits, whichever keyboard it was typed on, and without the
/// direction marks that copying from a page brings along.
///
/// ```
/// assert_eq!(parlour_words::plain_keys("HİNT Ａ１ ٤۲"), "hint a1 42");
/// assert_eq!(parlour_words::plain_keys("\u{2068}607 8371\u{2069}"), "607 8371");
/// ```
pub fn plain_keys(typed: &str) -> String {
    /// Of the digits on Arabic, Persian, Hindi, Bengali and Thai keyboards.
    const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];
    let digit = |key: char| {
        ZEROS
            .iter()
            .find_map(|&zero| char::from_digit((key as u32).checked_sub(zero as u32)?, 10))
    };
    let plain = |key| if matches!(key, 'İ' | 'ı') { 'i' } else { digit(key).unwrap_or(key) };
    typed
        .nfkc()
        .filter(|&key| !is_invisible(key))
        .map(plain)
        .flat_map(char::to_lowercase)
        .collect()
}

fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}')
}

/// The start of `text`, tidy and short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let text = tidy(&text[..text.floor_char_boundary(1000)]);
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// The ordinary letters for a ligature, a presentation form, or a half-width or full-width letter.
///
/// Unicode's compatibility mapping would also take apart signs such as ² and Thai's ำ, which must stay as they are
/// on a page.
pub(crate) fn ordinary_letters(c: char) -> impl Iterator<Item = char> {
    const KOREAN_KEYS: std::ops::RangeInclusive<char> = 'ㄱ'..='ㆎ';
    const FIRST_VARIANT: char = '\u{2e80}';
    let is_variant = c >= FIRST_VARIANT
        && !KOREAN_KEYS.contains(&c)
        && c.nfkc().all(|part| part.is_alphabetic() || is_combining_mark(part));
    is_variant.then(|| c.nfkc()).into_iter().flatten().chain((!is_variant).then_some(c))
}
