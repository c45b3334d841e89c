//! The lists of each course, in their order.

use parlour_games::{CourseId, ListId, PlayerId};

use super::courses::EDITED;
use crate::error::Result;
use crate::model::Heading;
use crate::store::{Sql, Store, sql};

pub(crate) async fn of_course(store: &Store, course: &CourseId) -> Result<Vec<Heading>> {
    let text =
        "SELECT id, name, changed_at FROM units JOIN lists ON id = list WHERE course = $course ORDER BY place, id";
    store.all_readable(sql!(text, course)).await
}

/// Other people's lists in the courses that she edits, in their order.
pub(crate) async fn shared_with(store: &Store, editor: PlayerId) -> Result<Vec<Heading>> {
    let text = format!(
        "SELECT id, name, changed_at FROM units JOIN lists ON id = list WHERE course IN ({EDITED}) AND owner <> $editor
        GROUP BY id, name, changed_at ORDER BY min(course), min(place)"
    );
    store.all_readable(sql!(text, editor)).await
}

pub(crate) async fn is_edited_by(store: &Store, list: &ListId, editor: PlayerId) -> Result<bool> {
    let text = format!("SELECT count(*) FROM units WHERE list = $list AND course IN ({EDITED})");
    Ok(store.count(sql!(text, list, editor)).await? > 0)
}

pub(crate) fn put(course: &CourseId, list: &ListId, place: i64) -> Sql {
    let text = "INSERT INTO units (course, list, place) SELECT CAST($course AS TEXT), id, CAST($place AS BIGINT) FROM lists WHERE id = $list
        ON CONFLICT (course, list) DO UPDATE SET place = excluded.place";
    sql!(text, course, list, place)
}

pub(crate) fn delete(course: &CourseId, list: &ListId) -> Sql {
    sql!("DELETE FROM units WHERE course = $course AND list = $list", course, list)
}
