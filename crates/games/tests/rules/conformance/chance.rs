//! A game without words hides something else, such as a prize. No screen may tell how a move will turn out.

use std::collections::HashMap;

use parlour_games::{GameId, Mode, Random};
use rand::SeedableRng;
use serde_json::{Value, json};

use super::moves::random_move;
use super::secrets::VIEWERS;
use super::{MODES, started};
use crate::table::Table;

/// Whether two of the rooms look the same to every viewer, and yet `action` scores differently in them.
fn is_a_surprise(tables: &[Table], action: &Value) -> bool {
    let mut scores = HashMap::new();
    tables.iter().any(|table| {
        let screens = VIEWERS.map(|viewer| table.renderings(viewer).concat()).concat();

        // The same generator for all, so that only what the rooms already hide can make a difference.
        let mut next = table.fork(0);
        next.play(0, action.clone()).ok();
        let score = next.snapshot(0).seats.iter().map(|seat| seat.score).sum::<i64>();
        *scores.entry(screens).or_insert(score) != score
    })
}

/// Makes the same few moves in many rooms, each with a generator of its own.
fn meets_a_surprise(game: GameId, mode: Mode, random: &mut Random) -> bool {
    let mut tables: Vec<Table> = (0..16).map(|seed| started(game, mode, json!({}), seed).unwrap()).collect();
    for _ in 0..6 {
        let action = random_move(&tables[0], random);
        if is_a_surprise(&tables, &action) {
            return true;
        }
        for table in &mut tables {
            table.play(0, action.clone()).ok();
        }
    }
    false
}

#[test]
fn rooms_that_look_the_same_can_end_differently() {
    let mut random = Random::seed_from_u64(1);
    for &game in GameId::ALL.iter().filter(|game| game.about().option("list").is_none()) {
        for mode in MODES {
            let has_a_secret = (0..40).any(|_| meets_a_surprise(game, mode, &mut random));
            assert!(has_a_secret, "{game:?} in {mode:?} gives its secret away");
        }
    }
}
