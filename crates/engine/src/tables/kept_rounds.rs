//! Finished rounds whose raw data can still be downloaded.

use parlour_games::{KeptRound, RoomCode};
use serde::Deserialize;

use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
struct Row {
    format: i64,
    state: String,
}

impl Row {
    fn round(&self) -> Result<KeptRound> {
        Ok(format::read(&self.state, self.format)?)
    }
}

pub(crate) async fn find(store: &Store, room: &RoomCode, number: u32) -> Result<Option<KeptRound>> {
    let number = i64::from(number);
    let query = sql!("SELECT format, state FROM kept_rounds WHERE room = $room AND number = $number", room, number);
    store.one::<Row>(query).await?.as_ref().map(Row::round).transpose()
}

pub(crate) fn insert(room: &RoomCode, number: u32, round: &KeptRound) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO kept_rounds (room, number, format, state) VALUES ($room, $number, $format, $state)",
        room,
        number = i64::from(number),
        format = FORMAT,
        state = serde_json::to_string(round)?,
    ))
}

pub(crate) fn delete_before(room: &RoomCode, number: u32) -> Sql {
    sql!("DELETE FROM kept_rounds WHERE room = $room AND number < $number", room, number = i64::from(number))
}
