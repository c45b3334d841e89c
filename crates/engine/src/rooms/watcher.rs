//! Following a room as it changes, on this node or another.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parlour_games::{PlayerId, Snapshot};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::desk::{Desk, Saved, unknown_room};
use crate::engine::Engine;
use crate::error::Result;
use crate::store::{Hint, Sql};

/// After an update, a watcher rests this long for each seat in the room, so that a busy room's moves reach
/// it together. The first move after a lull still arrives at once.
const REST_PER_SEAT: Duration = Duration::from_micros(500);
const MAX_REST: Duration = Duration::from_millis(50);
const ROOMS_PER_QUERY: usize = 100;

/// One viewer's connection to a room. While it lives, they count as online.
pub struct Watcher {
    engine: Engine,
    desk: Arc<Desk>,
    player: Option<PlayerId>,
    changes: watch::Receiver<Option<Saved>>,
    rested: Instant,
}

impl Engine {
    pub async fn watch(&self, player: Option<PlayerId>, code: &str) -> Result<Watcher> {
        let (desk, _) = self.visit(player, code).await?;
        if let Some(player) = player {
            *desk.visitors.lock().entry(player).or_default() += 1;
        }
        Ok(Watcher { engine: self.clone(), changes: desk.latest.subscribe(), desk, player, rested: Instant::now() })
    }

    /// Acts on another node's word that a room has changed.
    pub(crate) fn take_hint(&self, hint: &Hint) {
        let is_behind = |desk: &Arc<Desk>| desk.saved().is_ok_and(|saved| saved.overview.version() < hint.version);
        let desk = self.desks.lock().get(&hint.code).cloned();
        if let Some(desk) = desk.filter(|desk| desk.latest.receiver_count() > 0).filter(is_behind) {
            let engine = self.clone();
            tokio::spawn(async move { engine.refresh(&desk).await.ok() });
        }
    }

    /// Compares every watched room with the database, in case a hint was lost.
    pub(crate) async fn reread_watched(&self) -> Result<()> {
        let watched: Vec<Arc<Desk>> =
            self.desks.lock().values().filter(|desk| desk.latest.receiver_count() > 0).cloned().collect();
        let places: Vec<String> = (1..=ROOMS_PER_QUERY).map(|place| format!("${place}")).collect();
        let text = format!("SELECT code, version FROM rooms WHERE code IN ({})", places.join(", "));
        for desks in watched.chunks(ROOMS_PER_QUERY) {
            // A short chunk repeats itself, so that one prepared statement serves all.
            let params = desks.iter().cycle().take(ROOMS_PER_QUERY).map(|desk| (&desk.code).into()).collect();
            let rows = self.store.all::<(String, i64)>(Sql { text: text.clone(), params, in_bulk: None }).await?;
            let versions: HashMap<String, i64> = rows.into_iter().collect();
            for desk in desks {
                self.take_hint(&Hint {
                    code: desk.code.clone(),
                    version: versions.get(&desk.code).copied().unwrap_or(i64::MAX),
                });
            }
        }
        Ok(())
    }
}

impl Watcher {
    /// The room as it is now. It fails once the room has been deleted.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        let saved = self.changes.borrow_and_update().clone().ok_or_else(unknown_room)?;
        let snapshot = saved.overview.snapshot(&self.desk.code, self.player, self.engine.now());
        self.rested = Instant::now() + (REST_PER_SEAT * snapshot.seat_count.saturating_sub(1) as u32).min(MAX_REST);
        Ok(snapshot)
    }

    /// Waits until there is something newer than the last snapshot. It is safe to cancel.
    pub async fn changed(&mut self) {
        if self.changes.changed().await.is_ok() {
            self.changes.mark_changed();
        }
        if self.rested > Instant::now() {
            sleep_until(self.rested).await;
        }
    }

    pub fn code(&self) -> &str {
        &self.desk.code
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some(player) = self.player {
            self.desk.visitors.lock().entry(player).and_modify(|open| *open = open.saturating_sub(1));
        }
    }
}
