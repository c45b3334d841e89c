//! The JSON that every move writes.
//!
//! The body of an async function is compiled with its caller, which a release optimises for size. These plain functions
//! are compiled with this crate, for speed, and so take half the instructions.

use parlour_games::{Room, Snapshot};
use parlour_messages::Locale;

/// Most snapshots fit in this.
const USUAL_SNAPSHOT_BYTES: usize = 4 << 10;

pub(crate) fn room_json(room: &Room) -> serde_json::Result<String> {
    serde_json::to_string(room)
}

/// With its messages in the words of `locale`.
pub fn snapshot_json(snapshot: &Snapshot, locale: Locale) -> serde_json::Result<Vec<u8>> {
    let mut json = Vec::with_capacity(USUAL_SNAPSHOT_BYTES);
    serde_json::to_writer(&mut json, &locale.worded(snapshot))?;
    Ok(json)
}
