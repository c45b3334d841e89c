//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::grid::Cell;
use super::rules::Outcome;
use super::view::{BankWord, View};
use crate::screen::{Feedback, Scene, Tone};

/// The name that a player types for a cell.
pub(super) fn cell_name([row, column]: Cell) -> String {
    format!("{}{}", char::from(b'a' + column), row + 1)
}

pub(super) fn path_name(path: &[Cell]) -> String {
    let names: Vec<String> = path.iter().copied().map(cell_name).collect();
    names.join(" ")
}

/// The word, or while that is hidden its clue and its length.
pub(super) fn label(word: &BankWord, view: &View, scene: &Scene) -> String {
    match &word.word {
        Some(word) => scene.cased(word, view.language),
        None => format!("{} ({})", word.clue.as_deref().unwrap_or_default(), word.length),
    }
}

/// How a screen points at a cell.
pub(super) enum Pointer {
    /// By its name, where the board has its rows and columns labelled.
    Name,
    /// By the numbered ring around it.
    Ring,
}

pub(super) fn feedback(view: &View, scene: &Scene, pointer: Pointer) -> Option<Feedback> {
    if view.over {
        return None;
    }
    let last = view.last.as_ref()?;
    let Some((index, bank_word)) = last.word.and_then(|index| Some((index, view.words.get(index)?))) else {
        return Some(Feedback(Tone::Plain, say!(scene, "word-chain-not-in-bank")));
    };
    let word = label(bank_word, view, scene);
    Some(match (last.code, bank_word.start) {
        (Outcome::Hint, Some(start)) => {
            let text = match pointer {
                Pointer::Name => say!(scene, "word-chain-hint-given", word, cell = cell_name(start)),
                Pointer::Ring => say!(scene, "word-chain-hint-ringed", word, number = view.hint_number(index)),
            };
            Feedback(Tone::Accent, text)
        }
        _ => Feedback(Tone::Good, say!(scene, "word-chain-found", word, points = last.points)),
    })
}
