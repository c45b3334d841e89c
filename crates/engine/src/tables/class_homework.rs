//! Which homework is set for which class, and on what terms.

use jiff::civil::Date;
use parlour_games::{ClassCode, HomeworkId, Millis, PlayerId};
use serde::Deserialize;

use super::classes::TAUGHT;
use super::tests;
use crate::error::Result;
use crate::model::{ClassTerms, PupilTerms, SetHomework};
use crate::store::{Sql, Store, flag, sql};

/// The columns of a [`SetHomework`], then `more`, and the tables that they are from.
fn select(more: &str) -> String {
    format!(
        "SELECT id, game, assignments.name, title, changed_at, words_set, own.class, own.opens, own.due, is_for_some,
            has_marks AS is_released, {}{more} FROM class_homework AS own JOIN assignments ON id = own.homework {}",
        tests::COLUMNS,
        tests::JOIN,
    )
}

/// A class's homework, with what sets one pupil apart.
#[derive(Deserialize)]
pub(crate) struct PupilsRow {
    #[serde(flatten)]
    pub(crate) set: SetHomework,
    joined_at: Option<Millis>,
    #[serde(deserialize_with = "flag")]
    is_chosen: bool,
    #[serde(deserialize_with = "flag")]
    is_carried: bool,
    extension: Option<Date>,
    paper_mark: Option<u32>,
}

impl PupilsRow {
    pub(crate) fn terms(&self) -> PupilTerms {
        PupilTerms {
            joined_at: self.joined_at,
            is_chosen: self.is_chosen,
            is_carried: self.is_carried,
            extension: self.extension,
            paper_mark: self.paper_mark,
        }
    }
}

/// One thing that sets a pupil apart in a homework.
#[derive(Deserialize)]
pub(crate) struct Exception {
    pub(crate) homework: HomeworkId,
    pub(crate) player: PlayerId,
    #[serde(deserialize_with = "flag")]
    pub(crate) is_chosen: bool,
    #[serde(deserialize_with = "flag")]
    pub(crate) is_carried: bool,
    pub(crate) extension: Option<Date>,
    pub(crate) paper_mark: Option<u32>,
}

/// The earliest set first.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<SetHomework>> {
    store
        .all_readable(sql!(select("") + " WHERE class = $class ORDER BY changed_at, id", class))
        .await
}

/// A row for each of its classes.
pub(crate) async fn of_homework(store: &Store, homework: &HomeworkId) -> Result<Vec<SetHomework>> {
    store
        .all_readable(sql!(select("") + " WHERE id = $homework ORDER BY class", homework))
        .await
}

/// For each of her classes that is not archived, the homework that was set last, of those that are open on `day`.
pub(crate) async fn latest(store: &Store, teacher: PlayerId, day: Date) -> Result<Vec<SetHomework>> {
    let text = format!(
        "{} WHERE (class, changed_at) IN (
            SELECT class, max(changed_at) FROM class_homework JOIN assignments ON id = homework
            WHERE class IN (SELECT code FROM classes WHERE code IN ({TAUGHT}) AND archived_on IS NULL)
            AND coalesce(class_homework.opens, '') <= $day AND has_marks = 0 GROUP BY class
        )",
        select("")
    );
    store.all_readable(sql!(text, teacher, day)).await
}

/// That of the pupil's classes, and any other that they have begun: a row for each class. Or `only` one homework's.
pub(crate) async fn of_pupil(store: &Store, player: PlayerId, only: Option<&HomeworkId>) -> Result<Vec<PupilsRow>> {
    let which = match only {
        Some(_) => "own.homework = $only",
        None => {
            "own.class IN (SELECT class FROM enrolments WHERE player = $player)
            OR own.homework IN (SELECT report FROM participants WHERE player = $player)
            OR own.homework IN (SELECT homework FROM paper_marks WHERE player = $player)"
        }
    };
    let own = select(
        ", (SELECT joined_at FROM enrolments WHERE class = own.class AND player = $player) AS joined_at,
            (SELECT count(*) FROM chosen_pupils WHERE homework = id AND class = own.class AND player = $player) AS is_chosen,
            (SELECT count(*) FROM carried_homework WHERE homework = id AND player = $player) AS is_carried,
            (SELECT due FROM extensions WHERE homework = id AND player = $player) AS extension,
            (SELECT halves FROM paper_marks WHERE homework = id AND player = $player) AS paper_mark"
    );
    let text = format!("{own} WHERE {which} ORDER BY changed_at, id");
    store.all_readable(sql!(text, player, only)).await
}

