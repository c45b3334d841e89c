//! The pupils who have more time for a homework.

use jiff::civil::Date;
use parlour_games::{ClassCode, HomeworkId, PlayerId};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) player: PlayerId,
    pub(crate) due: Date,
}

pub(crate) async fn of_class(store: &Store, homework: &HomeworkId, class: &ClassCode) -> Result<Vec<Row>> {
    let text = "SELECT player, due FROM extensions JOIN enrolments USING (player) WHERE homework = $homework AND class = $class";
    store.all(sql!(text, homework, class)).await
}

/// `None` takes it back.
pub(crate) fn set(homework: &HomeworkId, player: PlayerId, due: Option<Date>) -> Sql {
    let text = match due {
        Some(_) => {
            "INSERT INTO extensions (homework, player, due) VALUES ($homework, $player, $due)
            ON CONFLICT (homework, player) DO UPDATE SET due = $due"
        }
        None => "DELETE FROM extensions WHERE homework = $homework AND player = $player",
    };
    sql!(text, homework, player, due)
}

pub(crate) fn copy(from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO extensions (homework, player, due)
        SELECT homework, CAST($into AS BIGINT), due FROM extensions AS theirs WHERE player = $from
        ON CONFLICT (homework, player) DO UPDATE SET due = excluded.due WHERE excluded.due > extensions.due";
    sql!(text, from, into)
}
