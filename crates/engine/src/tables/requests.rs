//! Requests that came with a key, and their answers.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) fingerprint: String,
    pub(crate) answer: Option<String>,
}

pub(crate) struct New<'a> {
    pub(crate) player: PlayerId,
    pub(crate) key_hash: &'a str,
    pub(crate) fingerprint: &'a str,
    pub(crate) subject: &'a str,
    pub(crate) now: Millis,
}

pub(crate) async fn find(store: &Store, player: PlayerId, key_hash: &str) -> Result<Option<Row>> {
    let query = sql!(
        "SELECT fingerprint, answer FROM requests WHERE key_hash = $key_hash AND player = $player",
        key_hash,
        player,
    );
    store.one(query).await
}

/// Does nothing if the key has a row, unless that was started before `expired`, or before `abandoned` and has no answer.
pub(crate) fn insert(new: &New, expired: Millis, abandoned: Millis) -> Sql {
    sql!(
        "INSERT INTO requests (key_hash, player, fingerprint, subject, started_at)
        VALUES ($key_hash, $player, $fingerprint, $subject, $now)
        ON CONFLICT (player, key_hash)
        DO UPDATE SET fingerprint = $fingerprint, subject = $subject, started_at = $now, answer = NULL
        WHERE requests.started_at < $expired OR (requests.answer IS NULL AND requests.started_at < $abandoned)",
        key_hash = new.key_hash,
        player = new.player,
        fingerprint = new.fingerprint,
        subject = new.subject,
        now = new.now,
        expired,
        abandoned,
    )
}

pub(crate) async fn answer_since<T: DeserializeOwned>(
    store: &Store,
    player: PlayerId,
    key_hash: &str,
    since: Millis,
) -> Result<Option<T>> {
    let text = "SELECT answer FROM requests WHERE player = $player AND key_hash = $key_hash AND started_at >= $since";
    store.cell(sql!(text, player, key_hash, since)).await
}

/// The second fails if the key has had an answer since then, and so undoes the write that it is part of.
pub(crate) fn insert_answered(player: PlayerId, key_hash: &str, answer: &str, since: Millis, now: Millis) -> [Sql; 2] {
    let forget = "DELETE FROM requests WHERE player = $player AND key_hash = $key_hash AND started_at < $since";
    let insert = "INSERT INTO requests (player, key_hash, fingerprint, subject, started_at, answer)
        VALUES ($player, $key_hash, '', '', $now, $answer)";
    [sql!(forget, player, key_hash, since), sql!(insert, player, key_hash, now, answer)]
}

pub(crate) fn set_answer(player: PlayerId, key_hash: &str, answer: &str) -> Sql {
    sql!(
        "UPDATE requests SET answer = $answer WHERE key_hash = $key_hash AND player = $player",
        key_hash,
        player,
        answer
    )
}

pub(crate) fn delete(player: PlayerId, key_hash: &str) -> Sql {
    sql!("DELETE FROM requests WHERE key_hash = $key_hash AND player = $player", key_hash, player)
}

pub(crate) fn delete_before(time: Millis) -> Sql {
    sql!("DELETE FROM requests WHERE started_at < $time", time)
}
