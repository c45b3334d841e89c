//! Something for a device to say.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// It has a sound, a text for the device's own voice, or both. The text then stands by in case the sound fails.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Utterance {
    /// A path, to put after the server's address and any base path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Utterance {
    /// For an answer, whose text must not be sent if there is any other way to say it.
    pub fn in_secret(self) -> Self {
        Self { text: self.text.filter(|_| self.sound.is_none()), ..self }
    }
}
