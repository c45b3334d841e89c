//! Something that all the nodes of a server know about it.

use parlour_games::Millis;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Note {
    pub value: String,
    pub written_at: Millis,
}
