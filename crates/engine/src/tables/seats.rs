//! Who has been in which live room, and when they were last seen there.

use parlour_games::{Millis, PlayerId, RoomCode};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct LastSeen {
    pub(crate) player: PlayerId,
    pub(crate) seen_at: Millis,
}

#[derive(Deserialize)]
pub(crate) struct Visited {
    pub(crate) room: RoomCode,
    pub(crate) seen_at: Millis,
}

pub(crate) async fn rooms_of(store: &Store, player: PlayerId) -> Result<Vec<RoomCode>> {
    store.column(sql!("SELECT room FROM seats WHERE player = $player", player)).await
}

/// The latest first.
pub(crate) async fn latest_of(store: &Store, player: PlayerId, limit: i64) -> Result<Vec<Visited>> {
    let text = "SELECT room, seen_at FROM seats WHERE player = $player ORDER BY seen_at DESC LIMIT $limit";
    store.all(sql!(text, player, limit)).await
}

pub(crate) async fn unseen_since(store: &Store, room: &RoomCode, time: Millis) -> Result<Vec<LastSeen>> {
    store
        .all(sql!("SELECT player, seen_at FROM seats WHERE room = $room AND seen_at < $time", room, time))
        .await
}

pub(crate) fn insert_or_mark_seen(room: &RoomCode, player: PlayerId, now: Millis) -> Sql {
    sql!(
        "INSERT INTO seats (room, player, seen_at) VALUES ($room, $player, $now)
        ON CONFLICT (room, player) DO UPDATE SET seen_at = $now",
        room,
        player,
        now,
    )
}

pub(crate) fn mark_seen(room: &RoomCode, players: &[PlayerId], now: Millis) -> Sql {
    // The list is matched as text, like ",12,34,", because the two databases have no array in common.
    let ids: Vec<String> = players.iter().map(PlayerId::to_string).collect();
    sql!(
        "UPDATE seats SET seen_at = $now WHERE room = $room AND $players LIKE '%,' || player || ',%'",
        room,
        now,
        players = format!(",{},", ids.join(",")),
    )
    .locking(format!("presence in {room}"))
}
