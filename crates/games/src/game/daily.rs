//! What a game must say to have a puzzle of the day.

use jiff::civil::Date;
use parlour_messages::Message;
use serde_json::Value;

use crate::ids::Seat;
use crate::primitives::Random;

pub(crate) struct Daily<G> {
    pub(crate) make: fn(DailyOrder, &mut Random) -> Option<Value>,

    /// The steps by which a day's players are counted, the best first.
    pub(crate) grades: fn() -> Vec<Message>,
    pub(crate) progress: fn(&G, Seat) -> DailyProgress,
    /// A finished game as lines to copy, which spoil nothing.
    pub(crate) share: fn(&G, Seat, day: Date) -> Message,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct DailyOrder {
    /// Goes up by one each day.
    pub(crate) day_number: usize,
    pub(crate) is_variant: bool,
}

/// How far a player has got with a daily puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DailyProgress {
    pub is_solved: bool,
    /// An index among the game's grades, once there is one.
    pub grade: Option<usize>,
}
