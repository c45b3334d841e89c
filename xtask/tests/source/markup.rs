//! No `html!` holds words of its own. The test in a pseudo-language sees only the screens that it reaches.

use proc_macro2::{Delimiter, TokenTree};

use crate::macros::{calls, inside, is_punctuation, string};

/// The attributes that a person reads or hears.
const SPOKEN_ATTRIBUTES: [&str; 5] = ["label", "alt", "confirm", "placeholder", "title"];
/// It documents the API, which is in English.
const ENGLISH_PAGE: &str = "parlour/src/web/reference.rs";

#[test]
fn markup_takes_its_words_from_the_catalogue() {
    let mut faults = Vec::new();
    for call in calls(&["html"]).iter().filter(|call| !call.place.starts_with(ENGLISH_PAGE)) {
        for text in spoken_literals(&call.tokens) {
            if has_a_word(&text) {
                faults.push(format!("{}: {text}", call.place));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn has_a_word(text: &str) -> bool {
    let is_reference = text.starts_with('#');
    !is_reference && text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// The string literals that are text or a spoken attribute. Splices of Rust code are not looked into.
fn spoken_literals(tokens: &[TokenTree]) -> Vec<String> {
    let mut literals = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_spoken = match &tokens[..index] {
            [.., name, _, value] if name.to_string() == "translate" && string(value).is_some() => false,
            [.., name, equals] if is_punctuation(equals, '=') => SPOKEN_ATTRIBUTES.contains(&&*name.to_string()),
            _ => true,
        };
        match token {
            _ if !is_spoken => {}
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                literals.extend(spoken_literals(&inside(token)));
            }
            _ => literals.extend(string(token)),
        }
    }
    literals
}
