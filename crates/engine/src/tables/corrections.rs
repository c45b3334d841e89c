//! What each entry says now, if it was ever changed or has extras. It is laid over every older copy: in homework, rounds and the log.

use parlour_games::ListId;
use parlour_words::EntryId;

use crate::error::Result;
use crate::model::Word;
use crate::store::{Param, Sql, Store, sql};

const SELECT: &str = "SELECT entry, language, word AS text, meaning, accepted, note, extras FROM corrections";
const ENTRIES_PER_QUERY: usize = 25;
/// The condition that no homework and no answer has a copy of the entry.
pub(crate) const IS_UNUSED: &str =
    "NOT EXISTS (SELECT 1 FROM homework_lists WHERE homework_lists.list = corrections.list)
    AND NOT EXISTS (SELECT 1 FROM answers WHERE answers.entry = corrections.entry)";

pub(crate) async fn of_homework(store: &Store, id: &str) -> Result<Vec<Word>> {
    store
        .all(sql!(format!("{SELECT} WHERE list IN (SELECT list FROM homework_lists WHERE homework = $id)"), id))
        .await
}

pub(crate) async fn of_entries(store: &Store, entries: &[EntryId]) -> Result<Vec<Word>> {
    let mut words = Vec::new();
    for entries in entries.chunks(ENTRIES_PER_QUERY) {
        let entries = entries.iter().copied().map(Param::from);
        words.extend(
            store
                .all(sql!(format!("{SELECT} WHERE 1 = 1")).and_in("entry", entries, ENTRIES_PER_QUERY))
                .await?,
        );
    }
    Ok(words)
}

pub(crate) fn save(list: &ListId, word: Word) -> Sql {
    sql!(
        "INSERT INTO corrections (entry, list, language, word, meaning, accepted, note, extras)
        VALUES ($entry, $list, $language, $word, $meaning, $accepted, $note, $extras)
        ON CONFLICT (entry) DO UPDATE SET language = $language, word = $word,
            meaning = coalesce($meaning, corrections.meaning), accepted = $accepted, note = $note, extras = $extras",
        entry = word.entry,
        list,
        language = word.language.tag(),
        word = word.text,
        meaning = word.meaning,
        accepted = word.accepted,
        note = word.note,
        extras = serde_json::json!(word.extras).to_string(),
    )
}

/// Deletes the corrections that have outlived their list, and now their last use.
pub(crate) fn delete_unused() -> Sql {
    sql!(format!("DELETE FROM corrections WHERE NOT EXISTS (SELECT 1 FROM lists WHERE id = list) AND {IS_UNUSED}"))
}
