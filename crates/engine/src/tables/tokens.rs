//! The tokens of a player's further devices. Their first is in `players`.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;

use crate::error::Result;
use crate::model::Standing;
use crate::store::{Sql, Store, flag, sql};

/// A tablet that forgets its cookies signs in anew each day, so the oldest must go.
const MAX_TOKENS: i64 = 20;

#[derive(Deserialize)]
pub(crate) struct Holder {
    pub(crate) id: PlayerId,
    pub(crate) seen_at: Millis,
    pub(crate) expires_at: Option<Millis>,
    pub(crate) standing: Standing,
    #[serde(deserialize_with = "flag")]
    pub(crate) is_invited: bool,
}

/// Of either kind of token, whether or not it has expired.
pub(crate) async fn holder(store: &Store, token_hash: &str) -> Result<Option<Holder>> {
    let query = sql!(
        "SELECT id, seen_at, expires_at, CASE
            WHEN EXISTS (SELECT 1 FROM pupils WHERE player = id) THEN 'pupil'
            WHEN EXISTS (SELECT 1 FROM classes WHERE owner = id) OR EXISTS (SELECT 1 FROM grants WHERE holder = id)
                OR EXISTS (SELECT 1 FROM assignments WHERE owner = found.id)
                OR EXISTS (SELECT 1 FROM rooms JOIN links ON resource = 'room:' || code WHERE owner = id AND live = 1)
                THEN 'teacher'
            ELSE 'guest' END AS standing,
            (SELECT count(*) FROM grants WHERE resource = 'server' AND holder = id) AS is_invited
        FROM (
            SELECT id, seen_at, is_deleted, CAST(NULL AS BIGINT) AS expires_at FROM players
            WHERE token_hash = $token_hash
            UNION ALL
            SELECT id, seen_at, is_deleted, expires_at FROM tokens JOIN players ON id = player
            WHERE tokens.token_hash = $token_hash
        ) AS found WHERE is_deleted = 0",
        token_hash,
    );
    store.one(query).await
}

pub(crate) fn insert(token_hash: &str, player: PlayerId, now: Millis, expires_at: Option<Millis>) -> [Sql; 2] {
    [
        sql!(
            "DELETE FROM tokens WHERE player = $player AND token_hash NOT IN
                (SELECT token_hash FROM tokens WHERE player = $player ORDER BY made_at DESC LIMIT $limit)",
            player,
            limit = MAX_TOKENS - 1,
        ),
        sql!(
            "INSERT INTO tokens (token_hash, player, made_at, expires_at)
            VALUES ($token_hash, $player, $now, $expires_at)",
            token_hash,
            player,
            now,
            expires_at,
        ),
    ]
}

pub(crate) fn delete(token_hash: &str) -> Sql {
    sql!("DELETE FROM tokens WHERE token_hash = $token_hash", token_hash)
}

pub(crate) fn delete_of(player: PlayerId) -> Sql {
    sql!("DELETE FROM tokens WHERE player = $player", player)
}

pub(crate) fn delete_others(player: PlayerId, token_hash: &str) -> Sql {
    sql!("DELETE FROM tokens WHERE player = $player AND token_hash <> $token_hash", player, token_hash)
}

pub(crate) fn move_to(from: PlayerId, into: PlayerId) -> Sql {
    sql!("UPDATE tokens SET player = $into WHERE player = $from", from, into)
}
