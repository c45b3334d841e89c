//! The steps from an empty database to today's. Each runs once, and all in one transaction.

mod to_3;
mod to_3_answers;

use parlour_games::Millis;

use super::Sql;
use super::rows::Rows;
use crate::error::{Error, Result};

/// Version `n` is what the first `n` of these make. A released one never changes.
const MIGRATIONS: &[&[Step]] = &[&[Step::Sql(include_str!("1.sql"))], &[Step::Sql(include_str!("2.sql"))], to_3::STEPS];

pub(super) enum Step {
    Sql(&'static str),
    /// Runs the statements that `rewrite` makes of the rows of `query` and the time.
    Rust {
        query: &'static str,
        rewrite: fn(Rows, Millis) -> Vec<Sql>,
    },
}

/// What may be done to a database from an older release. An empty one is always set up.
#[derive(Clone, Copy, PartialEq)]
pub enum Older {
    Refuse,
    Upgrade,
}

/// The steps that bring a database at `version` up to date.
pub(super) fn steps_from(version: i64, older: Older) -> Result<Vec<&'static Step>> {
    let latest = MIGRATIONS.len();
    let Some(migrations) = usize::try_from(version).ok().and_then(|version| MIGRATIONS.get(version..)) else {
        let cause = format!("it is from a newer release of Parlour (schema {version}, and this one knows {latest})");
        return Err(Error::Database(cause));
    };
    if version > 0 && !migrations.is_empty() && older == Older::Refuse {
        let cause = "it is from an older release of Parlour, and only `parlour serve` upgrades it";
        return Err(Error::Database(cause.to_owned()));
    }
    Ok(migrations.iter().copied().flatten().collect())
}

/// The statement that follows the last step.
pub(super) fn note_version() -> String {
    format!("UPDATE schema_version SET version = {}", MIGRATIONS.len())
}
