//! A teacher's classes.

use parlour_games::{ClassCode, Millis, PlayerId, RoomCode};

use crate::error::Result;
use crate::model::Class;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT code, owner, name, timezone, printed_for, used_at FROM classes WHERE is_deleted = 0";

pub(crate) async fn find(store: &Store, code: &ClassCode) -> Result<Option<Class>> {
    store.one(sql!(format!("{SELECT} AND code = $code"), code)).await
}

pub(crate) async fn of_pupil(store: &Store, player: PlayerId) -> Result<Option<Class>> {
    store
        .one(sql!(format!("{SELECT} AND code = (SELECT class FROM pupils WHERE player = $player)"), player))
        .await
}

pub(crate) async fn owner(store: &Store, code: &ClassCode) -> Result<Option<PlayerId>> {
    store
        .cell(sql!("SELECT owner FROM classes WHERE code = $code AND is_deleted = 0", code))
        .await
}

pub(crate) async fn named(store: &Store, name: &str) -> Result<Vec<Class>> {
    store.all(sql!(format!("{SELECT} AND lower(name) = lower($name)"), name)).await
}

pub(crate) async fn all(store: &Store) -> Result<Vec<Class>> {
    store.all(sql!(format!("{SELECT} ORDER BY name"))).await
}

/// The addresses that any class's cards were printed with.
pub(crate) async fn printed_addresses(store: &Store) -> Result<Vec<String>> {
    store.column(sql!("SELECT DISTINCT printed_for FROM classes WHERE is_deleted = 0")).await
}

pub(crate) fn set_printed_for(code: &ClassCode, address: &str) -> Sql {
    sql!("UPDATE classes SET printed_for = $address WHERE code = $code", code, address)
}

pub(crate) async fn owned_by(store: &Store, owner: PlayerId) -> Result<Vec<Class>> {
    store.all(sql!(format!("{SELECT} AND owner = $owner"), owner)).await
}

/// Some of those that nobody has used since then.
pub(crate) async fn unused_since(store: &Store, time: Millis) -> Result<Vec<Class>> {
    store.all(sql!(format!("{SELECT} AND used_at < $time LIMIT 20"), time)).await
}

pub(crate) fn insert(class: &Class) -> Sql {
    sql!(
        "INSERT INTO classes (code, owner, name, timezone, used_at) VALUES ($code, $owner, $name, $timezone, $used_at)",
        timezone = class.timezone.as_ref(),
        code = &class.code,
        owner = class.owner,
        name = &class.name,
        used_at = class.used_at,
    )
}

pub(crate) fn mark_used(code: &ClassCode, now: Millis) -> Sql {
    sql!("UPDATE classes SET used_at = $now WHERE code = $code", code, now)
}

pub(crate) fn rename(code: &ClassCode, name: &str) -> Sql {
    sql!("UPDATE classes SET name = $name WHERE code = $code", code, name)
}

pub(crate) fn set_timezone(code: &ClassCode, timezone: &str) -> Sql {
    sql!("UPDATE classes SET timezone = $timezone WHERE code = $code", code, timezone)
}

/// The code of its newest lesson, which may be over.
pub(crate) async fn lesson(store: &Store, code: &ClassCode) -> Result<Option<RoomCode>> {
    store.cell(sql!("SELECT lesson FROM classes WHERE code = $code", code)).await
}

/// Their write is refused if another lesson has followed `previous` meanwhile.
pub(crate) fn set_lesson(code: &ClassCode, previous: Option<&RoomCode>, lesson: &RoomCode) -> [Sql; 2] {
    let previous = previous.map_or("", |code| code);
    let is_unchanged =
        sql!("SELECT 1 FROM classes WHERE code = $code AND coalesce(lesson, '') = $previous", code, previous);
    [
        is_unchanged.locking(code).or_refuse(EngineRefusal::LessonReplaced),
        sql!("UPDATE classes SET lesson = $lesson WHERE code = $code", code, lesson),
    ]
}

/// A precondition of whatever is stored for it.
pub(crate) fn must_exist(code: &ClassCode) -> Sql {
    sql!("SELECT 1 FROM classes WHERE code = $code AND is_deleted = 0", code)
        .locking(code)
        .or_refuse(EngineRefusal::UnknownClass)
}

pub(crate) fn mark_deleted(code: &ClassCode) -> Sql {
    sql!("UPDATE classes SET is_deleted = 1 WHERE code = $code", code)
        .locking(code)
        .deleting()
}

/// The codes of those whose deletion has begun.
pub(crate) async fn deleted(store: &Store) -> Result<Vec<ClassCode>> {
    store.column(sql!("SELECT code FROM classes WHERE is_deleted = 1")).await
}
