//! Named counters, for each player and for everyone.

use parlour_games::{PlayerId, Tallies};
use serde::Deserialize;

use super::players::NOBODY;
use crate::error::Result;
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
struct Row {
    player: PlayerId,
    name: String,
    total: i64,
}

/// The player's counters and everyone's whose names start with `prefix`.
pub(crate) async fn with_prefix(store: &Store, player: PlayerId, prefix: &str) -> Result<Tallies> {
    let query = sql!(
        "SELECT player, name, total FROM tallies WHERE player IN ($player, $everyone) AND name LIKE $pattern",
        player,
        everyone = NOBODY,
        pattern = format!("{prefix}%"),
    );
    let mut tallies = Tallies::default();
    for row in store.all::<Row>(query).await? {
        let totals = if row.player == NOBODY { &mut tallies.everyone } else { &mut tallies.mine };
        totals.insert(row.name, row.total);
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
}
