//! The seats in a round, each with the game's own record: who is still playing, and when it is all over.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use serde::{Deserialize, Serialize};

use crate::game::{Event, Millis, Seat, Summary};
use crate::refusal::Refusal;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Field<T> {
    runners: BTreeMap<Seat, Runner<T>>,
    deadline: Option<Millis>,
    ended: Option<Millis>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Runner<T> {
    record: T,
    joined: Millis,
    finished: Option<Millis>,
    left: bool,
}

impl<T> Runner<T> {
    fn new(record: T, joined: Millis) -> Self {
        Self { record, joined, finished: None, left: false }
    }

    fn is_playing(&self) -> bool {
        self.finished.is_none() && !self.left
    }
}

impl<T> Field<T> {
    pub(crate) fn new(seats: &[Seat], mut record: impl FnMut(Seat) -> T) -> Self {
        let runners = seats.iter().map(|&seat| (seat, Runner::new(record(seat), 0))).collect();
        Self { runners, deadline: None, ended: None }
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
        self.is_over() || seat.and_then(|seat| self.runners.get(&seat)).is_some_and(|runner| runner.finished.is_some())
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        !self.is_over() && self.runners.get(&seat).is_some_and(Runner::is_playing)
    }

    pub(crate) fn get(&self, seat: Seat) -> Option<&T> {
        self.runners.get(&seat).map(|runner| &runner.record)
    }

    pub(crate) fn records_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.runners.values_mut().map(|runner| &mut runner.record)
    }

    /// The record of a seat that may move.
    pub(crate) fn playing(&mut self, seat: Seat) -> Result<&mut T, Refusal> {
        match self.runners.get_mut(&seat) {
            Some(runner) if runner.is_playing() && self.ended.is_none() => Ok(&mut runner.record),
            _ => Err(Refusal::rule("game_over", "Your game is over.")),
        }
    }

    /// The next seat that is still playing, going round the table.
    pub(crate) fn after(&self, seat: Option<Seat>) -> Option<Seat> {
        let later = self.runners.range((seat.map_or(Unbounded, Excluded), Unbounded));
        later.chain(&self.runners).map(|(&seat, _)| seat).find(|&seat| self.is_playing(seat))
    }

    pub(crate) fn finish(&mut self, seat: Seat, now: Millis) {
        if let Some(runner) = self.runners.get_mut(&seat) {
            runner.finished.get_or_insert(now);
        }
        self.end_if_deserted(now);
    }

    pub(crate) fn end(&mut self, now: Millis) {
        self.ended.get_or_insert(now);
    }

    fn end_if_deserted(&mut self, now: Millis) {
        if !self.runners.values().any(Runner::is_playing) {
            self.end(now);
        }
    }

    /// What an event means in a game without turns.
    pub(crate) fn follow(&mut self, event: Event, now: Millis, record: impl FnOnce(Seat) -> T) -> Result<(), Refusal> {
        match event {
            Event::Joined(seat) => {
                self.runners.entry(seat).or_insert_with(|| Runner::new(record(seat), now)).left = false
            }
            Event::Left(seat) => {
                self.runners.entry(seat).and_modify(|runner| runner.left = true);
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
        let time = |runner: &Runner<T>| Some(runner.finished.or(self.ended)? - runner.joined);
        let seconds = self.runners.get(&seat).and_then(time).unwrap_or(0).max(0) / 1000;
        Summary { won, seconds, ..Summary::default() }
    }
}
