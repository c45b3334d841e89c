//! How a match moves on: by its clock, by the end of a round, and by the host.

use super::{Match, Stage};
use crate::game::Event;
use crate::primitives::Millis;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::room::clock::Clock;
use crate::room::context::{Context, Effect};
use crate::room::news::Happening;
use crate::room::refusals::RoomRefusal;
use crate::room::setup::{Purpose, Setup};

impl Room {
    fn running_match(&mut self) -> Result<&mut Match, RoomRefusal> {
        self.current_match.as_mut().filter(|current| !current.is_over).ok_or(RoomRefusal::NoMatch)
    }

    pub fn is_in_match(&self) -> bool {
        self.current_match.as_ref().is_some_and(|current| !current.is_over)
    }

    /// Whether a match would go on by itself, with somebody still taken to be there.
    pub fn has_running_match(&self) -> bool {
        self.is_in_match() && !self.is_deserted()
    }

    pub(in crate::room) fn break_ends(&self) -> Option<Millis> {
        self.current_match.as_ref()?.stage_ends()
    }

    /// The clock of the break, if a match is in one.
    pub(in crate::room) fn break_clock(&mut self) -> Option<&mut Clock> {
        self.current_match
            .as_mut()
            .filter(|current| current.is_in_break())
            .map(|current| &mut current.clock)
    }

    pub(in crate::room) fn is_break_paused(&self) -> bool {
        self.current_match.as_ref().is_some_and(|current| current.clock.is_paused())
    }

    /// Returns whether the break changed.
    pub(in crate::room) fn settle_break(&mut self, cx: &Context) -> bool {
        let Some(end) = self.break_ends().filter(|&end| end <= cx.now) else { return false };
        let Some(current) = &mut self.current_match else { return false };
        current.clock.excuse_outage(end, cx) || current.catch_up(cx.now)
    }

    /// The match's next round, if it is time for it.
    pub(in crate::room) fn due_round(&self, now: Millis) -> Option<Setup> {
        let current = self.current_match.as_ref().filter(|current| current.stage == Stage::Intro)?;
        if current.stage_ends()? > now {
            return None;
        }
        self.next_round()
    }

    pub(in crate::room) fn next_round(&self) -> Option<Setup> {
        let current = self.current_match.as_ref()?;
        Some(Setup::new(self.plan_of(current.playlist.get(current.dealt)?), Purpose::GoOn))
    }

    pub(in crate::room) fn note_round_dealt(&mut self, now: Millis) -> Result<(), Refusal> {
        let current = self.running_match()?;
        current.dealt += 1;
        current.begin(Stage::Play, now);
        Ok(())
    }

    /// For a due round that was refused. With nobody here the match waits, and otherwise it goes on.
    pub(in crate::room) fn pass_over_round(&mut self, cx: &mut Context) {
        let is_deserted = self.seats_to_deal(cx.now).is_empty();
        let Ok(current) = self.running_match() else { return };
        current.begin(Stage::Intro, cx.now);
        if is_deserted {
            return self.wait_for_players(cx.now);
        }
        current.dealt += 1;
        if current.dealt == current.playlist.len() {
            self.finish_match(Stage::Podium, cx);
        }
        self.bulletin.announce(Happening::RoundLeftOut, None);
    }

    pub(in crate::room) fn note_round_finished(&mut self, cx: &mut Context) {
        if !self.is_in_match() {
            return;
        }
        self.give_points();
        let Ok(current) = self.running_match() else { return };
        if current.dealt == current.playlist.len() {
            self.finish_match(Stage::Reveal, cx);
        } else {
            current.begin(Stage::Reveal, cx.now);
            current.catch_up(cx.now);
        }
    }

    fn finish_match(&mut self, stage: Stage, cx: &mut Context) {
        let Ok(current) = self.running_match() else { return };
        // With no round played there is nobody to put on a podium.
        if current.seats.is_empty() {
            self.current_match = None;
            return;
        }
        current.is_over = true;
        current.begin(stage, cx.now);
        current.catch_up(cx.now);
        self.freeze_podium();
        cx.effects.push(Effect::MatchFinished);
    }

    /// Ends this stage of the break.
    pub(in crate::room) fn hurry(&mut self, now: Millis) -> Result<bool, Refusal> {
        let current = self.current_match.as_mut().filter(|current| current.is_in_break());
        let current = current.ok_or(RoomRefusal::NoBreak)?;
        match current.next_stage() {
            Some(stage) => current.begin(stage, now),
            // As if the introduction had begun a whole break ago.
            None => current.begin(Stage::Intro, now - Millis::from(current.break_seconds) * 1000),
        }
        Ok(true)
    }

    /// A round that is being played ends too, and counts.
    pub(in crate::room) fn end_match(&mut self, cx: &mut Context) -> Result<bool, Refusal> {
        self.running_match()?;
        self.tell_game(Event::Ended, cx);
        self.finish_match(Stage::Podium, cx);
        Ok(true)
    }
}
