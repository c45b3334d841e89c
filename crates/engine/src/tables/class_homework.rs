//! Which homework is set for which class.

use parlour_games::{GameId, Millis};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// A homework without its words.
#[derive(Clone, Debug, Deserialize)]
pub struct SetHomework {
    pub id: String,
    pub game: GameId,
    /// The list's name.
    pub name: String,
    pub title: Option<String>,
    pub due: Option<String>,
    pub changed_at: Millis,
    pub(crate) words_set: Option<u32>,
}

pub(super) const HEADING: &str = "id, game, name, title, due, changed_at, words_set";

/// The earliest first.
pub(crate) async fn of_class(store: &Store, class: &str) -> Result<Vec<SetHomework>> {
    let text = format!(
        "SELECT {HEADING} FROM class_homework JOIN assignments ON id = homework
        WHERE class = $class ORDER BY changed_at, id"
    );
    store.all_readable(sql!(text, class)).await
}

pub(crate) async fn classes_of(store: &Store, homework: &str) -> Result<Vec<String>> {
    store
        .column(sql!("SELECT class FROM class_homework WHERE homework = $homework", homework))
        .await
}

/// The class's homework that no other class has, leaving aside any that is being deleted too.
pub(crate) async fn of_class_alone(store: &Store, class: &str) -> Result<Vec<String>> {
    let text = "SELECT homework FROM class_homework AS own WHERE class = $class AND NOT EXISTS (
        SELECT 1 FROM class_homework JOIN classes ON code = class WHERE homework = own.homework AND is_deleted = 0
    )";
    store.column(sql!(text, class)).await
}

pub(crate) fn insert(class: &str, homework: &str) -> Sql {
    sql!(
        "INSERT INTO class_homework (class, homework) VALUES ($class, $homework) ON CONFLICT DO NOTHING",
        class,
        homework
    )
}
