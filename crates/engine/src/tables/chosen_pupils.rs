//! The pupils of a class whom a homework is for, if it is not for all.

use parlour_games::{ClassCode, HomeworkId, PlayerId};

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// Those who are still in the class.
pub(crate) async fn of_class(store: &Store, homework: &HomeworkId, class: &ClassCode) -> Result<Vec<PlayerId>> {
    let text = "SELECT player FROM chosen_pupils JOIN enrolments USING (class, player)
        WHERE homework = $homework AND class = $class ORDER BY player";
    store.column(sql!(text, homework, class)).await
}

pub(crate) fn insert(homework: &HomeworkId, class: &ClassCode, player: PlayerId) -> Sql {
    let text = "INSERT INTO chosen_pupils (homework, class, player) VALUES ($homework, $class, $player) ON CONFLICT DO NOTHING";
    sql!(text, homework, class, player)
}

pub(crate) fn delete(homework: &HomeworkId, class: &ClassCode) -> Sql {
    sql!("DELETE FROM chosen_pupils WHERE homework = $homework AND class = $class", homework, class)
}

pub(crate) fn copy(from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO chosen_pupils (homework, class, player)
        SELECT homework, class, CAST($into AS BIGINT) FROM chosen_pupils WHERE player = $from ON CONFLICT DO NOTHING";
    sql!(text, from, into)
}
