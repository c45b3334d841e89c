//! One row, which says how many migrations have run. The drivers read it themselves when they open a database.

use parlour_games::Millis;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

pub(crate) async fn read(store: &Store) -> Result<i64> {
    store.count(sql!("SELECT version FROM schema_version")).await
}

/// A harmless write, which shows whether writing works.
pub(crate) fn touch(now: Millis) -> Sql {
    sql!("UPDATE schema_version SET checked_at = $now", now)
}
