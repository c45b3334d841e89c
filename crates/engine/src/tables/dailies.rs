//! Each day's puzzles. `game` holds a puzzle's id.

use jiff::civil::Date;
use parlour_games::Puzzle;
use serde::Deserialize;
use serde_json::Value;

use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
struct Row {
    format: i64,
    puzzle: String,
}

pub(crate) async fn find(store: &Store, kind: Puzzle, day: Date) -> Result<Option<Value>> {
    let query = sql!("SELECT format, puzzle FROM dailies WHERE game = $game AND daily = $day", game = kind.id(), day);
    let Some(row) = store.one::<Row>(query).await? else { return Ok(None) };
    Ok(Some(format::read(&row.puzzle, row.format)?))
}

/// Does nothing if the day has its puzzle already.
pub(crate) fn insert(kind: Puzzle, day: Date, puzzle: &Value) -> Sql {
    sql!(
        "INSERT INTO dailies (game, daily, format, puzzle) VALUES ($game, $day, $format, $puzzle)
        ON CONFLICT DO NOTHING",
        game = kind.id(),
        day,
        format = FORMAT,
        puzzle = puzzle.to_string(),
    )
}
