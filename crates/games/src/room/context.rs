//! What the outside world lends to a room, and what the room hands back.

use jiff::civil::Date;
use parlour_words::Lexicon;

use crate::game::{DailyProgress, Encounter};
use crate::ids::PlayerId;
use crate::primitives::{Millis, Random};

/// What a room is lent while it takes one input.
pub struct Context<'a> {
    pub now: Millis,
    pub random: &'a mut Random,
    pub lexicon: &'a Lexicon,
    /// What must be stored together with the room.
    pub effects: Vec<Effect>,
    /// When the server started, or last came back from an outage.
    pub serving_since: Millis,
    /// In the server's time zone.
    pub today: Date,
}

impl<'a> Context<'a> {
    pub fn new(now: Millis, random: &'a mut Random, lexicon: &'a Lexicon) -> Self {
        Self { now, random, lexicon, effects: Vec::new(), serving_since: 0, today: Date::MIN }
    }
}

/// Something to store apart from the room itself.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The room now knows this player, as a member or a host.
    Seated(PlayerId),
    /// The player has been shown the puzzle of this day, in this round.
    DailyAttempt { player: PlayerId, day: Date, round: String },
    /// How the player stands in this round, whose puzzle is that of this day.
    DailyProgress { player: PlayerId, day: Date, round: String, progress: DailyProgress, is_finished: bool },
    /// A counter to raise by one, for the player and for everyone.
    Tally { player: PlayerId, name: String },
    /// The round that has been dealt is a test in a class's lesson.
    TestBegun,
    /// The round is over, and the room has its results.
    Finished,
    /// A daily puzzle is solved and its round goes on. Its results are to be stored as they stand.
    SolvedSoFar,
    /// The stored results of this round are to be deleted.
    DropResults { round: String },
    /// The match is over, and the room has its podium.
    MatchFinished,
    /// The player's stored results in this room are to bear this name.
    Renamed { player: PlayerId, name: String },
    /// The player's stored results in this room are to be hidden, or shown again.
    Banned { player: PlayerId, is_banned: bool },
    /// The player has taken part in this round, with these new encounters if any.
    Met { player: PlayerId, name: String, round: String, encounters: Vec<Encounter> },
    /// The player has been dealt into this round, and these words are on their screen.
    Saw { player: PlayerId, round: String, encounters: Vec<Encounter> },
    /// The round that has just ended is to be stored for its download, and those before `oldest` dropped.
    KeepRound { number: u32, oldest: u32 },
}
