//! Which pupils are in which class.

use std::collections::HashMap;

use parlour_games::{ClassCode, Millis, PlayerId};
use serde::Deserialize;

use super::classes::TAUGHT;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

/// With those that are archived, and without any that is being deleted.
pub(crate) async fn classes_of(store: &Store, player: PlayerId) -> Result<Vec<ClassCode>> {
    let text = "SELECT class FROM enrolments JOIN classes ON code = class WHERE player = $player AND is_deleted = 0";
    store.column(sql!(text, player)).await
}

/// When each of the class's pupils joined it.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<HashMap<PlayerId, Millis>> {
    #[derive(Deserialize)]
    struct Row {
        player: PlayerId,
        joined_at: Millis,
    }
    let rows: Vec<Row> = store
        .all(sql!("SELECT player, joined_at FROM enrolments WHERE class = $class", class))
        .await?;
    Ok(rows.into_iter().map(|row| (row.player, row.joined_at)).collect())
}

/// How many pupils each of her classes has. One that has none is left out.
pub(crate) async fn counts(store: &Store, teacher: PlayerId) -> Result<HashMap<ClassCode, usize>> {
    #[derive(Deserialize)]
    struct Row {
        class: ClassCode,
        count: usize,
    }
    let text = format!("SELECT class, count(*) AS count FROM enrolments WHERE class IN ({TAUGHT}) GROUP BY class");
    Ok(store
        .all::<Row>(sql!(text, teacher))
        .await?
        .into_iter()
        .map(|row| (row.class, row.count))
        .collect())
}

pub(crate) async fn is_taught_by(store: &Store, player: PlayerId, teacher: PlayerId) -> Result<bool> {
    let text = format!("SELECT count(*) FROM enrolments WHERE player = $player AND class IN ({TAUGHT})");
    Ok(store.count(sql!(text, player, teacher)).await? > 0)
}

/// Does nothing for a pupil who is in the class already.
pub(crate) fn insert(class: &ClassCode, player: PlayerId, now: Millis) -> Sql {
    let text =
        "INSERT INTO enrolments (class, player, joined_at) VALUES ($class, $player, $now) ON CONFLICT DO NOTHING";
    sql!(text, class, player, now)
}

pub(crate) fn delete(class: &ClassCode, player: PlayerId) -> Sql {
    sql!("DELETE FROM enrolments WHERE class = $class AND player = $player", class, player).locking(player)
}

/// A precondition: the pupil is in the class.
pub(crate) fn must_exist(class: &ClassCode, player: PlayerId) -> Sql {
    sql!("SELECT 1 FROM enrolments WHERE class = $class AND player = $player", class, player)
        .locking(player)
        .or_refuse(EngineRefusal::UnknownPupil)
}

/// Puts `into` in every class of `from`, from the earlier of their two dates.
pub(crate) fn copy(from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO enrolments (class, player, joined_at)
        SELECT class, CAST($into AS BIGINT), joined_at FROM enrolments AS theirs WHERE player = $from
        ON CONFLICT (class, player) DO UPDATE SET joined_at = excluded.joined_at
        WHERE excluded.joined_at < enrolments.joined_at";
    sql!(text, from, into)
}

/// A guard that holds while `more` pupils would leave the class with `limit` at most.
pub(crate) fn has_room(class: &ClassCode, limit: usize, more: usize) -> Sql {
    let text = "SELECT 1 WHERE (SELECT count(*) FROM enrolments WHERE class = $class) <= $most";
    sql!(text, class, most = limit as i64 - more as i64).locking(class)
}
