//! What each request with a key has created.

use parlour_games::{Millis, PlayerId};

use crate::error::Result;
use crate::store::{Sql, Store, sql};

pub(crate) async fn find(store: &Store, player: PlayerId, request: &str, since: Millis) -> Result<Option<String>> {
    let text = "SELECT id FROM creations WHERE player = $player AND request = $request AND made_at >= $since";
    Ok(store.column(sql!(text, player, request, since)).await?.pop())
}

/// The second fails if the request has created something since then, and so undoes the write that it is part of.
pub(crate) fn insert(player: PlayerId, request: &str, id: &str, since: Millis, now: Millis) -> [Sql; 2] {
    let forget = "DELETE FROM creations WHERE player = $player AND request = $request AND made_at < $since";
    let insert = "INSERT INTO creations (player, request, made_at, id) VALUES ($player, $request, $now, $id)";
    [sql!(forget, player, request, since), sql!(insert, player, request, now, id)]
}

pub(crate) fn delete_before(time: Millis) -> Sql {
    sql!("DELETE FROM creations WHERE made_at < $time", time)
}
