//! Names and ways of calling from earlier releases.

/// The most players in a room at once.
#[deprecated(note = "use MAX_SEATS")]
pub const MOST_SEATS: u16 = crate::room::MAX_SEATS;

/// The most moves that a seat can make in a round.
#[deprecated(note = "use MAX_MOVES")]
pub const MOST_MOVES: u32 = crate::room::MAX_MOVES;
