//! The name and email that a player has signed in with. A player has at most one session.

use parlour_games::{Millis, PlayerId};

use crate::error::Result;
use crate::model::Session;
use crate::store::{Sql, Store, sql};

pub(crate) async fn find(store: &Store, player: PlayerId, token_hash: &str, now: Millis) -> Result<Option<Session>> {
    let query = sql!(
        "SELECT name, email FROM sessions WHERE player = $player AND token_hash = $token_hash AND expires_at > $now",
        player,
        token_hash,
        now,
    );
    store.one(query).await
}

pub(crate) fn insert_or_replace(player: PlayerId, token_hash: &str, session: Session, expires_at: Millis) -> Sql {
    sql!(
        "INSERT INTO sessions (player, token_hash, name, email, expires_at)
        VALUES ($player, $token_hash, $name, $email, $expires_at)
        ON CONFLICT (player)
        DO UPDATE SET token_hash = $token_hash, name = $name, email = $email, expires_at = $expires_at",
        player,
        token_hash,
        name = session.name,
        email = session.email,
        expires_at,
    )
}

pub(crate) fn delete_expired(now: Millis) -> Sql {
    sql!("DELETE FROM sessions WHERE expires_at < $now", now)
}
