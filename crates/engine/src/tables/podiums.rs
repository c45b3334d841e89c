//! One player's part in a finished match.

use parlour_games::{Millis, PlayerId, RoomCode, Seat};
use serde::Deserialize;

use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::model::Finisher;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) finished_at: Millis,
    pub(crate) report: Option<String>,
    format: i64,
    finisher: String,
}

impl Row {
    /// `None` if it cannot be read.
    pub(crate) fn finisher(&self) -> Option<Finisher> {
        format::read(&self.finisher, self.format).ok()
    }
}

/// What all the rows of one match share.
pub(crate) struct FinishedMatch<'a> {
    pub(crate) id: &'a str,
    pub(crate) room: &'a RoomCode,
    /// The code of a lesson with guests.
    pub(crate) report: Option<&'a str>,
    pub(crate) finished_at: Millis,
}

/// Without those who have been banned since.
pub(crate) async fn of_match(store: &Store, id: &str) -> Result<Vec<Row>> {
    let text = "SELECT name, finished_at, report, format, finisher FROM podiums
        WHERE id = $id AND banned = 0 ORDER BY seat";
    store.all_readable(sql!(text, id)).await
}

pub(crate) fn insert(
    played: &FinishedMatch,
    seat: Seat,
    player: PlayerId,
    name: &str,
    finisher: &Finisher,
) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO podiums (id, seat, player, room, report, finished_at, name, format, finisher)
        VALUES ($id, $seat, $player, $room, $report, $finished_at, $name, $format, $finisher)",
        id = played.id,
        seat = i64::from(seat),
        player,
        room = played.room,
        report = played.report,
        finished_at = played.finished_at,
        name,
        format = FORMAT,
        finisher = serde_json::to_string(finisher)?,
    ))
}

pub(crate) fn rename(room: &RoomCode, player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE podiums SET name = $name WHERE player = $player AND room = $room", room, player, name)
}

pub(crate) fn set_banned(room: &RoomCode, player: PlayerId, banned: bool) -> Sql {
    sql!("UPDATE podiums SET banned = $banned WHERE player = $player AND room = $room", room, player, banned)
}

/// For a room that becomes a lesson, whose pupils' names are not for sharing.
pub(crate) fn delete_of_match(id: &str) -> Sql {
    sql!("DELETE FROM podiums WHERE id = $id", id)
}

pub(crate) fn delete_of_report(report: &str) -> Sql {
    sql!("DELETE FROM podiums WHERE report = $report", report)
}

/// Deletes a room's podiums. No index serves it, so it reads the whole table.
pub(crate) fn delete_of_room(room: &RoomCode) -> Sql {
    sql!("DELETE FROM podiums WHERE room = $room", room)
}

/// From before `time`, of players who have expired and of seats that had no device.
pub(crate) fn delete_unowned(time: Millis) -> Sql {
    let text = "DELETE FROM podiums WHERE report IS NULL AND finished_at < $time
        AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player)";
    sql!(text, time)
}
