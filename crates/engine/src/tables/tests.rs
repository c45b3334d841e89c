//! The homework that is a test, and the marks that were typed in for it.

use std::collections::HashMap;

use jiff::civil::Time;
use parlour_games::{ClassCode, HomeworkId, PlayerId, RoomCode};
use serde::Deserialize;

use crate::error::Result;
use crate::model::{TestChanges, TestTerms};
use crate::store::{Param, Sql, Store, sql};

/// For a query that has `assignments` with [`JOIN`], and a column `is_released`. They are all null for other homework.
pub(super) const COLUMNS: &str =
    "opens_at, closes_at, is_supervised, is_being_sat, half_for_accent, half_for_article, resit_of";
pub(super) const JOIN: &str = "LEFT JOIN tests ON tests.homework = id";

/// The tests that were sat in the lesson `$report`, if it is one of guests. They share its names, and go with it.
pub(super) const OF_GUESTS_IN_LESSON: &str = "SELECT homework FROM tests WHERE lesson = $report
    AND NOT EXISTS (SELECT 1 FROM class_homework WHERE class_homework.homework = tests.homework)";

/// Counted in halves.
pub(crate) async fn paper_marks(store: &Store, homework: &HomeworkId) -> Result<HashMap<PlayerId, u32>> {
    #[derive(Deserialize)]
    struct Row {
        player: PlayerId,
        halves: u32,
    }
    let rows = store.all::<Row>(sql!("SELECT player, halves FROM paper_marks WHERE homework = $homework", homework));
    Ok(rows.await?.into_iter().map(|row| (row.player, row.halves)).collect())
}

pub(crate) async fn of_guests_in(store: &Store, lesson: &str) -> Result<Vec<HomeworkId>> {
    store.column(sql!(OF_GUESTS_IN_LESSON, report = lesson)).await
}

pub(crate) async fn lesson(store: &Store, homework: &HomeworkId) -> Result<Option<RoomCode>> {
    store
        .cell(sql!("SELECT lesson FROM tests WHERE homework = $homework AND lesson IS NOT NULL", homework))
        .await
}

/// Another room may be given its code.
pub(super) fn forget_lesson(lesson: &RoomCode) -> Sql {
    sql!("UPDATE tests SET lesson = NULL, is_being_sat = 0 WHERE lesson = $lesson", lesson)
}

pub(crate) fn begin_in(lesson: &RoomCode, homework: &HomeworkId) -> Sql {
    sql!("UPDATE tests SET lesson = $lesson, is_being_sat = 1 WHERE homework = $homework", homework, lesson)
}

/// For the end of its lesson's round.
pub(crate) fn end(homework: &HomeworkId) -> Sql {
    sql!("UPDATE tests SET is_being_sat = 0 WHERE homework = $homework", homework)
}

pub(crate) fn insert(homework: &HomeworkId, terms: &TestTerms) -> Sql {
    sql!(
        "INSERT INTO tests (homework, opens_at, closes_at, is_supervised, half_for_accent, half_for_article, resit_of)
        VALUES ($homework, $opens_at, $closes_at, $is_supervised, $half_for_accent, $half_for_article, $resit_of)",
        homework,
        opens_at = terms.opens_at.map(|time| time.to_string()),
        closes_at = terms.closes_at.map(|time| time.to_string()),
        is_supervised = terms.is_supervised,
        half_for_accent = terms.half_for_accent,
        half_for_article = terms.half_for_article,
        resit_of = terms.resit_of.as_ref(),
    )
}

pub(crate) fn update(homework: &HomeworkId, changes: TestChanges) -> Vec<Sql> {
    let time = |time: Option<Time>| Param::from(time.map(|time| time.to_string()));
    let columns = [
        ("opens_at", changes.opens_at.map(time)),
        ("closes_at", changes.closes_at.map(time)),
        ("half_for_accent", changes.half_for_accent.map(Param::from)),
        ("half_for_article", changes.half_for_article.map(Param::from)),
    ];
    let set = |(column, value): (&str, Option<Param>)| {
        Some(sql!(format!("UPDATE tests SET {column} = $value WHERE homework = $homework"), homework, value = value?))
    };
    columns.into_iter().filter_map(set).collect()
}

pub(crate) fn release_to(homework: &HomeworkId, class: &ClassCode) -> Sql {
    sql!("UPDATE class_homework SET has_marks = 1 WHERE homework = $homework AND class = $class", homework, class)
}

/// For a class that is made of a test's guests.
pub(crate) fn keep_release(homework: &HomeworkId, class: &ClassCode) -> Sql {
    let text = "UPDATE class_homework SET has_marks = (SELECT is_released FROM tests WHERE homework = $homework)
        WHERE homework = $homework AND class = $class";
    sql!(text, homework, class)
}

/// Everybody has their marks once each class has, and that includes guests and those who have left.
pub(crate) fn release_to_all(homework: &HomeworkId) -> Sql {
    let text = "UPDATE tests SET is_released = 1 WHERE homework = $homework
        AND NOT EXISTS (SELECT 1 FROM class_homework WHERE homework = $homework AND has_marks = 0)";
    sql!(text, homework).locking(homework)
}

/// The rooms in which the pupil may be sitting a test: their own, and their classes' lessons.
pub(crate) async fn rooms_of(store: &Store, player: PlayerId) -> Result<Vec<RoomCode>> {
    let text = "SELECT code FROM enrolments JOIN class_homework USING (class) JOIN tests USING (homework)
            JOIN rooms ON rooms.owner = $player AND slot = 'homework:' || homework
        WHERE enrolments.player = $player AND has_marks = 0
        UNION SELECT classes.lesson FROM enrolments JOIN classes ON code = class JOIN tests ON tests.lesson = classes.lesson
        WHERE player = $player";
    store.column(sql!(text, player)).await
}

/// `None` takes it back.
pub(crate) fn set_paper_mark(homework: &HomeworkId, player: PlayerId, halves: Option<u32>) -> Sql {
    let text = match halves {
        Some(_) => {
            "INSERT INTO paper_marks (homework, player, halves) VALUES ($homework, $player, $halves)
            ON CONFLICT (homework, player) DO UPDATE SET halves = $halves"
        }
        None => "DELETE FROM paper_marks WHERE homework = $homework AND player = $player",
    };
    sql!(text, homework, player, halves = halves.map(i64::from))
}

/// Of every test, or `only` of one. Of two marks the better stands, as it does of two sittings.
pub(crate) fn copy_paper_marks(only: Option<&str>, from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO paper_marks (homework, player, halves)
        SELECT homework, CAST($into AS BIGINT), halves FROM paper_marks AS theirs
        WHERE player = $from AND homework = coalesce($only, homework)
        ON CONFLICT (homework, player) DO UPDATE SET halves = excluded.halves WHERE excluded.halves > paper_marks.halves";
    sql!(text, only, from, into)
}
