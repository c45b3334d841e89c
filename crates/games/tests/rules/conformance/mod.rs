//! What every game must do. These tests name no game: they take each from the registry, and make up its moves from
//! its schema.

mod chance;
mod moves;
mod secrets;
mod simulation;

use parlour_games::{GameId, Mode};
use serde_json::Value;

use crate::table::{TEACHER, Table, own};

/// Nothing else that is rendered holds these words.
const WORDS: [&str; 3] = ["quokka", "zyzzyva", "jerboa"];
const LIST: &str = "quokka=it smiles|zyzzyva=a weevil|jerboa=it hops";

const MODES: [Mode; 3] = [Mode::Solo, Mode::Party, Mode::Class];
const LIVE_MODES: [Mode; 2] = [Mode::Party, Mode::Class];
const PUPILS: [i64; 3] = [0, 1, 2];

fn modes_of(game: GameId) -> &'static [Mode] {
    if game.about().needs_company { &LIVE_MODES } else { &MODES }
}

/// A round that has just begun, or `None` if the options do not suit the mode.
fn started(game: GameId, mode: Mode, options: Value, seed: u64) -> Option<Table> {
    let mut table = Table::open(game, mode, options, own("en", LIST), seed).ok()?;
    if mode == Mode::Solo {
        return Some(table);
    }
    for player in PUPILS {
        table.join(player).unwrap();
    }
    let host = if mode == Mode::Class { TEACHER } else { 0 };
    table.order(host, "start").ok()?;
    Some(table)
}
