//! The rules that every game must have.

use std::collections::BTreeMap;

use jiff::civil::Date;
use parlour_words::Lexicon;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::encounter::Encounter;
use super::summary::Summary;
use crate::ids::{Seat, Team};
use crate::options::Mode;
use crate::primitives::{Millis, Random};
use crate::refusal::{CommonRefusal, Refusal};
use crate::words::Deck;

/// A game's state, secrets included, and the ways in which it changes.
pub(crate) trait Rules: Clone + Serialize + DeserializeOwned {
    /// The game's options, as a struct.
    type Options: DeserializeOwned;
    type Action: DeserializeOwned + Serialize + ToSchema;

    fn start(options: Self::Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal>;
    /// Takes a move. Check first and change afterwards, so that a refusal leaves the state as it was.
    fn act(&mut self, who: Viewer, action: Self::Action, cx: &mut MoveContext) -> Result<(), Refusal>;
    /// Reacts to an event in the room. Only [`Event::Skipped`] may be refused.
    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal>;
    fn is_over(&self) -> bool;
    /// When the game must be sent [`Event::Deadline`].
    fn deadline(&self) -> Option<Millis>;
    /// `None` for a seat that has no part in the round.
    fn standing(&self, seat: Seat) -> Option<SeatScore>;
    /// Asked for only when the game is over.
    fn summary(&self, seat: Seat) -> Option<Summary>;

    /// When the seat's own time is up, in a game where each has a clock.
    fn deadline_of(&self, _seat: Option<Seat>) -> Option<Millis> {
        self.deadline()
    }

    /// The seat that everybody is waiting for, in a game with turns.
    fn turn(&self) -> Option<Seat> {
        None
    }

    /// In a run: how many words the seat's board is done with, which is the index of the one that it is on.
    fn word_in_run(&self, _seat: Seat) -> Option<usize> {
        None
    }

    /// Puts the seat on another word, if its words can be answered in any order. Returns whether it did.
    fn turn_to_word(&mut self, _seat: Seat, _word: usize) -> bool {
        false
    }

    /// Whether the seat has something to do now.
    fn waits_for(&self, seat: Seat) -> bool {
        self.standing(seat).is_some_and(|standing| !standing.done)
    }

    /// A seat that has beaten all the others together. Its team has its score, and so wins too.
    fn champion(&self) -> Option<Seat> {
        None
    }

    /// The score of a team's own board, where it has one. Otherwise a team scores the mean of its members.
    fn team_score(&self, _team: Team) -> Option<i64> {
        None
    }

    /// Names the board that the seat plays on, which others may share.
    fn board_of(&self, seat: Seat) -> Option<BoardKey> {
        Some(seat)
    }

    /// Whether the move would mean something else after the same player had made another.
    fn depends_on_order(_action: &Self::Action) -> bool {
        false
    }
}

/// Names a board: by its seat, its team or its screen, or as the only one.
pub(crate) type BoardKey = u16;

/// What a round starts from.
pub(crate) struct Deal<'a> {
    pub(crate) mode: Mode,
    pub(crate) seats: &'a [Seat],
    /// Has every one of `seats`.
    pub(crate) seatings: &'a BTreeMap<Seat, Seating>,
    /// How many rounds of this game the room has started before this one.
    pub(crate) rounds_played: usize,
    pub(crate) deck: Deck<'a>,
}

/// Whom a seat plays beside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seating {
    pub(crate) team: Option<Team>,
    /// Whether it plays on the host's screen, in sight of the others there.
    pub(crate) is_at_screen: bool,
    pub(crate) is_child: bool,
    /// In a test, in per cent of the usual.
    pub(crate) extra_time: u8,
}

impl Deal<'_> {
    pub(crate) fn seats_at_screen(&self) -> impl Iterator<Item = Seat> {
        self.seats.iter().copied().filter(|seat| self.seatings[seat].is_at_screen)
    }

    /// The date, if the round is the daily one.
    pub(crate) fn day(&self) -> Option<Date> {
        self.deck.daily().map(|(day, _)| day.to_owned())
    }

    /// The puzzle that the game made for today, if the round is the daily one.
    pub(crate) fn daily<Puzzle: DeserializeOwned>(&self) -> Result<Option<Puzzle>, Refusal> {
        let Some((_, puzzle)) = self.deck.daily() else { return Ok(None) };
        let puzzle = Puzzle::deserialize(puzzle).map_err(|_| CommonRefusal::UnreadableDaily)?;
        Ok(Some(puzzle))
    }
}

/// What a game is lent while it takes one move or event.
pub(crate) struct MoveContext<'a> {
    pub(crate) now: Millis,
    pub(crate) random: &'a mut Random,
    pub(crate) lexicon: &'a Lexicon,
    /// The names of counters to raise, each for a seat's player and for everyone.
    pub(crate) tallies: Vec<(Seat, String)>,
    /// A seat has just found a word of so many letters. Everybody may be told that much.
    pub(crate) find: Option<(Seat, usize)>,
    /// Whether the room keeps its players' answers.
    pub(crate) is_recorded: bool,
    pub(crate) encounters: Vec<(Seat, Encounter)>,
}

impl<'a> MoveContext<'a> {
    pub(crate) fn new(now: Millis, random: &'a mut Random, lexicon: &'a Lexicon) -> Self {
        Self { now, random, lexicon, tallies: Vec::new(), find: None, is_recorded: false, encounters: Vec::new() }
    }
}

/// Who is looking or acting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub(crate) seat: Option<Seat>,
    pub(crate) host: bool,
}

impl Viewer {
    pub(crate) fn seated(self) -> Result<Seat, Refusal> {
        Ok(self.seat.ok_or(CommonRefusal::NotSeated)?)
    }
}

/// What happens to a game besides its own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A seat joined late, or came back.
    Joined(Seat, Seating),
    /// A seat has not been heard from for a while. It stays in the game.
    Away(Seat),
    Left(Seat),
    /// A seat gave up, or stopped to put its score on the leaderboard.
    Retired(Seat),
    Deadline,
    /// The host passed the turn on.
    Skipped,
    /// The host ended the round.
    Ended,
}

/// How a seat is doing. Everybody may know this.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatScore {
    pub(crate) score: i64,
    /// In percent.
    pub(crate) progress: Option<u8>,
    pub(crate) done: bool,
}

/// Rounded to the nearest whole percent.
pub(crate) fn percent(part: usize, whole: usize) -> u8 {
    let rounded = (part * 200 + whole) / (whole.max(1) * 2);
    rounded.min(100) as u8
}
