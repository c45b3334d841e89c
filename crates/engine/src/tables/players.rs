//! Players, each with the hash of their token.

use parlour_games::{ClassCode, Millis, PlayerId};
use parlour_words::EntryId;
use serde::Deserialize;

use crate::error::Result;
use crate::ids;
use crate::model::Player;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, flag, sql};

pub(crate) async fn find(store: &Store, id: PlayerId) -> Result<Option<Player>> {
    store.one(sql!("SELECT id, name FROM players WHERE id = $id", id)).await
}

pub(crate) async fn find_by_key(store: &Store, key_hash: &str) -> Result<Option<Player>> {
    store.one(sql!("SELECT id, name FROM players WHERE key_hash = $key_hash", key_hash)).await
}

#[derive(Deserialize)]
pub(crate) struct Key {
    pub(crate) key_hash: String,
    #[serde(deserialize_with = "flag")]
    pub(crate) is_key_saved: bool,
}

pub(crate) async fn key(store: &Store, id: PlayerId) -> Result<Option<Key>> {
    store
        .one(sql!("SELECT key_hash, is_key_saved FROM players WHERE id = $id AND key_hash IS NOT NULL", id))
        .await
}

pub(crate) fn set_key(id: PlayerId, key_hash: &str) -> Sql {
    sql!("UPDATE players SET key_hash = $key_hash, is_key_saved = 0 WHERE id = $id", id, key_hash)
}

pub(crate) fn mark_key_saved(key_hash: &str) -> Sql {
    sql!("UPDATE players SET is_key_saved = 1 WHERE key_hash = $key_hash", key_hash)
}

/// Ends a player's first token, by putting one that nobody has in its place.
pub(crate) fn end_token(token_hash: &str) -> Sql {
    sql!(
        "UPDATE players SET token_hash = $unknown WHERE token_hash = $token_hash",
        token_hash,
        unknown = ids::hash(&ids::token())
    )
}

/// Ends a player's first token, unless it is the one with this hash.
pub(crate) fn end_other_token(id: PlayerId, token_hash: &str) -> Sql {
    let text = "UPDATE players SET token_hash = $unknown WHERE id = $id AND token_hash <> $token_hash";
    sql!(text, id, token_hash, unknown = ids::hash(&ids::token()))
}

pub(crate) fn insert(player: &Player, token_hash: &str, now: Millis) -> Sql {
    sql!(
        "INSERT INTO players (id, token_hash, name, seen_at) VALUES ($id, $token_hash, $name, $now)",
        id = player.id,
        token_hash,
        name = player.name.as_ref(),
        now,
    )
}

/// For a player who gets a token by signing in, or whom a device plays as.
pub(crate) fn insert_without_token(id: PlayerId, now: Millis) -> Sql {
    insert(&Player { id, name: None }, &ids::hash(&ids::token()), now)
}

/// Does nothing if the token has a player.
pub(crate) fn insert_for_token(id: PlayerId, token_hash: &str, now: Millis) -> Sql {
    let text = "INSERT INTO players (id, token_hash, seen_at) VALUES ($id, $token_hash, $now) ON CONFLICT DO NOTHING";
    sql!(text, id, token_hash, now)
}

pub(crate) fn mark_seen(id: PlayerId, now: Millis) -> Sql {
    sql!("UPDATE players SET seen_at = $now WHERE id = $id", id, now)
}

pub(crate) fn rename(id: PlayerId, name: &str) -> Sql {
    sql!("UPDATE players SET name = $name WHERE id = $id", id, name)
}

/// A precondition of whatever is stored for them.
pub(crate) fn must_exist(id: PlayerId) -> Sql {
    sql!("SELECT 1 FROM players WHERE id = $id AND is_deleted = 0", id)
        .locking(id)
        .or_refuse(EngineRefusal::UnknownPlayer)
}

pub(crate) fn mark_deleted(id: PlayerId) -> Sql {
    sql!("UPDATE players SET is_deleted = 1 WHERE id = $id", id).locking(id).deleting()
}

/// Does nothing for a pupil who is in another class too.
pub(crate) fn mark_deleted_if_only_in(id: PlayerId, class: &ClassCode) -> Sql {
    let text = "UPDATE players SET is_deleted = 1 WHERE id = $id AND NOT EXISTS (
        SELECT 1 FROM enrolments JOIN classes ON code = class WHERE player = $id AND class <> $class AND classes.is_deleted = 0
    )";
    sql!(text, id, class).locking(id).deleting()
}

pub(crate) async fn is_deleted(store: &Store, id: PlayerId) -> Result<bool> {
    Ok(store.count(sql!("SELECT is_deleted FROM players WHERE id = $id", id)).await? == 1)
}

/// The players whose deletion has begun.
pub(crate) async fn deleted(store: &Store) -> Result<Vec<Player>> {
    store.all(sql!("SELECT id, name FROM players WHERE is_deleted = 1")).await
}

/// Goes with every change to the player's log, and makes their digest stale.
pub(crate) fn revise(id: PlayerId) -> Sql {
    sql!("UPDATE players SET revision = revision + 1 WHERE id = $id", id)
}

/// Raises the revision of everybody who has a part in the report.
pub(crate) fn revise_in(report: &str) -> Sql {
    let text = "UPDATE players SET revision = revision + 1 WHERE id IN (SELECT player FROM participants WHERE report = $report)";
    sql!(text, report)
}

/// Raises the revision of every player who has met the entry.
pub(crate) fn revise_for(entry: EntryId) -> Sql {
    let text =
        "UPDATE players SET revision = revision + 1 WHERE id IN (SELECT player FROM answers WHERE entry = $entry)";
    sql!(text, entry)
}

/// Has whatever `from` leaves behind go to `into`, and whatever was to go to `from`.
pub(crate) fn set_heir(from: PlayerId, into: PlayerId) -> Sql {
    sql!("UPDATE players SET heir = $into WHERE is_deleted = 1 AND (id = $from OR heir = $from)", from, into)
}

pub(crate) async fn heir(store: &Store, id: PlayerId) -> Result<Option<PlayerId>> {
    let text = "SELECT id FROM players WHERE id = (SELECT heir FROM players WHERE id = $id) AND is_deleted = 0";
    store.cell(sql!(text, id)).await
}
