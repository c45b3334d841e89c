//! Which of its teacher's lists a class uses. A colleague who covers it can choose among those alone.

use parlour_games::{ClassCode, ListId};

use crate::error::Result;
use crate::model::Heading;
use crate::store::{Sql, Store, sql};

/// The newest first.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<Heading>> {
    let text = "SELECT id, name, changed_at FROM class_lists JOIN lists ON id = list
        WHERE class = $class ORDER BY changed_at DESC";
    store.all_readable(sql!(text, class)).await
}

/// Does nothing unless the class and the list have one owner.
pub(crate) fn insert(class: &ClassCode, list: &ListId) -> Sql {
    let text = "INSERT INTO class_lists (class, list) SELECT code, id FROM classes JOIN lists USING (owner)
        WHERE code = $class AND id = $list ON CONFLICT DO NOTHING";
    sql!(text, class, list)
}

pub(crate) fn delete_of_class(class: &ClassCode) -> Sql {
    sql!("DELETE FROM class_lists WHERE class = $class", class)
}
