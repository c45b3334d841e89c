//! What a node keeps in memory for each room that it has been asked about lately.

mod queue;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use parlour_games::{Overview, PlayerId, RoomCode};
pub(crate) use queue::Reply;
use queue::RoomQueue;
use tokio::sync::watch;

use crate::error::Result;
use crate::model::Quota;
use crate::refusals::EngineRefusal;
use crate::store::Store;
use crate::store::room_text::RoomText;
use crate::tables::rooms::{self, IndexedColumns};

/// One version of a room, as it is on disk.
#[derive(Clone)]
pub(crate) struct SavedRoom {
    pub(crate) overview: Arc<Overview>,
    pub(crate) indexed: IndexedColumns,
    pub(crate) text: RoomText,
}

pub(crate) struct CachedRoom {
    pub(crate) code: RoomCode,
    /// `None` once the room has been deleted. It can be behind the database, and is never ahead of it.
    pub(crate) latest: watch::Sender<Option<SavedRoom>>,
    pub(crate) queue: RoomQueue,
    /// The players seen since presence was last stored, each with the number of connections that they hold open.
    pub(crate) visitors: Mutex<HashMap<PlayerId, u32>>,
    /// Whoever sent the latest request pays for what the room stores next, by that request or by a timer.
    pub(crate) payer: Mutex<Option<Arc<dyn Quota>>>,
    was_used: AtomicBool,
}

impl CachedRoom {
    fn new(code: &RoomCode) -> Self {
        Self {
            code: code.to_owned(),
            latest: watch::Sender::new(None),
            queue: RoomQueue::default(),
            visitors: Mutex::default(),
            payer: Mutex::default(),
            was_used: AtomicBool::new(true),
        }
    }

    pub(crate) fn saved(&self) -> Result<SavedRoom> {
        Ok(self.latest.borrow().clone().ok_or(EngineRefusal::UnknownRoom)?)
    }

    pub(crate) fn has_running_match(&self) -> bool {
        self.saved().is_ok_and(|saved| saved.overview.room().has_running_match())
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.latest.receiver_count() > 0
    }

    /// Takes a new version and wakes the watchers, unless it has a newer one already.
    pub(crate) fn publish(&self, saved: SavedRoom) {
        self.latest.send_if_modified(|latest| {
            let is_newer = latest.as_ref().is_none_or(|latest| latest.overview.version() < saved.overview.version());
            if is_newer {
                *latest = Some(saved);
            }
            is_newer
        });
    }

    /// Catches up with the database.
    pub(crate) async fn refresh(&self, store: &Store) -> Result<SavedRoom> {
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

pub(crate) struct RoomCache {
    store: Arc<Store>,
    by_code: Mutex<HashMap<RoomCode, Arc<CachedRoom>>>,
}

impl RoomCache {
    pub(crate) fn new(store: Arc<Store>) -> Self {
        Self { store, by_code: Mutex::default() }
    }

    /// The room in the cache, which may be behind the database.
    pub(crate) async fn room(&self, code: &RoomCode) -> Result<Arc<CachedRoom>> {
        match self.get(code) {
            Some(cached) => Ok(cached),
            // The rare steps here are boxed, so that a move does not carry their state.
            None => Box::pin(self.load(code)).await,
        }
    }

    /// The cached room, without a visit, which would have the player there again.
    pub(crate) async fn peek(&self, code: &RoomCode) -> Result<Arc<Overview>> {
        Ok(self.room(code).await?.saved()?.overview)
    }

    /// The room as the database has it, without a visit.
    pub(crate) async fn peek_afresh(&self, code: &RoomCode) -> Result<Arc<Overview>> {
        Ok(self.room(code).await?.refresh(&self.store).await?.overview)
    }

    /// The room, if it is cached and has not been deleted.
    pub(crate) fn get(&self, code: &RoomCode) -> Option<Arc<CachedRoom>> {
        let room = self.by_code.lock().get(code)?.clone();
        room.was_used.store(true, Relaxed);
        let exists = room.latest.borrow().is_some();
        exists.then_some(room)
    }

    /// The room, if somebody on this node is watching it.
    pub(crate) fn get_if_watched(&self, code: &RoomCode) -> Option<Arc<CachedRoom>> {
        self.by_code.lock().get(code).filter(|room| room.is_watched()).cloned()
    }

    pub(crate) fn all(&self) -> Vec<Arc<CachedRoom>> {
        self.by_code.lock().values().cloned().collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.by_code.lock().len()
    }

    pub(crate) fn insert(&self, code: &RoomCode, saved: SavedRoom) -> Arc<CachedRoom> {
        let mut rooms = self.by_code.lock();
        let room = rooms.entry(code.to_owned()).or_insert_with(|| Arc::new(CachedRoom::new(code)));
        room.publish(saved);
        room.clone()
    }

    /// Reads a room from the database into the cache.
    async fn load(&self, code: &RoomCode) -> Result<Arc<CachedRoom>> {
        let row = rooms::find(&self.store, code, 0).await?.ok_or(EngineRefusal::UnknownRoom)?;
        let saved = SavedRoom::from_row(&row)?.ok_or(EngineRefusal::UnknownRoom)?;
        Ok(self.insert(code, saved))
    }

    /// Drops the rooms that nobody holds and nobody has used since the last sweep. A match stays until it pauses.
    pub(crate) fn sweep(&self) {
        self.by_code.lock().retain(|_, room| {
            room.was_used.swap(false, Relaxed) || Arc::strong_count(room) > 1 || room.has_running_match()
        });
    }
}
