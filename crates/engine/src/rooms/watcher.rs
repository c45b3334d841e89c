//! Following a room as it changes, on this node or another.

use std::sync::Arc;
use std::time::Duration;

use parlour_games::{PlayerId, Refusal, RoomCode, Snapshot};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::Rooms;
use crate::error::Result;
use crate::model::Actor;

use crate::refusals::EngineRefusal;
use crate::room_cache::{CachedRoom, SavedRoom};
use crate::tables::rooms::{self, MAX_CODES_PER_QUERY};

/// After an update, a watcher rests this long for each seat in the room, so that a busy room's moves reach
/// it together. The first move after a lull still arrives at once.
const REST_PER_SEAT: Duration = Duration::from_micros(500);
const MAX_REST: Duration = Duration::from_millis(50);

/// One viewer's connection to a room. While it lives, they count as online.
pub struct Watcher {
    rooms: Rooms,
    actor: Actor,
    cached: Arc<CachedRoom>,
    /// Whoever watches a class as its host, on the wall too, and so only while they are one.
    host: Option<PlayerId>,
    host_key: Option<String>,
    changes: watch::Receiver<Option<SavedRoom>>,
    rests_until: Instant,
}

impl Rooms {
    pub async fn watch(&self, actor: &Actor, code: &RoomCode) -> Result<Watcher> {
        let (cached, overview) = self.visit(actor, code).await?;
        let room = overview.room();
        let host = actor.player.filter(|&player| room.kind().is_lesson() && room.is_host(player));
        let host_key = match host {
            Some(_) => self.seen_by(actor, code, &overview).await?.you.host_key,
            None => None,
        };
        if let Some(player) = actor.viewer() {
            *cached.visitors.lock().entry(player).or_default() += 1;
        }
        Ok(Watcher {
            rooms: self.clone(),
            actor: actor.clone(),
            changes: cached.latest.subscribe(),
            cached,
            host,
            host_key,
            rests_until: Instant::now(),
        })
    }

    /// Acts on another node's word that a room has changed.
    pub(crate) fn take_hint(&self, code: &RoomCode, version: i64) {
        let Some(cached) = self.cache.get_if_watched(code) else { return };
        if cached.saved().is_ok_and(|saved| saved.overview.version() < version) {
            let store = self.store.clone();
            tokio::spawn(async move { cached.refresh(&store).await.is_ok() });
        }
    }

    /// Compares every watched room with the database, in case a hint was lost.
    pub(crate) async fn reread_watched(&self) -> Result<()> {
        let all = self.cache.all();
        let watched: Vec<&RoomCode> = all.iter().filter(|room| room.is_watched()).map(|room| &room.code).collect();
        for codes in watched.chunks(MAX_CODES_PER_QUERY) {
            let versions = rooms::versions(&self.store, codes).await?;
            for &code in codes {
                // A room that is gone counts as changed.
                let version = versions.get(code).copied().unwrap_or(i64::MAX);
                self.take_hint(code, version);
            }
        }
        Ok(())
    }
}

impl Watcher {
    /// The room as it is now. It fails once the room has been deleted, or its viewer dismissed.
    pub async fn snapshot(&mut self) -> Result<Snapshot> {
        let saved = self.changes.borrow_and_update().clone().ok_or(EngineRefusal::UnknownRoom)?;
        if self.host.is_some_and(|host| !saved.overview.room().is_host(host)) {
            return Err(Refusal::not_host().into());
        }
        let overview = self.rooms.uncover(&self.actor, &self.cached.code, saved.overview).await?;
        let mut snapshot = overview.snapshot(&self.cached.code, self.actor.viewer(), self.rooms.node.now());
        snapshot.you.host_key.clone_from(&self.host_key);
        self.rooms.players.note_snapshot(&self.actor, overview.room(), &snapshot).await;
        let other_seats = snapshot.seat_count.saturating_sub(1) as u32;
        self.rests_until = Instant::now() + (REST_PER_SEAT * other_seats).min(MAX_REST);
        Ok(snapshot)
    }

    /// Waits until there is something newer than the last snapshot. It is safe to cancel.
    pub async fn changed(&mut self) {
        // Marked again, so that the change is not lost if the caller gives up during the rest.
        if self.changes.changed().await.is_ok() {
            self.changes.mark_changed();
        }
        if self.rests_until > Instant::now() {
            sleep_until(self.rests_until).await;
        }
    }

    pub fn code(&self) -> &RoomCode {
        &self.cached.code
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some(player) = self.actor.viewer() {
            self.cached
                .visitors
                .lock()
                .entry(player)
                .and_modify(|open| *open = open.saturating_sub(1));
        }
    }
}
