//! From what a player typed or pressed to a move.

use parlour_words::plain_keys;

use super::refusals::WordChainRefusal;
use super::rules::Action;
use crate::refusal::{Refusal, quote, unknown_verb};

pub(super) fn parse(verb: &str, text: &str) -> Result<Action, Refusal> {
    let text = plain_keys(text.trim());
    match (verb, text.as_str()) {
        ("hint", _) | ("trace", "hint") => Ok(Action::Hint { word: text.parse().ok() }),
        ("quit", _) | ("trace", "quit") => Ok(Action::Quit),
        ("trace", path) => Ok(Action::Trace { cells: read_path(path)? }),
        _ => Err(unknown_verb(verb)),
    }
}

fn read_path(path: &str) -> Result<Vec<[i64; 2]>, WordChainRefusal> {
    let names = path.split([' ', ',', '-', '>']).filter(|name| !name.is_empty());
    names
        .map(|name| read_cell(name).ok_or_else(|| WordChainRefusal::NotACell { name: quote(name) }))
        .collect()
}

/// `b3` is the second column of the third row.
fn read_cell(name: &str) -> Option<[i64; 2]> {
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    let number: u8 = name.get(1..)?.parse().ok()?;
    Some([i64::from(number) - 1, i64::from(letter - b'a')])
}
