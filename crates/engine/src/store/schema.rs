//! The steps from an empty database to today's.

use crate::error::{Error, Result};

/// Version `n` is what the first `n` of these make. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// The SQL that brings a database at `version` up to date, to be run in one transaction.
pub(super) fn upgrade_from(version: i64) -> Result<Option<String>> {
    let latest = MIGRATIONS.len();
    let Some(steps) = usize::try_from(version).ok().and_then(|version| MIGRATIONS.get(version..)) else {
        let cause = format!("it is from a newer release of Parlour (schema {version}, and this one knows {latest})");
        return Err(Error::Database(cause));
    };
    if steps.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!("{}\nUPDATE schema_version SET version = {latest};", steps.join("\n"))))
}
