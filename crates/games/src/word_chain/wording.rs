//! The sentences that a page and a terminal share.

use parlour_messages::say;

use super::grid::Cell;
use super::progress::{Last, Outcome};
use super::view::{BankWord, View};
use crate::screen::{Feedback, Scene, Tone};
use crate::words::{OWN_LIST, THEMES, category_with_id};

/// The name that a player types for a cell.
pub(super) fn cell_name([row, column]: Cell) -> String {
    format!("{}{}", char::from(b'a' + column), row + 1)
}

pub(super) fn path_name(path: &[Cell]) -> String {
    let names: Vec<String> = path.iter().copied().map(cell_name).collect();
    names.join(" ")
}

/// What the hidden words have in common. A category is named in the reader's language.
pub(super) fn theme(view: &View, scene: &Scene) -> Option<String> {
    let title = view.theme.clone()?;
    let is_category = ![THEMES, OWN_LIST].contains(&view.category.as_str());
    Some(if is_category { scene.say(&category_with_id(&view.category)) } else { title })
}

/// The word, or while that is hidden its clue and its length.
pub(super) fn label(word: &BankWord, view: &View, scene: &Scene) -> String {
    match &word.word {
        Some(word) => scene.cased(word, view.language),
        None => match scene.reader.clue_as_text(&word.clue) {
            Some(clue) => format!("{clue} ({})", word.length),
            None => say!(scene, "game-letter-count", count = word.length),
        },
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
        return Some(outside_the_bank(last, view, scene));
    };
    let word = label(bank_word, view, scene);
    Some(match (last.code, bank_word.start) {
        (Outcome::Hint, _) if !bank_word.outline.is_empty() => {
            Feedback(Tone::Accent, say!(scene, "word-chain-hint-outlined"))
        }
        (Outcome::Hint, Some(start)) if view.theme.is_some() && bank_word.word.is_none() => {
            let length = bank_word.length;
            Feedback(
                Tone::Accent,
                match pointer {
                    Pointer::Name => say!(scene, "word-chain-hidden-hint-given", length, cell = cell_name(start)),
                    Pointer::Ring => say!(scene, "word-chain-hidden-hint-ringed", length),
                },
            )
        }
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

fn outside_the_bank(last: &Last, view: &View, scene: &Scene) -> Feedback {
    let Some(word) = last.text.as_ref().map(|word| scene.cased(word, view.language)) else {
        let text = if view.theme.is_some() {
            say!(scene, "word-chain-not-a-word")
        } else {
            say!(scene, "word-chain-not-in-bank")
        };
        return Feedback(Tone::Plain, text);
    };
    Feedback(
        Tone::Accent,
        match view.bonus_words_needed {
            _ if last.fits_theme => say!(scene, "word-chain-fits-theme", word),
            count => say!(scene, "word-chain-bonus-word", word, count),
        },
    )
}

pub(super) fn hint_button(view: &View, scene: &Scene) -> String {
    match view.bonus_words_needed {
        0 => say!(scene, "word-chain-hint"),
        count => say!(scene, "word-chain-hint-to-earn", count),
    }
}
