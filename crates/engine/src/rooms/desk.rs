//! What a node keeps in memory for one room: its latest version, its queue and its visitors.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use parlour_games::{Input, Mode, Overview, PlayerId, Refusal};
use tokio::sync::watch;

use super::row::{self, Filing, Loaded};
use super::write::Queue;
use crate::engine::Engine;
use crate::error::{Error, Result};

pub(crate) struct Desk {
    pub(super) code: String,
    /// `None` once the room has been deleted. Only what is on disk goes in here.
    pub(super) latest: watch::Sender<Option<Saved>>,
    pub(super) queue: Mutex<Queue>,
    /// Those seen since presence was last stored, each with the connections that they hold open.
    pub(super) visitors: Mutex<HashMap<PlayerId, u32>>,
    was_used: AtomicBool,
}

#[derive(Clone)]
pub(super) struct Saved {
    pub(super) overview: Arc<Overview>,
    pub(super) filing: Filing,
}

pub(super) fn unknown_room() -> Error {
    Refusal::missing("unknown_room", "There is no room with that code. Check it and try again.").into()
}

impl Desk {
    pub(super) fn saved(&self) -> Result<Saved> {
        self.latest.borrow().clone().ok_or_else(unknown_room)
    }

    /// Wakes the watchers, unless they have seen something newer.
    pub(super) fn publish(&self, saved: Saved) {
        self.latest.send_if_modified(|latest| {
            let is_newer = latest.as_ref().is_none_or(|latest| latest.overview.version() < saved.overview.version());
            if is_newer {
                *latest = Some(saved);
            }
            is_newer
        });
    }
}

impl Engine {
    pub(super) fn keep(&self, code: &str, saved: Saved) -> Arc<Desk> {
        let new_desk = || Desk {
            code: code.to_owned(),
            latest: watch::Sender::new(None),
            queue: Mutex::default(),
            visitors: Mutex::default(),
            was_used: AtomicBool::new(true),
        };
        let mut desks = self.desks.lock();
        let desk = desks.entry(code.to_owned()).or_insert_with(|| Arc::new(new_desk()));
        desk.publish(saved);
        desk.clone()
    }

    pub(super) fn known_desk(&self, code: &str) -> Option<Arc<Desk>> {
        self.desks.lock().get(code).cloned().inspect(|desk| desk.was_used.store(true, Relaxed))
    }

    /// The room's desk, which may be behind the database.
    pub(crate) async fn desk(&self, code: &str) -> Result<Arc<Desk>> {
        if let Some(desk) = self.known_desk(code).filter(|desk| desk.latest.borrow().is_some()) {
            return Ok(desk);
        }
        match row::load(&self.store, code, 0).await? {
            Loaded::Newer(overview, filing) => Ok(self.keep(code, Saved { overview: overview.into(), filing })),
            _ => Err(unknown_room()),
        }
    }

    /// Brings the desk up to date with the database.
    pub(super) async fn refresh(&self, desk: &Desk) -> Result<Saved> {
        match row::load(&self.store, &desk.code, desk.saved()?.overview.version()).await? {
            Loaded::Newer(overview, filing) => desk.publish(Saved { overview: overview.into(), filing }),
            Loaded::Missing => drop(desk.latest.send_replace(None)),
            Loaded::Unchanged => {}
        }
        desk.saved()
    }

    pub(crate) async fn refresh_if_known(&self, code: &str) {
        if let Some(desk) = self.known_desk(code) {
            self.refresh(&desk).await.ok();
        }
    }

    /// Checks that `player` may see the room, and notes that they are here.
    pub(super) async fn admit(&self, desk: &Arc<Desk>, player: Option<PlayerId>) -> Result<Arc<Overview>> {
        let overview = desk.saved()?.overview;
        let room = overview.room();
        if room.mode() == Mode::Solo {
            return if player.is_some_and(|player| room.is_host(player)) { Ok(overview) } else { Err(unknown_room()) };
        }
        let Some(player) = player else { return Ok(overview) };
        desk.visitors.lock().entry(player).or_default();
        if room.players().any(|seated| seated == (player, true)) {
            return self.enqueue(desk, Input::Back(player)).await;
        }
        Ok(overview)
    }

    /// The room as the database has it, for a viewer who may see it.
    pub(crate) async fn visit(&self, player: Option<PlayerId>, code: &str) -> Result<(Arc<Desk>, Arc<Overview>)> {
        if let Some(desk) = self.known_desk(code).filter(|desk| desk.latest.borrow().is_some()) {
            self.refresh(&desk).await?;
        }
        let desk = self.desk(code).await?;
        let overview = self.admit(&desk, player).await?;
        Ok((desk, overview))
    }

    pub(crate) async fn as_host(&self, player: PlayerId, code: &str) -> Result<Arc<Overview>> {
        let (_, overview) = self.visit(Some(player), code).await?;
        Ok(Some(overview).filter(|overview| overview.room().is_host(player)).ok_or_else(Refusal::not_host)?)
    }

    /// Drops the desks that nobody holds and nobody has used since the last sweep.
    pub(crate) fn sweep_desks(&self) {
        self.desks.lock().retain(|_, desk| desk.was_used.swap(false, Relaxed) || Arc::strong_count(desk) > 1);
    }

    /// How many rooms this node has in memory.
    pub fn rooms_in_memory(&self) -> usize {
        self.desks.lock().len()
    }
}
