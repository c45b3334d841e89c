//! Deadlines and expiry. A timer is a time in a room's row: every node looks, and the version lets one act.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use parlour_games::{Command, Millis, RoomCode};
use tokio::time::timeout;

use super::Rooms;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::rooms;

/// Timers are looked at several times a second, so a gap this long means that the machine slept, or that the
/// database was down.
const OUTAGE_AFTER: Millis = 5000;
const MAX_WAIT_FOR_ROOMS: Duration = Duration::from_millis(500);

impl Rooms {
    /// Fires the timers that are due. It notes an outage first, so that it costs nobody a turn.
    pub(crate) async fn watch_timers(&self) -> Result<()> {
        let now = self.node.now();
        if now - self.node.timers_fired_at.load(Relaxed) > OUTAGE_AFTER {
            self.node.serving_since.store(now, Relaxed);
        }
        self.fire_timers().await?;
        self.node.timers_fired_at.store(self.node.now(), Relaxed);
        Ok(())
    }

    pub(crate) async fn fire_timers(&self) -> Result<()> {
        let due = rooms::due(&self.store, self.node.now()).await?;
        let waking = join_all(due.iter().map(|code| self.wake(code)));
        if !self.store.is_shared() {
            return waking.await.into_iter().collect();
        }
        // A room that another node has locked must not hold up the next look. Its tick stays in its queue.
        timeout(MAX_WAIT_FOR_ROOMS, waking).await.unwrap_or_default().into_iter().collect()
    }

    async fn wake(&self, code: &RoomCode) -> Result<()> {
        match self.tick(code).await {
            // It would otherwise be due for ever, and crowd out the others.
            Err(error) if error.is(EngineRefusal::DamagedRoom) => {
                self.store.write(vec![rooms::clear_timer(code)]).await
            }
            outcome => outcome,
        }
    }

    async fn tick(&self, code: &RoomCode) -> Result<()> {
        self.tell_room(code, Command::Tick).await?;
        Ok(())
    }

    pub(crate) async fn expire_rooms(&self) -> Result<()> {
        loop {
            let expired = rooms::expired(&self.store, self.node.served()).await?;
            if expired.is_empty() {
                return Ok(());
            }
            let deletions = try_join_all(expired.iter().map(|code| self.deletion_of(code))).await?;
            self.store.write(deletions.into_iter().flatten().collect()).await?;
        }
    }
}
