//! The seats in a round, each with the game's own record: who is still playing, and when it is all over.

mod boards;
mod clock;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use serde::{Deserialize, Serialize};

use super::rules::{Deal, Event, Seating};
use super::summary::Summary;
use crate::ids::{Seat, Team};
use crate::options::Mode;
use crate::primitives::Millis;
use crate::refusal::{CommonRefusal, Refusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Participants<Record> {
    #[serde(rename = "runners")]
    by_seat: BTreeMap<Seat, Participant<Record>>,
    deadline: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    childrens_deadline: Option<Millis>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_clock_shared: bool,
    ended: Option<Millis>,
    /// The teams whose shared board is done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    finished_teams: BTreeSet<Team>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_solo: bool,
    /// Whether the seats at the host's screen have one board between them, although others have their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    screen_shares: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_screens_board_done: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Participant<Record> {
    record: Record,
    joined: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Millis>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    left: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    away_since: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    team: Option<Team>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_at_screen: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_child: bool,
}

impl<Record: Default> Participant<Record> {
    fn new(joined: Millis, Seating { team, is_at_screen, is_child, .. }: Seating) -> Self {
        Self {
            record: Record::default(),
            joined,
            finished: None,
            left: false,
            away_since: None,
            team,
            is_at_screen,
            is_child,
        }
    }

    fn is_playing(&self) -> bool {
        self.finished.is_none() && !self.left
    }
}

impl<Record: Default> Participants<Record> {
    /// For a round in which no seat's board gives away another's.
    pub(crate) fn new(deal: &Deal) -> Self {
        let participant = |(&seat, &seating): (&Seat, &Seating)| {
            let is_child = seating.is_child && deal.deck.is_for_children;
            (seat, Participant::new(0, Seating { is_child, ..seating }))
        };
        Self {
            by_seat: deal.seatings.iter().map(participant).collect(),
            deadline: None,
            childrens_deadline: None,
            is_clock_shared: false,
            ended: None,
            finished_teams: BTreeSet::new(),
            is_solo: deal.mode == Mode::Solo,
            screen_shares: false,
            is_screens_board_done: false,
        }
    }

    pub(crate) fn is_at_screen(&self, seat: Seat) -> bool {
        self.by_seat.get(&seat).is_some_and(|participant| participant.is_at_screen)
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.is_solo
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    /// Whether the round is over for this seat, or for someone who watches.
    pub(crate) fn is_over_for(&self, seat: Option<Seat>) -> bool {
        self.is_over() || seat.is_some_and(|seat| self.has_finished(seat))
    }

    /// Whether the seat came to its own end, and was not stopped by the clock or the host.
    pub(crate) fn has_finished(&self, seat: Seat) -> bool {
        self.by_seat.get(&seat).is_some_and(|participant| participant.finished.is_some())
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        !self.is_over() && self.by_seat.get(&seat).is_some_and(Participant::is_playing)
    }

    pub(crate) fn get(&self, seat: Seat) -> Option<&Record> {
        self.by_seat.get(&seat).map(|participant| &participant.record)
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = (Seat, &Record)> {
        self.by_seat.iter().map(|(&seat, participant)| (seat, &participant.record))
    }

    pub(crate) fn records_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        self.by_seat.values_mut().map(|participant| &mut participant.record)
    }

    /// The record of a seat that may move.
    pub(crate) fn playing(&mut self, seat: Seat) -> Result<&mut Record, Refusal> {
        match self.by_seat.get_mut(&seat) {
            Some(participant) if participant.is_playing() && self.ended.is_none() => Ok(&mut participant.record),
            _ => Err(CommonRefusal::YourGameIsOver.into()),
        }
    }

    /// The next seat that is still playing, going round the table. Those who are away are passed over, unless all are.
    pub(crate) fn next_after(&self, seat: Option<Seat>) -> Option<Seat> {
        let later = self.by_seat.range((seat.map_or(Unbounded, Excluded), Unbounded));
        let mut playing = later.chain(&self.by_seat).map(|(&seat, _)| seat).filter(|&seat| self.is_playing(seat));
        playing.clone().find(|&seat| !self.is_away(seat)).or_else(|| playing.next())
    }

    /// The seats that are still playing, and are not away.
    pub(crate) fn present(&self) -> impl Iterator<Item = Seat> {
        self.by_seat.keys().copied().filter(|&seat| self.is_present(seat))
    }

    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.is_playing(seat) && !self.is_away(seat)
    }

    fn is_away(&self, seat: Seat) -> bool {
        self.by_seat.get(&seat).is_some_and(|participant| participant.away_since.is_some())
    }

    /// Whether the seat cannot use its turn, or is away while somebody else is here to use it.
    pub(crate) fn must_pass_turn(&self, seat: Seat) -> bool {
        let is_anybody_here = self.next_after(Some(seat)).is_some_and(|next| !self.is_away(next));
        !self.is_playing(seat) || (self.is_away(seat) && is_anybody_here)
    }

    /// When the seat first saw the round.
    pub(crate) fn joined_at(&self, seat: Seat) -> Millis {
        self.by_seat.get(&seat).map_or(0, |participant| participant.joined)
    }

    pub(crate) fn finish(&mut self, seat: Seat, now: Millis) {
        if let Some(participant) = self.by_seat.get_mut(&seat) {
            participant.finished.get_or_insert(now);
        }
        self.end_if_nobody_plays(now);
    }

    pub(crate) fn end(&mut self, now: Millis) {
        self.ended.get_or_insert(now);
    }

    /// Those who are away hold up nobody who is here and has finished.
    fn end_if_nobody_plays(&mut self, now: Millis) {
        let is_waiting = |participant: &Participant<Record>| !participant.left && participant.away_since.is_none();
        let is_anybody_held_up = self.is_nobody_here_playing() && self.by_seat.values().any(is_waiting);
        if is_anybody_held_up || !self.by_seat.values().any(Participant::is_playing) {
            self.end(now);
        }
    }

    pub(crate) fn is_nobody_here_playing(&self) -> bool {
        self.present().next().is_none()
    }

    /// What an event means in a game without turns.
    pub(crate) fn follow(&mut self, event: Event, now: Millis) -> Result<(), Refusal> {
        match event {
            Event::Joined(seat, seating) => {
                let team = seating.team.filter(|_| self.has_teams());
                let is_child = seating.is_child && self.has_children();
                let newcomer = || Participant::new(now, Seating { team, is_child, ..seating });
                let participant = self.by_seat.entry(seat).or_insert_with(newcomer);
                participant.left = false;
                // Somebody who was away from the start sees the board only now.
                if participant.away_since.take() == Some(participant.joined) {
                    participant.joined = now;
                }
                let is_team_done = team.is_some_and(|team| self.finished_teams.contains(&team));
                if is_team_done || (participant.is_at_screen && self.is_screens_board_done) {
                    participant.finished.get_or_insert(now);
                }
            }
            Event::Away(seat) => {
                self.by_seat.entry(seat).and_modify(|participant| participant.away_since = Some(now));
                self.end_if_nobody_plays(now);
            }
            Event::Left(seat) => {
                self.by_seat.entry(seat).and_modify(|participant| participant.left = true);
                self.end_if_nobody_plays(now);
            }
            Event::Retired(seat) => self.finish(seat, now),
            Event::Deadline => self.ring_bell(now),
            Event::Ended => self.end(now),
            Event::Skipped if self.is_nobody_here_playing() => self.end(now),
            Event::Skipped => return Err(CommonRefusal::NoTurnToSkip.into()),
        }
        Ok(())
    }

    /// The start of a seat's summary, to which the game adds words, facts and badges.
    pub(crate) fn summary(&self, seat: Seat, won: bool) -> Summary {
        let seconds = self.time_played(seat).unwrap_or(0).max(0) / 1000;
        Summary { won, seconds, ..Summary::default() }
    }

    fn time_played(&self, seat: Seat) -> Option<Millis> {
        let participant = self.by_seat.get(&seat)?;
        let stopped = participant.finished.or(self.ended)?;
        Some(stopped - participant.joined)
    }
}
