//! Why Monty Hall refuses a move.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum MontyHallRefusal into Refusal {
        NotANumber => (Blame::Input, "bad_action", "monty-hall-how-to-type"),
        NoSuchDoor { doors: u8 } => (Blame::Rules, "no_such_door", "monty-hall-refused-no-such-door"),
        DoorIsOpen => (Blame::Rules, "door_opened", "monty-hall-refused-door-is-open"),
        TooManyGames { limit: usize } => (Blame::Rules, "too_many_games", "monty-hall-refused-too-many-games"),
        TooLateForHunch => (Blame::Rules, "stale_move", "monty-hall-refused-too-late"),
        NoPoll => (Blame::Rules, "no_poll", "monty-hall-refused-no-poll"),
        BadDoorCount { min: u8, max: u8 } => (Blame::Input, "bad_option", "monty-hall-refused-door-count"),
    }
}
