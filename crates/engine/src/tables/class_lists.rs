//! The lists that a class uses. A colleague who covers it can choose among those alone.

use parlour_games::{ClassCode, ListId};

use super::course_places;
use crate::error::Result;
use crate::model::Heading;
use crate::store::{Sql, Store, sql};

/// The newest first.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<Heading>> {
    let text = "SELECT id, name, changed_at FROM class_lists JOIN lists ON id = list
        WHERE class = $class ORDER BY changed_at DESC";
    store.all_readable(sql!(text, class)).await
}

/// For a list, or several, that the class has had in a lesson or as homework. That moves it on in their courses.
pub(crate) fn note_use(class: &ClassCode, list: &ListId) -> Vec<Sql> {
    list.units()
        .iter()
        .flat_map(|unit| [insert(class, unit), course_places::advance(class, unit)])
        .collect()
}

/// Does nothing if the list has gone.
pub(crate) fn insert(class: &ClassCode, list: &ListId) -> Sql {
    let text = "INSERT INTO class_lists (class, list) SELECT CAST($class AS TEXT), id FROM lists WHERE id = $list ON CONFLICT DO NOTHING";
    sql!(text, class, list)
}

pub(crate) fn delete_of_class(class: &ClassCode) -> Sql {
    sql!("DELETE FROM class_lists WHERE class = $class", class)
}
