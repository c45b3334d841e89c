//! The answers that a teacher has accepted in one homework, and the rows of the log that they overrule.

use parlour_games::{Direction, HomeworkId, ListId, PlayerId};
use serde::Deserialize;

use super::answers::variant;
use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// The rows of one word in one homework, by the word as it is corrected.
const OF_WORD: &str = "report = $homework
    AND coalesce((SELECT word FROM corrections WHERE corrections.entry = answers.entry), answers.word) = $word";

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) word: String,
    pub(crate) given: String,
    pub(crate) direction: Direction,
}

/// Answers that differ only in capitals are one.
pub(crate) fn key(given: &str) -> String {
    parlour_words::tidy(given).to_lowercase()
}

pub(crate) fn are_one(given: &str, other: &str) -> bool {
    key(given) == key(other)
}

pub(crate) async fn of_homework(store: &Store, homework: &HomeworkId) -> Result<Vec<Row>> {
    let text = "SELECT word, given, direction FROM accepted_answers WHERE homework = $homework ORDER BY word, given";
    store.all(sql!(text, homework)).await
}

/// Each spelling that has been typed for the word.
pub(crate) async fn typed_for(store: &Store, homework: &HomeworkId, word: &str) -> Result<Vec<Row>> {
    let text = format!("SELECT DISTINCT word, given, direction FROM answers WHERE {OF_WORD} AND given IS NOT NULL");
    store.all(sql!(text, homework, word)).await
}

pub(crate) fn insert(homework: &HomeworkId, word: &str, given: &str, direction: Direction) -> Sql {
    let text = "INSERT INTO accepted_answers (homework, word, given, direction)
        VALUES ($homework, $word, $given, $direction) ON CONFLICT DO NOTHING";
    sql!(text, homework, word, given = key(given), direction = variant(direction))
}

pub(crate) fn copy(from: &HomeworkId, into: &HomeworkId) -> Sql {
    let text = "INSERT INTO accepted_answers (homework, word, given, direction)
        SELECT CAST($into AS TEXT), word, given, direction FROM accepted_answers AS earlier WHERE homework = $from
        ON CONFLICT DO NOTHING";
    sql!(text, from, into)
}

/// Keeps what was accepted for a word of the list that is now spelled another way.
pub(crate) fn follow_correction(list: &ListId, old: &str, new: &str) -> Sql {
    let text = "UPDATE accepted_answers SET word = $new
        WHERE word = $old AND homework IN (SELECT homework FROM homework_lists WHERE list = $list) AND NOT EXISTS (
            SELECT 1 FROM accepted_answers AS other
            WHERE other.homework = accepted_answers.homework AND other.word = $new AND other.given = accepted_answers.given
        )";
    sql!(text, list, old, new)
}

pub(crate) fn delete(homework: &HomeworkId, word: &str, given: &str) -> Sql {
    let text = "DELETE FROM accepted_answers WHERE homework = $homework AND word = $word AND given = $given";
    sql!(text, homework, word, given = key(given))
}

/// Marks the rows with just this spelling as right, if it is accepted. They are everybody's, or `only` one player's.
pub(crate) fn overrule(homework: &str, word: &str, given: &str, only: Option<PlayerId>) -> Sql {
    let whose = if only.is_some() { "AND player = $only" } else { "" };
    let text = format!(
        "UPDATE answers SET overruled = verdict, verdict = 'right'
        WHERE EXISTS (SELECT 1 FROM accepted_answers WHERE homework = $homework AND accepted_answers.word = $word AND accepted_answers.given = $key)
        AND {OF_WORD} {whose} AND given = $given AND verdict IN ('wrong', 'missed')"
    );
    sql!(text, homework, word, given, only, key = key(given))
}

pub(crate) fn restore(homework: &HomeworkId, word: &str, given: &str) -> Sql {
    let text = format!(
        "UPDATE answers SET verdict = overruled, overruled = NULL WHERE {OF_WORD} AND given = $given AND overruled IS NOT NULL"
    );
    sql!(text, homework, word, given)
}
