//! The format of the JSON in the database, and the upgrade of older JSON as it is read.

use parlour_games::{
    KeptRound, Options, Room, StoredPlacing, upgrade_award, upgrade_placing, upgrade_room, upgrade_round,
};
use parlour_words::WordList;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, describe};
use crate::model::Finisher;
use crate::refusals::EngineRefusal;

/// What this release writes. A row that holds JSON has its format in its `format` column.
pub(crate) const FORMAT: i64 = 3;

/// Something that is stored as JSON.
pub(crate) trait Stored: DeserializeOwned {
    /// For the log.
    const NAME: &str;

    /// Rewrites JSON of format `from` as the next format has it. Most formats change only some of the types.
    fn upgrade(_json: &mut Value, _from: i64) {}

    /// Works out what older formats did not store.
    fn complete(&mut self) {}
}

impl Stored for Room {
    const NAME: &str = "room";

    fn upgrade(json: &mut Value, from: i64) {
        upgrade_room(json, from);
    }

    fn complete(&mut self) {
        self.freeze_results();
    }
}

impl Stored for KeptRound {
    const NAME: &str = "kept round";

    fn upgrade(json: &mut Value, from: i64) {
        upgrade_round(json, from);
    }
}

impl Stored for StoredPlacing {
    const NAME: &str = "placing";

    fn upgrade(json: &mut Value, from: i64) {
        upgrade_placing(json, from);
    }
}

impl Stored for Finisher {
    const NAME: &str = "finisher";

    fn upgrade(json: &mut Value, from: i64) {
        if let Some(award) = json.get_mut("award") {
            upgrade_award(award, from);
        }
    }
}

impl Stored for WordList {
    const NAME: &str = "word list";
}

impl Stored for Options {
    const NAME: &str = "homework's options";
}

/// A daily puzzle, which only its game can read.
impl Stored for Value {
    const NAME: &str = "daily puzzle";
}

pub(crate) enum Unreadable {
    /// A later release wrote it.
    Newer,
    Damaged,
}

impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Newer => EngineRefusal::NewerFormat.into(),
            Unreadable::Damaged => EngineRefusal::Damaged.into(),
        }
    }
}

/// Reads JSON of this format or of any earlier one. What cannot be read is logged.
pub(crate) fn read<T: Stored>(json: &str, format: i64) -> Result<T, Unreadable> {
    if format > FORMAT {
        tracing::warn!(what = T::NAME, format, "stored data is from a newer release, and is left as it is");
        return Err(Unreadable::Newer);
    }
    let outcome = if format == FORMAT {
        serde_json::from_str(json)
    } else {
        read_older(json, format)
    };
    outcome.map_err(|error| {
        tracing::warn!(what = T::NAME, format, error = describe(&error), "stored data cannot be read");
        Unreadable::Damaged
    })
}

fn read_older<T: Stored>(json: &str, format: i64) -> serde_json::Result<T> {
    let mut json: Value = serde_json::from_str(json)?;
    for from in format.max(1)..FORMAT {
        T::upgrade(&mut json, from);
    }
    // By way of text, since a reader of `Value` for each stored type would add a megabyte to the binary.
    let mut stored: T = serde_json::from_str(&json.to_string())?;
    stored.complete();
    Ok(stored)
}
