//! Each pupil's figures as they were last derived from the log. Any row may be deleted at any time.

use parlour_games::{ClassCode, PlayerId};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) player: PlayerId,
    /// Of the pupil's log, now.
    pub(crate) revision: i64,
    /// `None` unless they were derived from this revision, in this time zone.
    pub(crate) figures: Option<String>,
}

const SELECT: &str = "SELECT id AS player, players.revision, figures FROM players
    LEFT JOIN digests ON digests.player = id AND digests.revision = players.revision AND zone = $zone";

pub(crate) async fn of_class(store: &Store, class: &ClassCode, zone: &str) -> Result<Vec<Row>> {
    let text = format!("{SELECT} WHERE id IN (SELECT player FROM enrolments WHERE class = $class)");
    store.all(sql!(text, class, zone)).await
}

pub(crate) async fn of_player(store: &Store, player: PlayerId, zone: &str) -> Result<Vec<Row>> {
    store.all(sql!(format!("{SELECT} WHERE id = $player"), player, zone)).await
}

/// The pupils who have answered since their figures were derived.
pub(crate) async fn stale(store: &Store) -> Result<Vec<Row>> {
    let text = "SELECT id AS player, players.revision FROM pupils JOIN players ON id = pupils.player
        LEFT JOIN digests ON digests.player = id WHERE is_deleted = 0 AND coalesce(digests.revision, -1) <> players.revision";
    store.all(sql!(text)).await
}

/// Does nothing for a player who is being deleted.
pub(crate) fn save(player: PlayerId, revision: i64, zone: &str, figures: String) -> Sql {
    let text = "INSERT INTO digests (player, revision, zone, figures)
        SELECT id, CAST($revision AS BIGINT), CAST($zone AS TEXT), CAST($figures AS TEXT)
        FROM players WHERE id = $player AND is_deleted = 0
        ON CONFLICT (player) DO UPDATE SET revision = excluded.revision, zone = excluded.zone, figures = excluded.figures";
    sql!(text, player, revision, zone, figures).locking(player).adding(0)
}
