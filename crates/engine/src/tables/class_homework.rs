//! Which homework is set for which class.

use parlour_games::{ClassCode, HomeworkId};

use crate::error::Result;
use crate::model::SetHomework;
use crate::store::{Sql, Store, sql};

pub(super) const HEADING: &str = "id, game, name, title, due, changed_at, words_set";

/// The earliest first.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<SetHomework>> {
    let text = format!(
        "SELECT {HEADING} FROM class_homework JOIN assignments ON id = homework
        WHERE class = $class ORDER BY changed_at, id"
    );
    store.all_readable(sql!(text, class)).await
}

pub(crate) async fn classes_of(store: &Store, homework: &HomeworkId) -> Result<Vec<ClassCode>> {
    store
        .column(sql!("SELECT class FROM class_homework WHERE homework = $homework", homework))
        .await
}

/// The class's homework that no other class has, leaving aside any that is being deleted too.
pub(crate) async fn of_class_alone(store: &Store, class: &ClassCode) -> Result<Vec<HomeworkId>> {
    let text = "SELECT homework FROM class_homework AS own WHERE class = $class AND NOT EXISTS (
        SELECT 1 FROM class_homework JOIN classes ON code = class WHERE homework = own.homework AND is_deleted = 0
    )";
    store.column(sql!(text, class)).await
}

pub(crate) fn insert(class: &ClassCode, homework: &HomeworkId) -> Sql {
    sql!(
        "INSERT INTO class_homework (class, homework) VALUES ($class, $homework) ON CONFLICT DO NOTHING",
        class,
        homework
    )
}
