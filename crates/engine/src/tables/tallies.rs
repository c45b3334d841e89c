//! Named counters, for each player and for everyone.

use std::ops::Range;

use parlour_games::{NOBODY, PlayerId, Tallies};
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// A node that shares its database keeps everyone's counters in rows of its own, so that it never waits for
/// another's. Their `player` is one of these.
const NODES: Range<i64> = -1100..-100;

#[derive(Deserialize)]
struct Row {
    player: PlayerId,
    name: String,
    total: i64,
}

/// What this node is to store everyone's counters under.
pub(crate) fn everyone(store: &Store) -> PlayerId {
    if store.is_shared() { PlayerId(rand::random_range(NODES)) } else { NOBODY }
}

/// The player's counters and everyone's whose names start with `prefix`.
pub(crate) async fn with_prefix(store: &Store, player: PlayerId, prefix: &str) -> Result<Tallies> {
    let query = sql!(
        "SELECT player, name, total FROM tallies WHERE (player = $player OR player <= $nobody) AND name LIKE $pattern",
        player,
        nobody = NOBODY,
        pattern = format!("{prefix}%"),
    );
    let mut tallies = Tallies::default();
    for row in store.all::<Row>(query).await? {
        let totals = if row.player <= NOBODY { &mut tallies.everyone } else { &mut tallies.mine };
        *totals.entry(row.name).or_default() += row.total;
    }
    Ok(tallies)
}

pub(crate) fn raise(player: PlayerId, name: &str) -> Sql {
    sql!(
        "INSERT INTO tallies (player, name, total) VALUES ($player, $name, 1)
        ON CONFLICT (player, name) DO UPDATE SET total = tallies.total + 1",
        player,
        name,
    )
    .locking(player)
}
