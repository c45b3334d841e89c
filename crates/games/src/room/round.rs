//! One round of a game in a room: its clock, its moves and its end.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::context::{Context, Effect};
use super::finds::{self, Find};
use super::news::Happening;
use super::outcome::Outcome;
use super::refusals::RoomRefusal;
use super::{Phase, Room};
use crate::game::{Event, MoveContext, SeatScore};
use crate::ids::{HomeworkId, PlayerId, Seat};
use crate::primitives::Millis;
use crate::refusal::Refusal;
use crate::registry::State;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    /// The id opens the round's results, so it stays secret until the round is over.
    pub(super) id: String,
    pub(super) state: State,
    /// The date, if the puzzle is the daily one.
    pub(super) day: Option<Date>,
    /// Those who have been dealt that puzzle, and not yet shown it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) covered: BTreeSet<PlayerId>,
    /// Whether it is played too late to count for that day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_past_day: bool,
    #[serde(flatten)]
    clock: Clock,
    pub(super) was_paused: bool,

    /// Whether it was dealt after its homework was finished, and so changes no report.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_after_homework: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) latest_finds: Vec<Find>,
    /// For a test in a lesson: its id among the teacher's work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) test: Option<HomeworkId>,
    /// Once it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) outcome: Option<Outcome>,
}

impl Round {
    pub(super) fn new(id: String, state: State, day: Option<Date>, now: Millis) -> Self {
        Self {
            id,
            state,
            day,
            covered: BTreeSet::new(),
            is_past_day: false,
            clock: Clock::started(now),
            was_paused: false,

            is_after_homework: false,
            latest_finds: Vec::new(),
            test: None,
            outcome: None,
        }
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.clock.time_of(self.state.deadline().filter(|_| !self.state.is_over())?)
    }

    pub(super) fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        self.clock.time_of(self.state.deadline_of(seat).filter(|_| !self.state.is_over())?)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.clock.is_paused()
    }

    /// Returns whether the round was running.
    fn pause(&mut self, now: Millis) -> bool {
        self.was_paused = true;
        self.clock.pause(now)
    }

    pub(super) fn excuse_outage(&mut self, cx: &Context) -> bool {
        self.deadline().is_some_and(|deadline| self.clock.excuse_outage(deadline, cx))
    }

    pub(super) fn time_to_last_move(&self) -> Millis {
        self.clock.reading(self.active_at())
    }

    /// When it was dealt or resumed, or somebody last moved.
    pub(super) fn active_at(&self) -> Millis {
        self.clock.active_at()
    }
}

impl Room {
    pub(super) fn standing(&self, seat: Seat) -> Option<SeatScore> {
        self.round.as_ref()?.state.standing(seat)
    }

    /// Gives a seat its place in the round that is being played, if there is one.
    pub(super) fn deal_in(&mut self, seat: Seat, cx: &mut Context) {
        if self.phase() == Phase::Playing {
            self.tell_game(Event::Joined(seat, self.seating(seat)), cx);
            let player = self.member(seat).player;
            self.deal_daily(player, cx);
            self.uncover_daily(player, cx);
            self.note_words_on_view(seat, cx);
        }
    }

    /// Stops the round, or the break of a match. Returns whether it was running.
    pub(super) fn pause(&mut self, now: Millis) -> Result<bool, Refusal> {
        match self.break_clock() {
            Some(clock) => Ok(clock.pause(now)),
            None => Ok(self.round_in_play()?.pause(now)),
        }
    }

    pub(super) fn resume(&mut self, now: Millis) -> Result<bool, Refusal> {
        self.awaits_players = false;
        match self.break_clock() {
            Some(clock) => Ok(clock.resume(now)),
            None => Ok(self.round_in_play()?.clock.resume(now)),
        }
    }

    pub(super) fn skip_turn_of(&mut self, seat: Seat, cx: &mut Context) -> Result<bool, Refusal> {
        if self.round_in_play()?.state.turn() != Some(seat) {
            return Err(RoomRefusal::StaleSkip.into());
        }
        self.skip_turn(cx)
    }

