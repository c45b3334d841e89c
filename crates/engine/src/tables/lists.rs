//! People's own word lists.

use parlour_games::{ListId, Millis, PlayerId};
use parlour_words::WordList;
use serde::Deserialize;

use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::model::Heading;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) used_at: Millis,
    format: i64,
    words: String,
}

impl Row {
    pub(crate) fn words(&self) -> Result<WordList> {
        Ok(format::read(&self.words, self.format)?)
    }
}

pub(crate) async fn find(store: &Store, id: &ListId) -> Result<Option<Row>> {
    store.one(sql!("SELECT used_at, format, words FROM lists WHERE id = $id", id)).await
}

pub(crate) async fn owner(store: &Store, id: &ListId) -> Result<Option<PlayerId>> {
    store.cell(sql!("SELECT owner FROM lists WHERE id = $id", id)).await
}

/// The newest first.
pub(crate) async fn owned_by(store: &Store, owner: PlayerId) -> Result<Vec<Heading>> {
    store
        .all_readable(sql!(
            "SELECT id, name, changed_at FROM lists WHERE owner = $owner ORDER BY changed_at DESC",
            owner
        ))
        .await
}

pub(crate) fn insert(id: &ListId, owner: PlayerId, list: &WordList, now: Millis, served: Millis) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO lists (id, owner, name, changed_at, used_at, format, words)
        VALUES ($id, $owner, $name, $now, $served, $format, $words)",
        id,
        served,
        owner,
        name = list.name(),
        now,
        format = FORMAT,
        words = serde_json::to_string(list)?,
    ))
}

/// Does nothing if the words are no longer those of `row`.
pub(crate) fn replace_if_still(id: &ListId, row: &Row, list: &WordList, now: Millis) -> Result<Sql> {
    Ok(sql!(
        "UPDATE lists SET name = $name, changed_at = $now, format = $format, words = $words
        WHERE id = $id AND words = $old_words",
        id,
        name = list.name(),
        now,
        format = FORMAT,
        words = serde_json::to_string(list)?,
        old_words = &row.words,
    ))
}

pub(crate) fn mark_used(id: &ListId, now: Millis) -> Sql {
    sql!("UPDATE lists SET used_at = $now WHERE id = $id", id, now)
}

/// Some of those whose owner has expired, and that nobody has used since then.
pub(crate) async fn unowned_and_unused(store: &Store, since: Millis) -> Result<Vec<ListId>> {
    let text = "SELECT id FROM lists
        WHERE used_at < $since AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = owner) LIMIT 100";
    store.column(sql!(text, since)).await
}
