//! Between a game's own types and the JSON in which commands and options arrive.

use parlour_messages::Message;
use parlour_words::tidy_start;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::{CommonRefusal, Refusal};

/// Reads a game's own type out of JSON. A refusal says `what` was being read, and which field is wrong.
pub(crate) fn decode<T: DeserializeOwned>(what: Message, json: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(json)
        .map_err(|error| CommonRefusal::Unreadable { what, cause: tidy_start(&error.to_string(), 200) }.into())
}

pub(crate) fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// For a field that is not stored while it has its default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
