//! Making typed or pasted text safe to store and show.

use unicode_normalization::UnicodeNormalization;

/// Composes accents, collapses white space and drops what cannot be seen: control characters could
/// steer a terminal, and direction overrides could reorder a page.
///
/// ```
/// assert_eq!(parlour_words::tidy(" ice\u{a0} cre\u{200b}am\n"), "ice cream");
/// ```
pub fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}')
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
