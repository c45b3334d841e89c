//! Homework that a pupil had when they were moved, and that their new class has too.

use parlour_games::{HomeworkId, PlayerId};

use crate::store::{Sql, sql};

pub(crate) fn insert(homework: &HomeworkId, player: PlayerId) -> Sql {
    let text = "INSERT INTO carried_homework (homework, player)
        SELECT id, CAST($player AS BIGINT) FROM assignments WHERE id = $homework ON CONFLICT DO NOTHING";
    sql!(text, homework, player)
}

pub(crate) fn copy(from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO carried_homework (homework, player)
        SELECT homework, CAST($into AS BIGINT) FROM carried_homework WHERE player = $from ON CONFLICT DO NOTHING";
    sql!(text, from, into)
}
