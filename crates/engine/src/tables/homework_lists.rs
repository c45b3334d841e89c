//! The lists that each homework was set on.

use parlour_games::{HomeworkId, ListId};

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// In the order in which they were given. Some may have been deleted since.
pub(crate) async fn of_homework(store: &Store, homework: &HomeworkId) -> Result<Vec<ListId>> {
    store
        .column(sql!("SELECT list FROM homework_lists WHERE homework = $homework ORDER BY place", homework))
        .await
}

pub(crate) fn insert(homework: &HomeworkId, list: &ListId, place: i64) -> Sql {
    let text =
        "INSERT INTO homework_lists (homework, list, place) VALUES ($homework, $list, $place) ON CONFLICT DO NOTHING";
    sql!(text, homework, list, place)
}
