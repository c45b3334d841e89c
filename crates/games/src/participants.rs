//! The seats in a round, each with the game's own record: who is still playing, and when it is all over.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use serde::{Deserialize, Serialize};

use crate::game::{Event, Millis, Seat, Summary};
use crate::refusal::Refusal;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Participants<T> {
    #[serde(rename = "runners")]
    seats: BTreeMap<Seat, Participant<T>>,
    deadline: Option<Millis>,
    ended: Option<Millis>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Participant<T> {
    record: T,
    joined: Millis,
    finished: Option<Millis>,
    left: bool,
}

impl<T> Participant<T> {
    fn new(record: T, joined: Millis) -> Self {
        Self { record, joined, finished: None, left: false }
    }

    fn is_playing(&self) -> bool {
        self.finished.is_none() && !self.left
    }
}

impl<T> Participants<T> {
    pub(crate) fn new(seats: &[Seat], mut record: impl FnMut(Seat) -> T) -> Self {
        let seats = seats.iter().map(|&seat| (seat, Participant::new(record(seat), 0))).collect();
        Self { seats, deadline: None, ended: None }
    }

    pub(crate) fn start_clock(&mut self, seconds: Option<i64>, now: Millis) {
        self.deadline = seconds.map(|seconds| now + seconds * 1000);
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.deadline.filter(|_| !self.is_over())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    /// Whether the round is over for this seat, or for someone who watches.
    pub(crate) fn is_over_for(&self, seat: Option<Seat>) -> bool {
        self.is_over()
            || seat.and_then(|seat| self.seats.get(&seat)).is_some_and(|participant| participant.finished.is_some())
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        !self.is_over() && self.seats.get(&seat).is_some_and(Participant::is_playing)
    }

    pub(crate) fn get(&self, seat: Seat) -> Option<&T> {
        self.seats.get(&seat).map(|participant| &participant.record)
    }

    pub(crate) fn records_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.seats.values_mut().map(|participant| &mut participant.record)
    }

    /// The record of a seat that may move.
    pub(crate) fn playing(&mut self, seat: Seat) -> Result<&mut T, Refusal> {
        match self.seats.get_mut(&seat) {
            Some(participant) if participant.is_playing() && self.ended.is_none() => Ok(&mut participant.record),
            _ => Err(Refusal::rule("game_over", "Your game is over.")),
        }
    }

    /// The next seat that is still playing, going round the table.
    pub(crate) fn after(&self, seat: Option<Seat>) -> Option<Seat> {
        let later = self.seats.range((seat.map_or(Unbounded, Excluded), Unbounded));
        later.chain(&self.seats).map(|(&seat, _)| seat).find(|&seat| self.is_playing(seat))
    }

    pub(crate) fn finish(&mut self, seat: Seat, now: Millis) {
        if let Some(participant) = self.seats.get_mut(&seat) {
            participant.finished.get_or_insert(now);
        }
        self.end_if_deserted(now);
    }

    pub(crate) fn end(&mut self, now: Millis) {
        self.ended.get_or_insert(now);
    }

    fn end_if_deserted(&mut self, now: Millis) {
        if !self.seats.values().any(Participant::is_playing) {
            self.end(now);
        }
    }

    /// What an event means in a game without turns.
    pub(crate) fn follow(&mut self, event: Event, now: Millis, record: impl FnOnce(Seat) -> T) -> Result<(), Refusal> {
        match event {
            Event::Joined(seat) => {
                self.seats.entry(seat).or_insert_with(|| Participant::new(record(seat), now)).left = false
            }
            Event::Left(seat) => {
                self.seats.entry(seat).and_modify(|participant| participant.left = true);
                self.end_if_deserted(now);
            }
            Event::Retired(seat) => self.finish(seat, now),
            Event::Deadline => self.end(self.deadline.unwrap_or(now)),
            Event::Ended => self.end(now),
            Event::Skipped => {
                return Err(Refusal::rule("no_turns", "Everyone is playing at once, so there is no turn to skip."));
            }
        }
        Ok(())
    }

    /// The start of a seat's summary.
    pub(crate) fn summary(&self, seat: Seat, won: bool) -> Summary {
        let time = |participant: &Participant<T>| Some(participant.finished.or(self.ended)? - participant.joined);
        let seconds = self.seats.get(&seat).and_then(time).unwrap_or(0).max(0) / 1000;
        Summary { won, seconds, ..Summary::default() }
    }
}
