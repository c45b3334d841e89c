//! A teacher's classes.

use jiff::civil::Date;
use parlour_games::{ClassCode, Millis, PlayerId, RoomCode};

use crate::error::Result;
use crate::model::Class;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

const SELECT: &str =
    "SELECT code, owner, name, timezone, printed_for, archived_on, used_at FROM classes WHERE is_deleted = 0";

/// The codes of the classes that `$teacher` owns or has been invited to.
pub(super) const TAUGHT: &str = "SELECT code FROM classes WHERE owner = $teacher AND is_deleted = 0
    UNION SELECT substr(resource, length('class:') + 1) FROM grants WHERE holder = $teacher AND resource LIKE 'class:%'";

pub(crate) async fn find(store: &Store, code: &ClassCode) -> Result<Option<Class>> {
    store.one(sql!(format!("{SELECT} AND code = $code"), code)).await
}

/// The one that they joined last comes first, and those that are archived come last.
pub(crate) async fn of_pupil(store: &Store, player: PlayerId) -> Result<Vec<Class>> {
    let text = format!(
        "{SELECT} AND code IN (SELECT class FROM enrolments WHERE player = $player)
        ORDER BY archived_on IS NOT NULL, (SELECT joined_at FROM enrolments WHERE class = code AND player = $player) DESC, code"
    );
    store.all(sql!(text, player)).await
}

/// The archived classes that it has followed from year to year, as far as they have its owner.
pub(crate) async fn earlier_years(store: &Store, code: &ClassCode) -> Result<Vec<ClassCode>> {
    let text = "WITH RECURSIVE years (code, follows, owner) AS (
            SELECT code, follows, owner FROM classes WHERE code = $code
            UNION SELECT old.code, old.follows, old.owner FROM classes AS old
            JOIN years ON old.code = years.follows AND old.owner = years.owner WHERE archived_on IS NOT NULL
        ) SELECT code FROM years WHERE code <> $code";
    store.column(sql!(text, code)).await
}

pub(crate) fn set_follows(code: &ClassCode, old: &ClassCode) -> Sql {
    sql!("UPDATE classes SET follows = $old WHERE code = $code", code, old)
}

pub(crate) async fn taught_by(store: &Store, teacher: PlayerId) -> Result<Vec<Class>> {
    store.all(sql!(format!("{SELECT} AND code IN ({TAUGHT})"), teacher)).await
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
        "INSERT INTO classes (code, owner, name, timezone, printed_for, used_at)
        VALUES ($code, $owner, $name, $timezone, $printed_for, $used_at)",
        printed_for = class.printed_for.as_ref(),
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

pub(crate) fn set_owner(code: &ClassCode, owner: PlayerId) -> Sql {
    sql!("UPDATE classes SET owner = $owner WHERE code = $code", code, owner)
        .locking(code)
        .deleting()
}

/// A precondition of handing it over.
pub(crate) fn must_be_owned_by(code: &ClassCode, owner: PlayerId) -> Sql {
    sql!("SELECT 1 FROM classes WHERE code = $code AND owner = $owner AND is_deleted = 0", code, owner)
        .locking(code)
        .or_refuse(EngineRefusal::NotClassOwner)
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

/// Another room may be given its code.
pub(super) fn forget_lesson(lesson: &RoomCode) -> Sql {
    let text = "UPDATE classes SET lesson = NULL WHERE code = (SELECT class FROM rooms WHERE code = $lesson) AND lesson = $lesson";
    sql!(text, lesson)
}

/// A precondition of whatever is stored for it.
pub(crate) fn must_exist(code: &ClassCode) -> Sql {
    sql!("SELECT 1 FROM classes WHERE code = $code AND is_deleted = 0", code)
        .locking(code)
        .or_refuse(EngineRefusal::UnknownClass)
}

/// A precondition of new work and new pupils. It goes with [`must_exist`].
pub(crate) fn must_be_current(code: &ClassCode) -> Sql {
    sql!("SELECT 1 FROM classes WHERE code = $code AND archived_on IS NULL", code)
        .locking(code)
        .or_refuse(EngineRefusal::ClassIsArchived)
}

/// `None` takes it out of the archive. One that is there already keeps its day.
pub(crate) fn set_archived(code: &ClassCode, day: Option<Date>) -> Sql {
    let value = if day.is_some() { "coalesce(archived_on, $day)" } else { "NULL" };
    sql!(format!("UPDATE classes SET archived_on = {value} WHERE code = $code"), code, day)
        .locking(code)
        .deleting()
}

/// A guard that holds while she owns fewer than `limit` that are not archived.
pub(crate) fn has_room(owner: PlayerId, limit: usize) -> Sql {
    let text = format!(
        "SELECT 1 WHERE (SELECT count(*) FROM classes WHERE owner = $owner AND archived_on IS NULL AND is_deleted = 0) < {limit}"
    );
    sql!(text, owner).locking(owner)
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

pub(crate) async fn deleted_of(store: &Store, owner: PlayerId) -> Result<Vec<ClassCode>> {
    store
        .column(sql!("SELECT code FROM classes WHERE owner = $owner AND is_deleted = 1", owner))
        .await
}
