//! From format 2 to format 3.

use parlour_games::Millis;
use serde::Deserialize;

use super::Step;
use crate::store::rows::Rows;
use crate::store::{Sql, sql};

pub(super) const STEPS: &[Step] = &[
    Step::Sql(include_str!("3.sql")),
    Step::Rust { query: "SELECT max(seen_at) AS last_used FROM players", rewrite: start_clock },
];

/// The clock starts at the database's last use, so the time that it has lain on a shelf does not count.
fn start_clock(rows: Rows, now: Millis) -> Vec<Sql> {
    #[derive(Deserialize)]
    struct Row {
        last_used: Option<Millis>,
    }
    let served = rows.read::<Row>().pop().and_then(|row| row.last_used).unwrap_or(now);
    vec![sql!("INSERT INTO clock (served, read_at, upgraded_at) VALUES ($served, $now, $served)", served, now)]
}
