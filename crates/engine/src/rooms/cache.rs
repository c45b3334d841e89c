//! What a node keeps in memory for each room that it has been asked about lately.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use parlour_games::{Overview, PlayerId};
use tokio::sync::watch;

use super::queue::RoomQueue;
use crate::error::Result;
use crate::model::Quota;
use crate::refusals::EngineRefusal;
use crate::store::Store;
use crate::store::room_text::RoomText;
use crate::tables::rooms::{self, IndexedColumns};

/// One version of a room, as it is on disk.
#[derive(Clone)]
pub(super) struct SavedRoom {
    pub(super) overview: Arc<Overview>,
    pub(super) indexed: IndexedColumns,
    pub(super) text: RoomText,
}

pub(crate) struct CachedRoom {
    pub(super) code: String,
    /// `None` once the room has been deleted. It can be behind the database, and is never ahead of it.
    pub(super) latest: watch::Sender<Option<SavedRoom>>,
    pub(super) queue: RoomQueue,
    /// Those seen since presence was last stored, each with the number of connections that they hold open.
    pub(super) visitors: Mutex<HashMap<PlayerId, u32>>,
    /// Whoever sent the latest request pays for what the room stores next, by that request or by a timer.
    pub(super) payer: Mutex<Option<Arc<dyn Quota>>>,
    was_used: AtomicBool,
}

impl CachedRoom {
    fn new(code: &str) -> Self {
        Self {
            code: code.to_owned(),
            latest: watch::Sender::new(None),
            queue: RoomQueue::default(),
            visitors: Mutex::default(),
            payer: Mutex::default(),
            was_used: AtomicBool::new(true),
        }
    }

    pub(super) fn saved(&self) -> Result<SavedRoom> {
        Ok(self.latest.borrow().clone().ok_or(EngineRefusal::UnknownRoom)?)
    }

    pub(super) fn is_watched(&self) -> bool {
        self.latest.receiver_count() > 0
    }

    /// Takes a new version and wakes the watchers, unless it has a newer one already.
    pub(super) fn publish(&self, saved: SavedRoom) {
        self.latest.send_if_modified(|latest| {
            let is_newer = latest.as_ref().is_none_or(|latest| latest.overview.version() < saved.overview.version());
            if is_newer {
                *latest = Some(saved);
            }
            is_newer
        });
    }

    /// Catches up with the database.
    pub(super) async fn refresh(&self, store: &Store) -> Result<SavedRoom> {
        match rooms::find(store, &self.code, self.saved()?.overview.version()).await? {
            Some(row) => {
                if let Some(newer) = SavedRoom::from_row(&row)? {
                    self.publish(newer);
                }
            }
            None => drop(self.latest.send_replace(None)),
        }
        self.saved()
    }
}

impl SavedRoom {
    fn from_row(row: &rooms::Row) -> Result<Option<Self>> {
        let saved =
            |(room, text)| Self { overview: Arc::new(Overview::new(room, row.version)), indexed: row.indexed, text };
        Ok(row.room()?.map(saved))
    }
}

/// The cached rooms, by code.
#[derive(Default)]
pub(crate) struct RoomCache(Mutex<HashMap<String, Arc<CachedRoom>>>);

impl RoomCache {
    /// The room, if it is cached and has not been deleted.
    pub(super) fn get(&self, code: &str) -> Option<Arc<CachedRoom>> {
        let room = self.0.lock().get(code)?.clone();
        room.was_used.store(true, Relaxed);
        let exists = room.latest.borrow().is_some();
        exists.then_some(room)
    }

    /// The room, if somebody on this node is watching it.
    pub(super) fn get_if_watched(&self, code: &str) -> Option<Arc<CachedRoom>> {
        self.0.lock().get(code).filter(|room| room.is_watched()).cloned()
    }

    pub(super) fn all(&self) -> Vec<Arc<CachedRoom>> {
        self.0.lock().values().cloned().collect()
    }

    pub(super) fn len(&self) -> usize {
        self.0.lock().len()
    }

    pub(super) fn insert(&self, code: &str, saved: SavedRoom) -> Arc<CachedRoom> {
        let mut rooms = self.0.lock();
        let room = rooms.entry(code.to_owned()).or_insert_with(|| Arc::new(CachedRoom::new(code)));
        room.publish(saved);
        room.clone()
    }

    /// Reads a room from the database into the cache.
    pub(super) async fn load(&self, store: &Store, code: &str) -> Result<Arc<CachedRoom>> {
        let row = rooms::find(store, code, 0).await?.ok_or(EngineRefusal::UnknownRoom)?;
        let saved = SavedRoom::from_row(&row)?.ok_or(EngineRefusal::UnknownRoom)?;
        Ok(self.insert(code, saved))
    }

    /// Drops the rooms that nobody holds and nobody has used since the last sweep.
    pub(crate) fn sweep(&self) {
        self.0
            .lock()
            .retain(|_, room| room.was_used.swap(false, Relaxed) || Arc::strong_count(room) > 1);
    }
}
