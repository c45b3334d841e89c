//! The unit of a course that each class has got to.

use parlour_games::{ClassCode, CourseId, ListId, PlayerId};

use super::classes::TAUGHT;
use crate::error::Result;
use crate::model::{Heading, Place};
use crate::store::{Sql, Store, sql};

/// Of those of her classes that follow the course.
pub(crate) async fn of_course(store: &Store, course: &CourseId, teacher: PlayerId) -> Result<Vec<Place>> {
    let text = format!(
        "SELECT class, list FROM course_places JOIN units USING (course, list) WHERE course = $course AND class IN ({TAUGHT})"
    );
    store.all(sql!(text, course, teacher)).await
}

/// In each course that the class follows, the unit that it has got to and the one after that.
pub(crate) async fn at_hand(store: &Store, class: &ClassCode) -> Result<Vec<Heading>> {
    let text = "SELECT id, name, changed_at FROM course_places
        JOIN units AS reached USING (course, list)
        JOIN units ON units.course = reached.course AND units.place IN (
            reached.place,
            (SELECT min(place) FROM units AS later WHERE later.course = reached.course AND later.place > reached.place)
        )
        JOIN lists ON id = units.list WHERE class = $class ORDER BY units.course, units.place";
    store.all_readable(sql!(text, class)).await
}

/// In every course that has the list, unless the class is further on. Going over an old unit is no step back.
pub(crate) fn advance(class: &ClassCode, list: &ListId) -> Sql {
    let text = "INSERT INTO course_places (course, class, list)
        SELECT course, CAST($class AS TEXT), list FROM units AS used WHERE list = $list AND NOT EXISTS (
            SELECT 1 FROM course_places JOIN units USING (course, list)
            WHERE class = $class AND course = used.course AND place > used.place
        )
        ON CONFLICT (course, class) DO UPDATE SET list = excluded.list";
    sql!(text, class, list)
}

/// `None` takes the class off the course.
pub(crate) fn set(course: &CourseId, class: &ClassCode, list: Option<&ListId>) -> Sql {
    let text = match list {
        Some(_) => {
            "INSERT INTO course_places (course, class, list) VALUES ($course, $class, $list)
            ON CONFLICT (course, class) DO UPDATE SET list = $list"
        }
        None => "DELETE FROM course_places WHERE course = $course AND class = $class",
    };
    sql!(text, course, class, list)
}
