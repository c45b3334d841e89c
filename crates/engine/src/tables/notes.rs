//! What all the nodes of a server know about it.

use parlour_games::Millis;

use crate::error::Result;
use crate::model::Note;
use crate::store::{Sql, Store, sql};

pub(crate) async fn find(store: &Store, name: &str) -> Result<Option<Note>> {
    store.one(sql!("SELECT value, written_at FROM notes WHERE name = $name", name)).await
}

/// Replaces only a note that was written at `older_than` or before.
pub(crate) fn write(name: &str, value: &str, now: Millis, older_than: Millis) -> Sql {
    let text = "INSERT INTO notes (name, value, written_at) VALUES ($name, $value, $now)
        ON CONFLICT (name) DO UPDATE SET value = $value, written_at = $now WHERE notes.written_at <= $older_than";
    sql!(text, name, value, now, older_than)
}

pub(crate) fn delete(name: &str) -> Sql {
    sql!("DELETE FROM notes WHERE name = $name", name)
}
