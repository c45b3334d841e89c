//! Every clue of the words that are done with, for a spreadsheet.

use parlour_messages::{Locale, say};

use super::rules::OneClue;
use crate::game::{Export, Rules};

pub(super) fn clues(game: &OneClue, locale: Locale) -> Export {
    let mut rows = Vec::new();
    let turns = game.tables.iter().flat_map(|table| &table.turns);
    for turn in turns.filter(|turn| turn.is_right.is_some() || game.is_over()) {
        for card in &turn.cards {
            let struck = if card.is_struck { say!(locale, "option-on") } else { String::new() };
            let guess = turn.guess.clone().unwrap_or_default();
            rows.push((card.seat, vec![game.words[turn.word].word.clone(), card.text.clone(), struck, guess]));
        }
    }
    let headings = vec![
        say!(locale, "one-clue-word"),
        say!(locale, "one-clue-clue"),
        say!(locale, "one-clue-struck"),
        say!(locale, "game-guess"),
    ];
    Export { headings, rows }
}