pub(crate) async fn exceptions(store: &Store, class: &ClassCode) -> Result<Vec<Exception>> {
    let text = "SELECT homework, player, CAST(1 AS BIGINT) AS is_chosen, CAST(0 AS BIGINT) AS is_carried,
                CAST(NULL AS TEXT) AS extension, CAST(NULL AS BIGINT) AS paper_mark
            FROM class_homework JOIN chosen_pupils USING (homework, class) WHERE class = $class
        UNION ALL SELECT homework, player, 0, 1, NULL, NULL
            FROM class_homework JOIN carried_homework USING (homework) WHERE class = $class
        UNION ALL SELECT homework, player, 0, 0, extensions.due, NULL
            FROM class_homework JOIN extensions USING (homework) WHERE class = $class
        UNION ALL SELECT homework, player, 0, 0, NULL, halves
            FROM class_homework JOIN paper_marks USING (homework) WHERE class = $class";
    store.all(sql!(text, class)).await
}

pub(crate) async fn classes_of(store: &Store, homework: &HomeworkId) -> Result<Vec<ClassCode>> {
    store
        .column(sql!("SELECT class FROM class_homework WHERE homework = $homework", homework))
        .await
}

/// Whether every class through which the pupil has it is archived.
pub(crate) async fn is_archived_for(store: &Store, homework: &HomeworkId, player: PlayerId) -> Result<bool> {
    let text = "SELECT min(CAST(CASE WHEN archived_on IS NULL THEN 0 ELSE 1 END AS BIGINT))
        FROM class_homework JOIN enrolments USING (class) JOIN classes ON code = class
        WHERE homework = $homework AND player = $player";
    Ok(store.count(sql!(text, homework, player)).await? == 1)
}

/// Those of its classes that she teaches.
pub(crate) async fn taught_by(store: &Store, homework: &HomeworkId, teacher: PlayerId) -> Result<Vec<ClassCode>> {
    let text = format!("SELECT class FROM class_homework WHERE homework = $homework AND class IN ({TAUGHT})");
    store.column(sql!(text, homework, teacher)).await
}

/// The class's homework that no other class has, leaving aside any that is being deleted too.
pub(crate) async fn of_class_alone(store: &Store, class: &ClassCode) -> Result<Vec<HomeworkId>> {
    let text = "SELECT homework FROM class_homework AS own WHERE class = $class AND NOT EXISTS (
        SELECT 1 FROM class_homework JOIN classes ON code = class WHERE homework = own.homework AND is_deleted = 0
    )";
    store.column(sql!(text, class)).await
}

fn with_terms(text: &str, homework: &HomeworkId, terms: &ClassTerms) -> Sql {
    let ClassTerms { class, dates, pupils } = terms;
    sql!(text, class, homework, opens = dates.opens, due = dates.due, is_for_some = pupils.is_some())
}

pub(crate) fn insert(homework: &HomeworkId, terms: &ClassTerms) -> Sql {
    let text = "INSERT INTO class_homework (class, homework, opens, due, is_for_some)
        VALUES ($class, $homework, $opens, $due, $is_for_some) ON CONFLICT DO NOTHING";
    with_terms(text, homework, terms)
}

pub(crate) fn update(homework: &HomeworkId, terms: &ClassTerms) -> Sql {
    let text = "UPDATE class_homework SET opens = $opens, due = $due, is_for_some = $is_for_some
        WHERE class = $class AND homework = $homework";
    with_terms(text, homework, terms)
}

/// Does nothing if it is the homework's last class, since the homework would then be open to guests.
pub(crate) fn delete_unless_last(homework: &HomeworkId, class: &ClassCode) -> Sql {
    let text = "DELETE FROM class_homework WHERE class = $class AND homework = $homework AND EXISTS (
        SELECT 1 FROM class_homework JOIN classes ON code = class
        WHERE homework = $homework AND class <> $class AND is_deleted = 0
    )";
    sql!(text, class, homework).locking(homework).deleting()
}
