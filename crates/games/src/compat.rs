//! Names and ways of calling from earlier releases.

use parlour_messages::Message;

use crate::refusal::{Blame, Refusal};

/// The most players in a room at once.
#[deprecated(note = "use MAX_SEATS")]
pub const MOST_SEATS: u16 = crate::room::MAX_SEATS;

/// The most moves that a seat can make in a round.
#[deprecated(note = "use MAX_MOVES")]
pub const MOST_MOVES: u32 = crate::room::MAX_MOVES;

/// A refusal in the caller's own words, which stay the same in every language.
impl Refusal {
    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Blame::Input, code, Message::verbatim(message))
    }

    pub fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Blame::Permission, code, Message::verbatim(message))
    }

    pub fn missing(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Blame::Missing, code, Message::verbatim(message))
    }

    pub fn rule(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Blame::Rules, code, Message::verbatim(message))
    }
}
