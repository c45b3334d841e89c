//! Players, each with the hash of their token.

use parlour_games::{Millis, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Result;
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::store::{Sql, Store, sql};

/// Plays the games that belong to no player, and holds everyone's tallies.
pub const NOBODY: PlayerId = 0;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Player {
    pub id: PlayerId,
    /// Null for a browser that has not been asked for one.
    pub name: Option<String>,
}

pub(crate) async fn find(store: &Store, id: PlayerId) -> Result<Option<Player>> {
    store.one(sql!("SELECT id, name FROM players WHERE id = $id", id)).await
}

pub(crate) async fn find_by_key(store: &Store, key_hash: &str) -> Result<Option<Player>> {
    store.one(sql!("SELECT id, name FROM players WHERE key_hash = $key_hash", key_hash)).await
}

pub(crate) async fn key_hash(store: &Store, id: PlayerId) -> Result<Option<String>> {
    Ok(store.column(sql!("SELECT key_hash FROM players WHERE id = $id", id)).await?.pop())
}

pub(crate) fn set_key(id: PlayerId, key_hash: &str) -> Sql {
    sql!("UPDATE players SET key_hash = $key_hash WHERE id = $id", id, key_hash)
}

pub(crate) fn set_token(id: PlayerId, token_hash: &str) -> Sql {
    sql!("UPDATE players SET token_hash = $token_hash WHERE id = $id", id, token_hash)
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

/// Those whose deletion has begun.
pub(crate) async fn deleted(store: &Store) -> Result<Vec<Player>> {
    store.all(sql!("SELECT id, name FROM players WHERE is_deleted = 1")).await
}
