//! From what a query returns to structs, by the names of the columns.

use std::any::type_name;

use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::describe;

#[derive(Default)]
pub(super) struct Rows {
    pub(super) columns: Vec<String>,
    pub(super) cells: Vec<Vec<Value>>,
}

impl Rows {
    /// A row that cannot be read is logged, and is `None`.
    pub(super) fn decode<T: DeserializeOwned>(self) -> impl Iterator<Item = Option<T>> {
        self.cells.into_iter().map(move |cells| {
            let fields = self.columns.iter().map(String::as_str).zip(cells);
            let log = |error: &_| {
                tracing::warn!(row = type_name::<T>(), error = describe(error), "a stored row cannot be read")
            };
            T::deserialize(MapDeserializer::<_, serde_json::Error>::new(fields)).inspect_err(log).ok()
        })
    }

    /// The rows that can be read.
    pub(super) fn read<T: DeserializeOwned>(self) -> Vec<T> {
        self.decode().flatten().collect()
    }
}

/// For `#[serde(deserialize_with)]`: a flag is stored as 0 or 1.
pub(crate) fn flag<'de, D: Deserializer<'de>>(column: D) -> Result<bool, D::Error> {
    Ok(i64::deserialize(column)? != 0)
}
