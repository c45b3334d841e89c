//! Each room's state, and the few columns by which rooms are found.

use std::collections::HashMap;

use parlour_games::{ClassCode, Millis, NOBODY, PlayerId, Room, RoomCode};
use serde::Deserialize;

use super::classes::TAUGHT;
use crate::calendar::DAY;
use crate::error::Result;
use crate::format::{self, FORMAT, Unreadable};
use crate::json::room_json;

use crate::model::PastLesson;
use crate::refusals::EngineRefusal;
use crate::store::room_text::{BaseChange, RoomText, edited};
use crate::store::{Param, Sql, Store, flag, sql};

/// How long a room is kept after its last change.
const SOLO_DAYS: i64 = 30;
const LIVE_DAYS: i64 = 365;
pub(crate) const MAX_CODES_PER_QUERY: usize = 100;

/// Most moves leave these alone, which spares their indexes.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(crate) struct IndexedColumns {
    wake_at: Option<Millis>,
    #[serde(deserialize_with = "flag")]
    listed: bool,
    expires_at: Millis,
}

impl IndexedColumns {
    pub(crate) fn of(room: &Room, served: Millis) -> Self {
        let days = if room.kind().is_live() { LIVE_DAYS } else { SOLO_DAYS };
        // In whole days, so that it changes only once a day.
        let expires_at = (served / DAY + 1 + days) * DAY;
        Self { wake_at: room.wake_at(), listed: room.is_open_to_all(), expires_at }
    }
}

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) version: i64,
    #[serde(flatten)]
    pub(crate) indexed: IndexedColumns,
    format: i64,
    snapshot: Option<String>,
    base: Option<String>,
}

impl Row {
    /// `None` if the caller has this version already.
    pub(crate) fn room(&self) -> Result<Option<(Room, RoomText)>> {
        let Some(snapshot) = &self.snapshot else { return Ok(None) };
        let read = |json: &str| match format::read(json, self.format) {
            Ok(room) => Ok(room),
            Err(Unreadable::Newer) => Err(EngineRefusal::NewerRoom),
            Err(Unreadable::Damaged) => Err(EngineRefusal::DamagedRoom),
        };
        let Some(base) = &self.base else {
            return Ok(Some((read(snapshot)?, RoomText::InRow { bytes: snapshot.len() })));
        };
        // Edits that cannot be made leave no JSON, which is then reported like any other damage.
        let json = edited(base, snapshot).unwrap_or_default();
        Ok(Some((read(&json)?, RoomText::OnBase { json: json.into(), edits: snapshot.as_str().into() })))
    }
}

/// A player's name, and how many rooms of one kind they own.
#[derive(Deserialize)]
pub(crate) struct OwnerRow {
    pub(crate) name: Option<String>,
    pub(crate) rooms: i64,
}

pub(crate) async fn find(store: &Store, code: &RoomCode, known_version: i64) -> Result<Option<Row>> {
    let query = sql!(
        "SELECT version, wake_at, listed, expires_at, format,
            CASE WHEN version = $known_version THEN NULL ELSE snapshot END AS snapshot,
            CASE WHEN version = $known_version THEN NULL
                ELSE (SELECT base FROM room_bases WHERE room = code) END AS base
        FROM rooms WHERE code = $code",
        code,
        known_version,
    );
    store.one(query).await
}

/// The versions of up to [`MAX_CODES_PER_QUERY`] rooms, by code.
pub(crate) async fn versions(store: &Store, codes: &[&RoomCode]) -> Result<HashMap<RoomCode, i64>> {
    #[derive(Deserialize)]
    struct Version {
        code: RoomCode,
        version: i64,
    }

    let codes = codes.iter().copied().map(Param::from);
    let query = sql!("SELECT code, version FROM rooms WHERE 1 = 1").and_in("code", codes, MAX_CODES_PER_QUERY);
    let rows: Vec<Version> = store.all(query).await?;
    Ok(rows.into_iter().map(|row| (row.code, row.version)).collect())
}

pub(crate) async fn code_in_slot(store: &Store, owner: PlayerId, slot: &str) -> Result<Option<RoomCode>> {
    let query = sql!("SELECT code FROM rooms WHERE slot = $slot AND owner = $owner", slot, owner);
    store.cell(query).await
}

