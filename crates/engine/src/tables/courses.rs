//! Courses.

use parlour_games::{CourseId, PlayerId};

use crate::error::Result;
use crate::model::CourseHeading;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT id, name, (SELECT count(*) FROM units WHERE course = id) AS unit_count FROM courses";

/// The ids of the courses that `$editor` owns or has been invited to.
pub(super) const EDITED: &str = "SELECT id FROM courses WHERE owner = $editor
    UNION SELECT substr(resource, length('course:') + 1) FROM grants WHERE holder = $editor AND resource LIKE 'course:%'";

pub(crate) async fn find(store: &Store, id: &CourseId) -> Result<Option<CourseHeading>> {
    store.one(sql!(format!("{SELECT} WHERE id = $id"), id)).await
}

pub(crate) async fn owner(store: &Store, id: &CourseId) -> Result<Option<PlayerId>> {
    store.cell(sql!("SELECT owner FROM courses WHERE id = $id", id)).await
}

pub(crate) async fn edited_by(store: &Store, editor: PlayerId) -> Result<Vec<CourseHeading>> {
    store.all(sql!(format!("{SELECT} WHERE id IN ({EDITED})"), editor)).await
}

/// Those whose owner has expired, and that no editor is left to use.
pub(crate) async fn abandoned(store: &Store) -> Result<Vec<CourseId>> {
    let text = "SELECT id FROM courses WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = owner)
        AND NOT EXISTS (SELECT 1 FROM grants WHERE resource = 'course:' || courses.id) LIMIT 100";
    store.column(sql!(text)).await
}

pub(crate) fn insert(id: &CourseId, owner: PlayerId, name: &str) -> Sql {
    sql!("INSERT INTO courses (id, owner, name) VALUES ($id, $owner, $name)", id, owner, name)
}

pub(crate) fn rename(id: &CourseId, name: &str) -> Sql {
    sql!("UPDATE courses SET name = $name WHERE id = $id", id, name)
}

/// A precondition of whatever is stored for it.
pub(crate) fn must_exist(id: &CourseId) -> Sql {
    sql!("SELECT 1 FROM courses WHERE id = $id", id)
        .locking(id)
        .or_refuse(EngineRefusal::UnknownCourse)
}
