//! Between a game's own types and the JSON in which commands and options arrive.

use parlour_messages::Message;
use parlour_words::tidy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::{CommonRefusal, Refusal};

/// Reads a game's own type out of JSON. A refusal says `what` was being read, and which field is wrong.
pub(crate) fn decode<T: DeserializeOwned>(what: Message, json: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        CommonRefusal::Unreadable { what, cause: tidy(&cause) }.into()
    })
}

pub(crate) fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
