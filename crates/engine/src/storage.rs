//! How much is stored and by whom, and the limit on it.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::engine::Engine;
use crate::error::Result;
use crate::model::{Action, Actor, Resource};
use crate::store::{copy_tables, database_file, folder_of};
use crate::tables::ownership::TABLES;
use crate::tables::players;
use crate::tables::sizes::{self, KINDS};

const OWNERS_TO_LIST: usize = 10;
/// For PostgreSQL, whose disk cannot be seen from here.
const LIMIT_WITHOUT_DISK: u64 = 5 << 30;

/// Sizes are in bytes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Storage {
    /// On disk, with indexes and unused space.
    pub bytes: u64,
    /// The largest first.
    pub kinds: Vec<Usage>,
    pub owners: Vec<OwnerUsage>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Usage {
    pub kind: &'static str,
    pub count: u64,
    pub bytes: u64,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct OwnerUsage {
    #[schema(value_type = i64)]
    pub player: PlayerId,
    pub name: Option<String>,
    pub bytes: u64,
    pub kinds: Vec<Usage>,
}

/// A limit on storage that leaves the disk room for backups and for everything else.
pub fn limit_for_disk(database: &str) -> Result<u64> {
    let Some(file) = database_file(database) else { return Ok(LIMIT_WITHOUT_DISK) };
    let disk = fs4::statvfs(folder_of(file))?;
    let own = file.metadata().map_or(0, |about| about.len());
    Ok((disk.total_space() / 10).min((disk.available_space() + own) / 3))
}

impl Engine {
    /// Between two calls, the store adds up what it writes.
    pub(crate) async fn measure_storage(&self) -> Result<()> {
        let mut bytes = self.store.size().await?;
        // PostgreSQL reuses the space of deleted rows, but its files do not shrink.
        if self.store.is_shared() && self.node.config.max_storage.is_some_and(|limit| bytes >= limit) {
            bytes = self.usage_by_kind().await?.iter().map(|usage| usage.bytes).sum();
        }
        self.store.bytes_in_use.store(bytes, Relaxed);
        let is_full = self.node.config.max_storage.is_some_and(|limit| bytes >= limit);
        if !self.store.was_full.swap(is_full, Relaxed) && is_full {
            tracing::warn!(bytes, limit = self.node.config.max_storage, "storage is full, so new things are refused");
        }
        Ok(())
    }

    async fn usage_by_kind(&self) -> Result<Vec<Usage>> {
        let mut kinds = Vec::new();
        for kind in KINDS {
            let size = sizes::of_kind(&self.store, kind).await?;
            kinds.push(Usage { kind: kind.name, count: size.count, bytes: size.bytes });
        }
        kinds.sort_by_key(|usage| std::cmp::Reverse(usage.bytes));
        Ok(kinds)
    }

    async fn largest_owners(&self) -> Result<Vec<OwnerUsage>> {
        let mut by_owner: HashMap<PlayerId, Vec<Usage>> = HashMap::new();
        for kind in KINDS {
            for (owner, size) in sizes::by_owner(&self.store, kind).await? {
                by_owner.entry(owner).or_default().push(Usage {
                    kind: kind.name,
                    count: size.count,
                    bytes: size.bytes,
                });
            }
        }
        let usage = |(player, kinds): (PlayerId, Vec<Usage>)| OwnerUsage {
            player,
            name: None,
            bytes: kinds.iter().map(|usage| usage.bytes).sum(),
            kinds,
        };
        let mut owners = Vec::from_iter(by_owner.into_iter().map(usage));
        owners.sort_by_key(|owner| std::cmp::Reverse(owner.bytes));
        owners.truncate(OWNERS_TO_LIST);
        for owner in &mut owners {
            owner.name = players::find(&self.store, owner.player).await?.and_then(|player| player.name);
        }
        Ok(owners)
    }

    /// Measures what is stored, by reading every table.
    pub async fn storage(&self, actor: &Actor) -> Result<Storage> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let bytes = self.store.size().await?;
        let (kinds, owners) = tokio::try_join!(self.usage_by_kind(), self.largest_owners())?;
        Ok(Storage { bytes, kinds, owners })
    }
}

/// Copies every row of an SQLite database into an empty PostgreSQL one, in one transaction, and returns how many
/// there were. `progress` is told how many are done, and of how many.
pub async fn transfer(database: &str, url: &str, progress: impl FnMut(u64, u64)) -> Result<u64> {
    // Only Parlour's own, since another tool may keep tables there.
    let tables = Vec::from_iter(TABLES.iter().map(|table| table.name).filter(|&name| name != "schema_version"));
    copy_tables(database, url, &tables, progress).await
}
