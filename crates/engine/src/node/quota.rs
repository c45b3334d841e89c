//! What an actor may add to the database.

use parlour_games::NOBODY;
use std::sync::atomic::Ordering::Relaxed;

use super::Node;
use crate::error::{Error, Result};
use crate::model::{Actor, Addition};
use crate::store::{Sql, bytes_added};
use crate::tables::players;

impl Node {
    pub(crate) fn check_may_add(&self, actor: &Actor, addition: Addition) -> Result<()> {
        actor.quota.as_ref().map_or(Ok(()), |quota| quota.admit(addition))?;
        if self.is_full() && addition != Addition::Step {
            Err(Error::StorageFull)
        } else {
            Ok(())
        }
    }

    /// Writes at the actor's expense, unless their player has been deleted meanwhile. Returns whether the guard held.
    pub(crate) async fn write_for(&self, actor: &Actor, guard: Option<Sql>, mut statements: Vec<Sql>) -> Result<bool> {
        if let Some(quota) = &actor.quota {
            quota.charge(bytes_added(guard.iter().chain(&statements)));
        }
        statements.extend(actor.player.filter(|&player| player != NOBODY).map(players::must_exist));
        self.store.submit(guard, statements).await
    }

    /// As it was last measured, with what has been written since. It is what `max_storage` is compared with.
    pub fn bytes_in_use(&self) -> u64 {
        self.store.bytes_in_use.load(Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.config.max_storage.is_some_and(|limit| self.bytes_in_use() >= limit)
    }

    pub fn max_storage(&self) -> Option<u64> {
        self.config.max_storage
    }
}
