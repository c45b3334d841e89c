//! One player's part in a finished round.

use jiff::civil::Date;
use parlour_games::{GameId, Millis, Placing, PlayerId, RoomCode, StoredPlacing, TeamPlacing};
use serde::Deserialize;

use super::participants::Reports;
use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::model::GameRecord;
use crate::store::{Sql, Store, flag, sql};

const SELECT: &str =
    "SELECT round, player, report, game, live, daily, finished_at, renamed, format, placing_json FROM placings";

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) round: String,

    pub(crate) player: PlayerId,
    pub(crate) report: Option<String>,
    pub(crate) game: GameId,
    #[serde(deserialize_with = "flag")]
    pub(crate) live: bool,
    pub(crate) daily: Option<Date>,
    pub(crate) finished_at: Millis,
    renamed: Option<String>,
    format: i64,
    placing_json: String,
}

/// What all the placings of one round share.
pub(crate) struct FinishedRound<'a> {
    pub(crate) id: &'a str,
    pub(crate) room: &'a RoomCode,
    /// The code of a lesson with guests, or the id of a homework.
    pub(crate) report: Option<&'a str>,
    pub(crate) game: GameId,
    pub(crate) live: bool,
    pub(crate) daily: Option<Date>,
    pub(crate) finished_at: Millis,
}

impl Row {
    /// `None` if it cannot be read.
    pub(crate) fn placing(&self) -> Option<Placing> {
        let stored: StoredPlacing = format::read(&self.placing_json, self.format).ok()?;
        let mut placing = Placing::from(stored);
        placing.name = self.renamed.clone().unwrap_or(placing.name);
        Some(placing)
    }

    pub(crate) fn team(&self) -> Option<TeamPlacing> {
        format::read::<StoredPlacing>(&self.placing_json, self.format).ok()?.team()
    }
}

/// The rows that can be read, each with its placing.
async fn read(store: &Store, query: Sql) -> Result<Vec<(Row, Placing)>> {
    let with_placing = |row: Row| row.placing().map(|placing| (row, placing));
    Ok(store.all_readable(query).await?.into_iter().filter_map(with_placing).collect())
}

/// Without those who have been banned since.
pub(crate) async fn of_round(store: &Store, round: &str) -> Result<Vec<(Row, Placing)>> {
    read(store, sql!(format!("{SELECT} WHERE round = $round AND banned = 0"), round)).await
}

/// The latest first.
pub(crate) async fn of_player(store: &Store, player: PlayerId, limit: i64) -> Result<Vec<(Row, Placing)>> {
    let text = format!("{SELECT} WHERE player = $player ORDER BY finished_at DESC LIMIT $limit");
    read(store, sql!(text, player, limit)).await
}

pub(crate) async fn totals_by_game(store: &Store, player: PlayerId) -> Result<Vec<GameRecord>> {
    let query = sql!(
        "SELECT game, count(*) AS played, CAST(sum(won) AS BIGINT) AS won, max(score) AS best_score
        FROM placings WHERE player = $player GROUP BY game ORDER BY game",
        player,
    );
    store.all_readable(query).await
}

pub(crate) fn insert_or_replace(
    round: &FinishedRound,
    player: PlayerId,
    placing: &Placing,
    teams: &[TeamPlacing],
) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO placings
            (round, seat, player, room, report, game, live, daily, finished_at, won, score,
            format, placing_json)
        VALUES
            ($round, $seat, $player, $room, $report, $game, $live, $daily, $finished_at, $won, $score,
            $format, $json)
        ON CONFLICT (round, seat) DO UPDATE
            SET finished_at = $finished_at, won = $won, score = $score, format = $format, placing_json = $json",
        round = round.id,
        seat = i64::from(placing.seat),
        player,
        room = round.room,
        report = round.report,
        game = round.game,
        live = round.live,
        daily = round.daily,
        finished_at = round.finished_at,
        won = placing.summary.won,
        score = placing.score,
        format = FORMAT,
        json = serde_json::to_string(&StoredPlacing::new(placing, teams))?,
    ))
}

pub(crate) fn rename(room: &RoomCode, player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE placings SET renamed = $name WHERE player = $player AND room = $room", room, player, name)
}

pub(crate) fn set_banned(room: &RoomCode, player: PlayerId, banned: bool) -> Sql {
    sql!("UPDATE placings SET banned = $banned WHERE player = $player AND room = $room", room, player, banned)
}

/// Gives `into`, who is called `name`, the placings that `from` has in some reports.
pub(crate) fn move_to(reports: Reports, from: PlayerId, into: PlayerId, name: &str) -> Sql {
    let (condition, scope) = reports.condition();
    let text = format!("UPDATE placings SET player = $into, renamed = $name WHERE player = $from AND {condition}");
    sql!(text, scope, from, into, name)
}

pub(crate) fn delete_of_round(round: &str) -> Sql {
    sql!("DELETE FROM placings WHERE round = $round", round)
}

/// Deletes a room's placings. No index serves it, so it reads the whole table.
pub(crate) fn delete_of_room(room: &RoomCode) -> Sql {
    sql!("DELETE FROM placings WHERE room = $room", room)
}

/// A party's results from before `time`, of players who have expired and of seats that had no device.
pub(crate) fn delete_unowned(time: Millis) -> Sql {
    let text = "DELETE FROM placings WHERE live = 1 AND report IS NULL AND finished_at < $time
        AND NOT EXISTS (SELECT 1 FROM players WHERE id = player)";
    sql!(text, time)
}
