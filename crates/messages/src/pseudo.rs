//! The pseudo-language.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçđéƒğħíĵķłɱñóƥɋřšŧúṽŵẋýžÁƁÇĐÉƑĞĦÍĴĶŁṀÑÓƤɊŘŠŦÚṼŴẊÝŽ";

/// Accents every letter outside HTML tags. `text` is what stands between two placeables, so it can begin in a tag.
pub(crate) fn accent(text: &str) -> Cow<'_, str> {
    let first_bracket = text.chars().find(|c| matches!(c, '<' | '>'));
    let mut is_in_tag = first_bracket == Some('>');
    let mut accented = String::new();
    for c in text.chars() {
        if matches!(c, '<' | '>') {
            is_in_tag = c == '<';
        }
        let replacement = PLAIN.find(c).and_then(|index| ACCENTED.chars().nth(index));
        accented.push(if is_in_tag { c } else { replacement.unwrap_or(c) });
    }
    accented.into()
}
