//! A command as a client sends it, over HTTP or a websocket.

use parlour_games::{Command, Intent, Request};
use serde::Deserialize;
use utoipa::ToSchema;

/// A command, with the round that it is meant for.
#[derive(Deserialize, ToSchema)]
pub(crate) struct RoomCommand {
    /// The snapshot's `round`. If the room has moved on since, the answer is 409 `stale_round`, except to `restart`.
    #[schema(maximum = 2147483647)]
    round: Option<u32>,
    #[serde(flatten)]
    command: Command,
}

impl From<RoomCommand> for Request {
    fn from(RoomCommand { round, command }: RoomCommand) -> Self {
        match command {
            // It has a `round` of its own, and answers a stale one with the room as it is.
            Command::Restart { options, .. } => Self::new(Intent::Command(Command::Restart { options, round })),
            command => Self { round, ..Self::new(Intent::Command(command)) },
        }
    }
}
