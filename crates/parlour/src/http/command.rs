//! A command as a client sends it, over HTTP or a websocket.

use parlour_games::{Command, Request, Seat};
use serde::Deserialize;
use utoipa::ToSchema;

/// A command, with the round that it is meant for.
#[derive(Deserialize, ToSchema)]
pub(crate) struct RoomCommand {
    /// The snapshot's `round`. If the room has moved on since, nothing changes and the answer is 409 `stale_round`.
    /// `restart` answers with the snapshot instead.
    #[schema(maximum = 2147483647)]
    round: Option<u32>,
    /// With `play` in a run: the snapshot's `you.word`. If the board is on another word, the answer is 409
    /// `stale_move`.
    #[schema(maximum = 2147483647)]
    word: Option<usize>,
    #[serde(flatten)]
    command: Command,
    // After the command, which must see `seat` first if it has one of its own.
    #[serde(flatten)]
    #[schema(inline)]
    for_seat: ForSeat,
}

#[derive(Deserialize, ToSchema)]
struct ForSeat {
    /// With `play`: the local seat that the host moves for. `move` still follows the host's own `you.moves`. With
    /// `skip`: only if it is still this seat's turn.
    #[schema(value_type = Option<u16>, maximum = 999)]
    seat: Option<Seat>,
}

impl From<RoomCommand> for Request {
    fn from(RoomCommand { round, word, command, for_seat }: RoomCommand) -> Self {
        match command {
            // It has a `round` of its own, and answers a stale one with the room as it is.
            Command::Restart { options, .. } => Self::new(Command::Restart { options, round }),
            command => Self { round, word, seat: for_seat.seat, ..Self::new(command) },
        }
    }
}
