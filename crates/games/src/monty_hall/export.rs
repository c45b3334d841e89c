//! Every game of a round, for a spreadsheet.

use parlour_messages::{Locale, say};

use super::doors::{Doors, Ending};
use super::rules::MontyHall;
use crate::game::Export;

pub(super) fn games(game: &MontyHall, locale: Locale) -> Export {
    let headings = vec![
        say!(locale, "monty-hall-export-doors"),
        say!(locale, "monty-hall-export-first-pick"),
        say!(locale, "monty-hall-export-final-pick"),
        say!(locale, "monty-hall-export-prize-door"),
        say!(locale, "monty-hall-export-strategy"),
        say!(locale, "monty-hall-export-result"),
    ];
    let rows = game.games_played().map(|(seat, doors)| (seat, row(game.doors, doors, locale)));
    Export { headings, rows: rows.collect() }
}

fn row(door_count: u8, doors: Doors, locale: Locale) -> Vec<String> {
    let number = |door: u8| (door + 1).to_string();
    let ending = doors.ending();
    let strategy = match ending {
        Some(Ending::Chosen { switched: true, .. }) => say!(locale, "monty-hall-export-switch"),
        Some(Ending::Chosen { switched: false, .. }) => say!(locale, "monty-hall-export-stick"),
        _ => String::new(),
    };
    let result = match ending {
        Some(Ending::Chosen { won: true, .. }) => say!(locale, "monty-hall-export-won"),
        Some(Ending::Chosen { won: false, .. }) => say!(locale, "monty-hall-export-lost"),
        _ => say!(locale, "monty-hall-export-prize-shown"),
    };
    let final_pick = doors.last.map(number).unwrap_or_default();
    vec![door_count.to_string(), number(doors.first), final_pick, number(doors.prize), strategy, result]
}
