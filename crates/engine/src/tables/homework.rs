//! Homework: a game, its options and a frozen list.

use jiff::civil::Date;
use parlour_games::{GameId, HomeworkId, ListId, Millis, Options, PlayerId};
use parlour_words::WordList;
use serde::Deserialize;

use super::frozen_lists::Frozen;
use super::homework_lists;
use super::tests::{self, COLUMNS as TEST, JOIN as WITH_TESTS};
use crate::error::Result;
use crate::format::{self, FORMAT, Unreadable};
use crate::model::{Dates, SetHomework, TestTerms};
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

/// The condition for a homework that no class has. A class's is its teachers', whoever set it.
pub(super) const IS_FOR_GUESTS: &str = "NOT EXISTS (SELECT 1 FROM class_homework WHERE homework = assignments.id)";

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) title: Option<String>,
    pub(crate) opens: Option<Date>,
    pub(crate) due: Option<Date>,
    pub(crate) used_at: Millis,
    game: String,
    format: i64,
    options: String,
    words_format: i64,
    words: String,
    #[serde(flatten)]
    pub(crate) test: Option<TestTerms>,
}

/// Each part is read only when it is asked for, so that a damaged homework can still be deleted.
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
        Ok(format::read(&self.words, self.words_format)?)
    }
}

pub(crate) struct New<'a> {
    pub(crate) id: &'a HomeworkId,
    pub(crate) owner: PlayerId,
    pub(crate) game: GameId,
    pub(crate) options: &'a Options,
    /// The lists that its words are from, whose corrections it takes.
    pub(crate) list: &'a ListId,
    pub(crate) words: &'a Frozen<'a>,
    pub(crate) test: Option<&'a TestTerms>,
    pub(crate) words_set: usize,
    pub(crate) title: Option<&'a str>,
    pub(crate) dates: Dates,
}

pub(crate) async fn find(store: &Store, id: &HomeworkId) -> Result<Option<Row>> {
    let text = format!(
        "SELECT title, opens, due, used_at, game, own.format, options, is_released, {TEST},
            frozen.format AS words_format, words
        FROM assignments AS own JOIN frozen_lists AS frozen ON frozen.owner = own.owner AND hash = list_hash
        {WITH_TESTS} WHERE id = $id"
    );
    store.one(sql!(text, id)).await
}

pub(crate) async fn options(store: &Store, id: &HomeworkId) -> Result<Options> {
    #[derive(Deserialize)]
    struct Row {
        format: i64,
        options: String,
    }
    let row: Option<Row> = store.one(sql!("SELECT format, options FROM assignments WHERE id = $id", id)).await?;
    Ok(row.map(|row| format::read(&row.options, row.format)).transpose()?.unwrap_or_default())
}

pub(crate) async fn owner(store: &Store, id: &HomeworkId) -> Result<Option<PlayerId>> {
    store.cell(sql!("SELECT owner FROM assignments WHERE id = $id", id)).await
}

pub(crate) async fn has_frozen_list(store: &Store, owner: PlayerId, hash: &str) -> Result<bool> {
    let query = sql!("SELECT count(*) FROM assignments WHERE owner = $owner AND list_hash = $hash", owner, hash);
    Ok(store.count(query).await? > 0)
}

/// Some of those whose owner has expired, and that nobody has used since then.
pub(crate) async fn unowned_and_unused(store: &Store, since: Millis) -> Result<Vec<HomeworkId>> {
    let text = format!(
        "SELECT id FROM assignments WHERE used_at < $since AND {IS_FOR_GUESTS}
        AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = owner) LIMIT 100"
    );
    store.column(sql!(text, since)).await
}

pub(crate) fn mark_used(id: &HomeworkId, now: Millis) -> Sql {
    sql!("UPDATE assignments SET used_at = $now WHERE id = $id", id, now)
}

/// The newest first.
pub(crate) async fn for_guests(store: &Store, owner: PlayerId) -> Result<Vec<SetHomework>> {
    let text = format!(
        "SELECT id, game, name, title, changed_at, words_set, opens, due, is_released, {TEST} FROM assignments {WITH_TESTS}
        WHERE owner = $owner AND {IS_FOR_GUESTS} ORDER BY changed_at DESC"
    );
    store.all_readable(sql!(text, owner)).await
}

/// With any that cannot be read.
pub(crate) async fn for_guests_ids(store: &Store, owner: PlayerId) -> Result<Vec<HomeworkId>> {
    store
        .column(sql!(format!("SELECT id FROM assignments WHERE owner = $owner AND {IS_FOR_GUESTS}"), owner))
        .await
}

/// A guard that holds while she has fewer than `limit` for guests.
pub(crate) fn has_room_for_guests(owner: PlayerId, limit: usize) -> Sql {
    let text =
        format!("SELECT 1 WHERE (SELECT count(*) FROM assignments WHERE owner = $owner AND {IS_FOR_GUESTS}) < {limit}");
    sql!(text, owner).locking(owner)
}

pub(crate) fn set_title(id: &HomeworkId, title: Option<&str>) -> Sql {
    sql!("UPDATE assignments SET title = $title WHERE id = $id", id, title)
}

pub(crate) fn set_dates(id: &HomeworkId, Dates { opens, due }: Dates) -> Sql {
    sql!("UPDATE assignments SET opens = $opens, due = $due WHERE id = $id", id, opens, due)
}

/// The statements that store it, but for its classes and its link.
pub(crate) fn insert(new: New, now: Millis, served: Millis) -> Result<Vec<Sql>> {
    let row = sql!(
        "INSERT INTO assignments (id, owner, name, changed_at, game, format, options, list_hash, words_set, title, opens, due, used_at)
        VALUES ($id, $owner, $name, $now, $game, $format, $options, $list_hash, $words_set, $title, $opens, $due, $served)",
        served,
        id = new.id,
        owner = new.owner,
        name = new.words.name,
        now,
        game = new.game.about().id,
        format = FORMAT,
        options = serde_json::to_string(new.options)?,
        list_hash = &new.words.hash,
        words_set = new.words_set as i64,
        title = new.title,
        opens = new.dates.opens,
        due = new.dates.due,
    );
    let mut statements = vec![new.words.insert(new.owner), row];
    statements.extend(new.test.map(|test| tests::insert(new.id, test)));
    let units = new.list.units().into_iter().filter(|unit| !unit.is_empty());
    statements.extend(units.zip(0..).map(|(unit, place)| homework_lists::insert(new.id, &unit, place)));
    Ok(statements)
}

/// A precondition of whatever is stored for it.
pub(crate) fn must_exist(id: &HomeworkId) -> Sql {
    sql!("SELECT 1 FROM assignments WHERE id = $id", id)
        .locking(id)
        .or_refuse(EngineRefusal::UnknownHomework)
}