    pub(super) fn skip_turn(&mut self, cx: &mut Context) -> Result<bool, Refusal> {
        let seat = self.round_in_play()?.state.turn();
        self.send_event(Event::Skipped, cx)?;
        if seat.is_some() {
            self.bulletin.announce(Happening::Skipped, seat);
        }
        Ok(true)
    }

    pub(super) fn round_in_play(&mut self) -> Result<&mut Round, RoomRefusal> {
        match &mut self.round {
            None => Err(RoomRefusal::NotStarted),
            Some(round) if round.state.is_over() => Err(RoomRefusal::RoundOver),
            Some(round) => Ok(round),
        }
    }

    /// Passes on an event that matters only while a round is being played.
    pub(super) fn tell_game(&mut self, event: Event, cx: &mut Context) {
        self.send_event(event, cx).ok();
    }

    /// Passes on an event, and is refused unless a round is being played.
    pub(super) fn send_event(&mut self, event: Event, cx: &mut Context) -> Result<bool, Refusal> {
        self.note_lateness(cx);
        self.advance(cx, |state, move_cx| state.follow(event, move_cx))?;
        if self.phase() == Phase::Results {
            self.replace_unplayed_round(cx);
        }
        Ok(true)
    }

    /// The one way in which a running game changes.
    pub(super) fn advance(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut State, &mut MoveContext) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let is_live = self.kind.is_live();
        let is_recorded = self.is_recorded();
        let round = self.round_in_play()?;
        let mut move_cx =
            MoveContext { is_recorded, ..MoveContext::new(round.clock.reading(cx.now), cx.random, cx.lexicon) };
        let turn = round.state.turn();
        change(&mut round.state, &mut move_cx)?;
        let has_turn_passed = round.state.turn() != turn;
        round.clock.note_activity(cx.now);
        if is_live && let Some((seat, letters)) = move_cx.find {
            finds::note(&mut round.latest_finds, seat, letters);
        }
        let MoveContext { tallies, encounters, .. } = move_cx;
        if has_turn_passed {
            self.note_turn_passed();
        }
        self.freeze_outcome();
        for (seat, name) in tallies {
            cx.effects.push(Effect::Tally { player: self.member(seat).player, name });
        }
        if is_recorded {
            self.record(encounters, cx);
        }

        if self.phase() == Phase::Results {
            self.close_round(cx);
        }
        Ok(())
    }

    fn close_round(&mut self, cx: &mut Context) {
        let Some(round) = &mut self.round else { return };
        round.clock.resume(cx.now);
        for placed in round.outcome.iter().flat_map(|outcome| &outcome.seats) {
            let member = &mut self.members[usize::from(placed.seat)];
            member.total += placed.place.score;
            member.points += placed.place.points;
        }
        for member in &mut self.members {
            member.missed.note_end_of_round(member.away_since.is_some());
        }
        for (seat, _) in self.all_members() {
            self.note_daily_progress(seat, cx);
        }
        cx.effects.push(Effect::Finished);
        self.remember_words();
        self.keep_round(cx);
        self.note_round_finished(cx);
    }

    /// A live room keeps the results of only one round in which nobody moved, so that ending rounds stores no more.
    fn replace_unplayed_round(&mut self, cx: &mut Context) {
        let is_unplayed = self.kind.is_live() && self.members.iter().all(|member| member.moves_this_round == 0);
        if let Some(round) = self.round.as_ref().filter(|_| is_unplayed)
            && let Some(round) = self.unplayed_round.replace(round.id.clone())
        {
            cx.effects.push(Effect::DropResults { round });
        }
    }

    /// The built-in words are so many that they need not be remembered.
    fn remember_words(&mut self) {
        let Some(round) = self.round.as_ref().filter(|_| self.words_name.is_some()) else { return };
        let summaries = (0..).zip(&self.members).filter_map(|(seat, _)| round.state.summary(seat));
        let words = summaries.flat_map(|summary| summary.words).map(|record| record.word);
        self.recent_words.add_round(self.game, words);
    }
}
