//! Who may come into a room.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::refusals::RoomRefusal;
use crate::refusal::Refusal;

/// The most players in a room at once.
pub const MAX_SEATS: u16 = 300;

/// Who may come in.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
pub struct Settings {
    pub max_players: u16,
    pub locked: bool,
    /// Whether "join a random game" may lead here.
    pub listed: bool,
    /// Whether players are given nicknames in place of typing their own.
    pub generated_names: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { max_players: MAX_SEATS, locked: false, listed: false, generated_names: false }
    }
}

impl Settings {
    pub(super) fn checked(self) -> Result<Self, Refusal> {
        if !(1..=MAX_SEATS).contains(&self.max_players) {
            return Err(RoomRefusal::BadMaxPlayers { limit: MAX_SEATS }.into());
        }
        Ok(self)
    }
}
