//! The languages that each class has had work in.

use parlour_games::{ClassCode, ListId, PlayerId};
use parlour_words::Language;

use super::classes::TAUGHT;
use crate::error::Result;
use crate::store::{Sql, Store, sql};

pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<Language>> {
    store
        .column(sql!("SELECT language FROM class_languages WHERE class = $class", class))
        .await
}

/// Those of all her classes.
pub(crate) async fn of_teacher(store: &Store, teacher: PlayerId) -> Result<Vec<Language>> {
    store
        .column(sql!(format!("SELECT DISTINCT language FROM class_languages WHERE class IN ({TAUGHT})"), teacher))
        .await
}

pub(crate) fn insert(class: &ClassCode, language: Language) -> Sql {
    let text = "INSERT INTO class_languages (class, language)
        SELECT code, CAST($language AS TEXT) FROM classes WHERE code = $class AND is_deleted = 0 ON CONFLICT DO NOTHING";
    sql!(text, class, language = language.tag()).adding(0)
}

/// For the classes that have had a list whose language is being corrected.
pub(crate) fn insert_for_list(list: &ListId, language: Language) -> Sql {
    let text = "INSERT INTO class_languages (class, language) SELECT code, CAST($language AS TEXT) FROM classes WHERE code IN (
            SELECT class FROM class_lists WHERE list = $list
            UNION SELECT class FROM class_homework JOIN homework_lists USING (homework) WHERE list = $list
        ) ON CONFLICT DO NOTHING";
    sql!(text, list, language = language.tag())
}

/// Gives the class the languages of a report's answers.
pub(crate) fn insert_from_report(class: &ClassCode, report: &str) -> Sql {
    let text = "INSERT INTO class_languages (class, language)
        SELECT DISTINCT CAST($class AS TEXT), language FROM answers WHERE report = $report";
    sql!(text, class, report)
}

pub(crate) fn copy(from: &ClassCode, into: &ClassCode) -> Sql {
    let text = "INSERT INTO class_languages (class, language)
        SELECT CAST($into AS TEXT), language FROM class_languages WHERE class = $from";
    sql!(text, from, into)
}
