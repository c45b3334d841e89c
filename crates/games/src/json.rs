//! Between a game's own types and the JSON in which commands and options arrive.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::Refusal;

/// Reads a game's own type out of JSON, naming the field that is wrong.
pub(crate) fn decode<T: DeserializeOwned>(what: &'static str, json: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        Refusal::invalid("bad_action", format!("The {what} cannot be read: {}.", parlour_words::tidy(&cause)))
    })
}

pub(crate) fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
