//! One row, with the clock by which things expire. It moves only while a server runs.

use parlour_games::Millis;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

pub(crate) async fn served(store: &Store) -> Result<Millis> {
    store.count(sql!("SELECT served FROM clock")).await
}

/// Adds the time since it last moved. More than `max_step` is a break in service or a wrong clock, and adds nothing.
/// A node whose clock is a little behind another's leaves it alone, so that no time counts twice.
pub(crate) fn advance(now: Millis, max_step: Millis) -> Sql {
    sql!(
        "UPDATE clock SET read_at = $now,
            served = served + CASE WHEN $now - read_at BETWEEN 0 AND $max_step THEN $now - read_at ELSE 0 END
        WHERE read_at - $now NOT BETWEEN 0 AND $max_step",
        now,
        max_step,
    )
}
