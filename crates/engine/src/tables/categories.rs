//! The categories that the operator has imported.

use parlour_words::WordList;
use serde::Deserialize;

use crate::error::Result;
use crate::format::{self, FORMAT};
use crate::model::Category;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    /// Changes with every import.
    pub(crate) revision: i64,
    format: i64,
    words: Option<String>,
}

impl Row {
    /// `None` if the caller has this revision already.
    pub(crate) fn words(&self) -> Result<Option<WordList>> {
        let Some(words) = &self.words else { return Ok(None) };
        Ok(Some(format::read(words, self.format)?))
    }
}

pub(crate) async fn find(store: &Store, id: &str, known_revision: i64) -> Result<Option<Row>> {
    let query = sql!(
        "SELECT revision, format, CASE WHEN revision = $known_revision THEN NULL ELSE words END AS words
        FROM categories WHERE id = $id",
        id,
        known_revision,
    );
    store.one(query).await
}

pub(crate) async fn all(store: &Store) -> Result<Vec<Category>> {
    store.all(sql!("SELECT id, name FROM categories")).await
}

pub(crate) fn insert_or_replace(list: &WordList, revision: i64) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO categories (id, name, revision, format, words) VALUES ($id, $name, $revision, $format, $words)
        ON CONFLICT (id) DO UPDATE SET name = $name, revision = $revision, format = $format, words = $words",
        id = list.id(),
        name = list.name(),
        revision,
        format = FORMAT,
        words = serde_json::to_string(list)?,
    ))
}