/// A listed room in which somebody has been seen since then.
pub(crate) async fn random_listed(store: &Store, seen_since: Millis) -> Result<Option<RoomCode>> {
    let query = sql!(
        "SELECT code FROM rooms
        WHERE listed = 1 AND EXISTS (SELECT 1 FROM seats WHERE room = code AND seen_at > $seen_since)
        ORDER BY random() LIMIT 1",
        seen_since,
    );
    store.cell(query).await
}

/// The class's rooms in which the player has had a seat.
pub(crate) async fn of_class_with(store: &Store, class: &ClassCode, player: PlayerId) -> Result<Vec<RoomCode>> {
    let text =
        "SELECT code FROM seats JOIN rooms ON code = room WHERE player = $player AND class = $class AND live = 1";
    store.column(sql!(text, class, player)).await
}

/// The rooms of any class in which the player has had a seat.
pub(crate) async fn of_any_class_with(store: &Store, player: PlayerId) -> Result<Vec<RoomCode>> {
    let text =
        "SELECT code FROM seats JOIN rooms ON code = room WHERE player = $player AND class IS NOT NULL AND live = 1";
    store.column(sql!(text, player)).await
}

/// Its lessons, and the room that it was made from.
pub(crate) async fn live_of_class(store: &Store, class: &ClassCode) -> Result<Vec<RoomCode>> {
    store
        .column(sql!("SELECT code FROM rooms WHERE class = $class AND live = 1", class))
        .await
}

/// Those in which somebody has played, the latest first.
pub(crate) async fn lessons_of(store: &Store, class: &ClassCode) -> Result<Vec<PastLesson>> {
    let text =
        "SELECT code, min(moved_at) AS began_at, count(*) AS pupil_count FROM rooms JOIN participants ON report = code
        WHERE class = $class AND live = 1 AND moved_at IS NOT NULL GROUP BY code ORDER BY began_at DESC";
    store.all(sql!(text, class)).await
}

pub(crate) async fn live_of_owner(store: &Store, owner: PlayerId) -> Result<Vec<RoomCode>> {
    store
        .column(sql!("SELECT code FROM rooms WHERE owner = $owner AND live = 1", owner))
        .await
}

pub(crate) async fn class_of(store: &Store, code: &RoomCode) -> Result<Option<ClassCode>> {
    store.cell(sql!("SELECT class FROM rooms WHERE code = $code", code)).await
}

pub(crate) async fn is_taught_by(store: &Store, code: &RoomCode, teacher: PlayerId) -> Result<bool> {
    let text = format!("SELECT count(*) FROM rooms WHERE code = $code AND class IN ({TAUGHT})");
    Ok(store.count(sql!(text, code, teacher)).await? > 0)
}

/// A precondition of making a class from the room.
pub(crate) fn must_have_no_class(code: &RoomCode) -> Sql {
    sql!("SELECT 1 FROM rooms WHERE code = $code AND class IS NULL", code)
        .locking(code)
        .or_refuse(EngineRefusal::AlreadyAClass)
}

/// For a room that a class was made from. It is no lesson, but it is deleted with the class.
pub(crate) fn set_class(code: &RoomCode, class: &ClassCode) -> Sql {
    sql!("UPDATE rooms SET class = $class WHERE code = $code", code, class)
        .locking(code)
        .deleting()
}

/// Some of the rooms whose timers are due. Those of a newer release are left to its nodes.
pub(crate) async fn due(store: &Store, now: Millis) -> Result<Vec<RoomCode>> {
    let query = sql!(
        "SELECT code FROM rooms WHERE wake_at <= $now AND format <= $format ORDER BY wake_at LIMIT 500",
        now,
        format = FORMAT,
    );
    store.column(query).await
}

/// A few of the rooms that have expired: each may be a lesson with thousands of answers.
pub(crate) async fn expired(store: &Store, now: Millis) -> Result<Vec<RoomCode>> {
    let query =
        sql!("SELECT code FROM rooms WHERE expires_at < $now AND format <= $format LIMIT 5", now, format = FORMAT);
    store.column(query).await
}

pub(crate) async fn owner(store: &Store, code: &RoomCode) -> Result<Option<PlayerId>> {
    store.cell(sql!("SELECT owner FROM rooms WHERE code = $code", code)).await
}

