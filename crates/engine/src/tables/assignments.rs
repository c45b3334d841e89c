//! Homework: a game, its options and a copy of a list.

use parlour_games::{GameId, Millis, Options, PlayerId};
use parlour_words::WordList;
use serde::Deserialize;

use super::class_homework::{HEADING, SetHomework};
use crate::error::Result;
use crate::format::{self, FORMAT, Unreadable};
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) report_key: String,
    pub(crate) owner: PlayerId,
    pub(crate) title: Option<String>,
    pub(crate) due: Option<String>,
    game: String,
    format: i64,
    options: String,
    words: String,
}

/// Each part is read only when it is asked for, so that a damaged assignment can still be deleted.
impl Row {
    pub(crate) fn game(&self) -> Result<GameId> {
        let game = GameId::find(&self.game);
        if game.is_none() {
            tracing::warn!("a stored homework is of a game that this release does not have");
        }
        Ok(game.ok_or(Unreadable::Damaged)?)
    }

    pub(crate) fn options(&self) -> Result<Options> {
        Ok(format::read(&self.options, self.format)?)
    }

    pub(crate) fn words(&self) -> Result<WordList> {
        Ok(format::read(&self.words, self.format)?)
    }
}

pub(crate) struct New<'a> {
    pub(crate) id: &'a str,
    pub(crate) report_key: &'a str,
    pub(crate) owner: PlayerId,
    pub(crate) game: GameId,
    pub(crate) options: &'a Options,
    pub(crate) words: &'a WordList,
    pub(crate) words_set: usize,
    pub(crate) title: Option<&'a str>,
    pub(crate) due: Option<&'a str>,
}

pub(crate) async fn find(store: &Store, id: &str) -> Result<Option<Row>> {
    store
        .one(sql!(
            "SELECT report_key, owner, title, due, game, format, options, words FROM assignments WHERE id = $id",
            id
        ))
        .await
}

/// The newest first.
pub(crate) async fn titles_owned_by(store: &Store, owner: PlayerId) -> Result<Vec<SetHomework>> {
    store
        .all(sql!(format!("SELECT {HEADING} FROM assignments WHERE owner = $owner ORDER BY changed_at DESC"), owner))
        .await
}

pub(crate) async fn ids_owned_by(store: &Store, owner: PlayerId) -> Result<Vec<String>> {
    store.column(sql!("SELECT id FROM assignments WHERE owner = $owner", owner)).await
}

pub(crate) fn insert(new: New, now: Millis) -> Result<Sql> {
    Ok(sql!(
        "INSERT INTO assignments (id, report_key, owner, name, changed_at, game, format, options, words,
            words_set, title, due)
        VALUES ($id, $report_key, $owner, $name, $now, $game, $format, $options, $words, $words_set, $title, $due)",
        id = new.id,
        report_key = new.report_key,
        owner = new.owner,
        name = new.words.name(),
        now,
        game = new.game.about().id,
        format = FORMAT,
        options = serde_json::to_string(new.options)?,
        words = serde_json::to_string(new.words)?,
        words_set = new.words_set as i64,
        title = new.title,
        due = new.due,
    ))
}
