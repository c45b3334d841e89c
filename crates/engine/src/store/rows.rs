//! From what a query returns to structs, by the names of the columns.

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
    /// A row that cannot be read is logged and left out, so that it does no harm to the others.
    pub(super) fn read<T: DeserializeOwned>(self) -> Vec<T> {
        let mut readable = Vec::with_capacity(self.cells.len());
        for cells in self.cells {
            let fields = self.columns.iter().map(String::as_str).zip(cells);
            match T::deserialize(MapDeserializer::<_, serde_json::Error>::new(fields)) {
                Ok(row) => readable.push(row),
                Err(error) => {
                    let row = std::any::type_name::<T>();
                    tracing::warn!(row, error = describe(&error), "a stored row cannot be read, and is left out");
                }
            }
        }
        readable
    }
}

/// For `#[serde(deserialize_with)]`: a flag is stored as 0 or 1.
pub(crate) fn flag<'de, D: Deserializer<'de>>(column: D) -> Result<bool, D::Error> {
    Ok(i64::deserialize(column)? != 0)
}