/// `None` if there is no such player.
pub(crate) async fn of_owner(store: &Store, player: PlayerId, live: bool) -> Result<Option<OwnerRow>> {
    let query = sql!(
        "SELECT name, (SELECT count(*) FROM rooms WHERE owner = $player AND live = $live) AS rooms
        FROM players WHERE id = $player",
        player,
        live,
    );
    store.one(query).await
}

/// Does nothing if the code or the slot is taken, or the owner has `limit` such rooms.
pub(crate) fn insert(
    code: &RoomCode,
    room: &Room,
    indexed: IndexedColumns,
    owner: PlayerId,
    slot: Option<&str>,
    limit: i64,
) -> Result<Sql> {
    let insert = sql!(
        "INSERT INTO rooms (code, version, format, wake_at, listed, expires_at, owner, live, slot, class, snapshot)
        SELECT $code, 1, $format, $wake_at, $listed, $expires_at, $owner, $live, $slot, $class, $snapshot
        WHERE (SELECT count(*) FROM rooms WHERE owner = $owner AND live = $live) < $limit
        ON CONFLICT DO NOTHING",
        code,
        format = FORMAT,
        wake_at = indexed.wake_at,
        listed = indexed.listed,
        expires_at = indexed.expires_at,
        owner = (owner != NOBODY).then_some(owner),
        live = room.kind().is_live(),
        slot,
        class = room.kind().class(),
        snapshot = room_json(room)?,
        limit,
    );
    Ok(if owner == NOBODY { insert } else { insert.locking(owner) })
}

/// Saves the room if it is still at `version`. This is the statement of nearly every move.
pub(crate) fn save(code: &RoomCode, version: i64, snapshot: String) -> Sql {
    let save = sql!(
        "UPDATE rooms SET version = version + 1, format = $format, snapshot = $snapshot
        WHERE code = $code AND version = $version",
        code,
        version,
        format = FORMAT,
        snapshot,
    );
    let in_bulk = "UPDATE rooms SET version = rooms.version + 1, format = new.format, snapshot = new.snapshot
        FROM unnest($1::bigint[], $2::text[], $3::text[], $4::bigint[]) AS new (format, snapshot, code, version)
        WHERE rooms.code = new.code AND rooms.version = new.version RETURNING rooms.code";
    save.locking(code).with_bulk_form(in_bulk)
}

/// [`save`], for when the indexed columns have changed too.
pub(crate) fn save_and_reindex(code: &RoomCode, version: i64, snapshot: String, indexed: IndexedColumns) -> Sql {
    sql!(
        "UPDATE rooms SET version = version + 1, format = $format, snapshot = $snapshot,
            wake_at = $wake_at, listed = $listed, expires_at = $expires_at
        WHERE code = $code AND version = $version",
        code,
        version,
        format = FORMAT,
        snapshot,
        wake_at = indexed.wake_at,
        listed = indexed.listed,
        expires_at = indexed.expires_at,
    )
    .locking(code)
}

pub(crate) fn change_base(code: &RoomCode, change: BaseChange) -> Vec<Sql> {
    let delete = || sql!("DELETE FROM room_bases WHERE room = $code", code);
    match change {
        BaseChange::Keep => Vec::new(),
        BaseChange::Delete => vec![delete()],
        // In an update, SQLite would fill new pages and also blank the old ones.
        BaseChange::Replace(base) => {
            vec![delete(), sql!("INSERT INTO room_bases (room, base) VALUES ($code, $base)", code, base = &*base)]
        }
    }
}

pub(crate) fn clear_timer(code: &RoomCode) -> Sql {
    sql!("UPDATE rooms SET wake_at = NULL WHERE code = $code", code)
}

/// Frees its slot. The room keeps the slot's name before a `#`, so that it can be deleted with the slot's next room.
pub(crate) fn set_aside(code: &RoomCode) -> Sql {
    sql!("UPDATE rooms SET slot = slot || '#' || code WHERE code = $code", code)
}

pub(crate) fn set_owner_in_class(class: &ClassCode, owner: PlayerId) -> Sql {
    sql!("UPDATE rooms SET owner = $owner WHERE class = $class AND live = 1", class, owner)
}

/// Leaves a player's rooms without an owner.
pub(crate) fn disown(owner: PlayerId) -> Sql {
    sql!("UPDATE rooms SET owner = NULL WHERE owner = $owner", owner)
}
