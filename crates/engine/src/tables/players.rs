//! Players, each with the hash of their token.

use parlour_games::{Millis, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Result;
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

#[derive(Deserialize)]
pub(crate) struct LastSeen {
    pub(crate) id: PlayerId,
    pub(crate) seen_at: Millis,
}

pub(crate) async fn find(store: &Store, id: PlayerId) -> Result<Option<Player>> {
    store.one(sql!("SELECT id, name FROM players WHERE id = $id", id)).await
}

pub(crate) async fn find_by_token(store: &Store, token_hash: &str) -> Result<Option<LastSeen>> {
    store
        .one(sql!("SELECT id, seen_at FROM players WHERE token_hash = $token_hash", token_hash))
        .await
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

pub(crate) fn mark_seen(id: PlayerId, now: Millis) -> Sql {
    sql!("UPDATE players SET seen_at = $now WHERE id = $id", id, now)
}

pub(crate) fn rename(id: PlayerId, name: &str) -> Sql {
    sql!("UPDATE players SET name = $name WHERE id = $id", id, name)
}
