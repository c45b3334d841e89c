//! One round of a game in a room: its clock, its moves and its end.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::command::TypedMove;
use super::refusals::RoomRefusal;
use super::{Phase, Room};
use crate::context::{Context, Effect, Millis};
use crate::game::{Event, MoveContext, Standing, Viewer};
use crate::ids::{PlayerId, Seat};
use crate::refusal::{CommonRefusal, Refusal};
use crate::registry::State;

/// The most moves that a seat can make in a round.
pub const MAX_MOVES: u32 = 5000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    /// It opens the round's results, so it stays secret until the round is over.
    pub(super) id: String,
    pub(super) state: State,
    /// The date, if the puzzle is the daily one.
    pub(super) day: Option<String>,
    /// When the round's own clock read zero. A pause moves it on.
    origin: Millis,
    paused_at: Option<Millis>,
    pub(super) was_paused: bool,
}

impl Round {
    pub(super) fn new(id: String, state: State, day: Option<String>, now: Millis) -> Self {
        Self { id, state, day, origin: now, paused_at: None, was_paused: false }
    }

    /// The time on the round's own clock, which stands still during a pause.
    fn clock(&self, now: Millis) -> Millis {
        (self.paused_at.unwrap_or(now) - self.origin).max(0)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        if self.is_paused() { None } else { Some(self.origin + self.state.deadline()?) }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// Says whether the round was running.
    pub(super) fn pause(&mut self, now: Millis) -> bool {
        if self.is_paused() {
            return false;
        }
        self.paused_at = Some(now);
        self.was_paused = true;
        true
    }

    /// Says whether the round was paused.
    pub(super) fn resume(&mut self, now: Millis) -> bool {
        let Some(paused_at) = self.paused_at.take() else { return false };
        self.origin += now - paused_at;
        true
    }
}

impl Room {
    pub(super) fn standing(&self, seat: Seat) -> Option<Standing> {
        self.round.as_ref()?.state.standing(seat)
    }

    /// Gives a seat its place in the round that is being played, if there is one.
    pub(super) fn deal_in(&mut self, seat: Seat, cx: &mut Context) {
        if self.phase() == Phase::Playing {
            self.tell_game(Event::Joined(seat), cx);
            self.note_daily_attempt(seat, cx);
        }
    }

    pub(super) fn note_daily_attempt(&self, seat: Seat, cx: &mut Context) {
        if let Some(Round { id, day: Some(day), .. }) = &self.round {
            let player = self.member(seat).player;
            cx.effects.push(Effect::DailyAttempt { player, day: day.clone(), round: id.clone() });
        }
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
        self.advance(cx, |state, move_cx| state.follow(event, move_cx))?;
        Ok(true)
    }

    /// The one way in which a running game changes.
    fn advance(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut State, &mut MoveContext) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let round = self.round_in_play()?;
        let mut move_cx = MoveContext::new(round.clock(cx.now), cx.random, cx.lexicon);
        change(&mut round.state, &mut move_cx)?;
        for (seat, name) in move_cx.tallies {
            cx.effects.push(Effect::Tally { player: self.member(seat).player, name });
        }

        if let Some(round) = &mut self.round
            && round.state.is_over()
        {
            round.paused_at = None;
            for (seat, member) in (0..).zip(&mut self.members) {
                member.total += round.state.standing(seat).map_or(0, |standing| standing.score);
            }
            cx.effects.push(Effect::Finished);
        }
        Ok(())
    }

    /// Makes a move, unless its `number` shows that it has been made already. Says whether it did.
    pub(super) fn play(
        &mut self,
        player: PlayerId,
        action: &Value,
        number: Option<u32>,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        let who = self.mover(player)?;
        if let Some(seat) = who.seat {
            if self.is_repeat(seat, number) {
                return Ok(false);
            }
            self.check_may_move(seat, number)?;
        }
        if self.round_in_play()?.is_paused() {
            return Err(RoomRefusal::Paused.into());
        }

        self.advance(cx, |state, move_cx| state.act(who, action, move_cx))?;
        if let Some(seat) = who.seat {
            let member = self.member_mut(seat);
            member.moves += 1;
            member.moves_this_round += 1;
        }
        Ok(true)
    }

    pub(super) fn play_typed(
        &mut self,
        player: PlayerId,
        typed: &TypedMove,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        // First, so that a stranger learns nothing of the room from how their text is read.
        self.mover(player)?;
        let action = self.game.parse(&typed.verb, &typed.text)?;
        self.play(player, &action, typed.number, cx)
    }

    /// A player with a seat, or the host of a class, who has none and runs the lesson with moves.
    fn mover(&self, player: PlayerId) -> Result<Viewer, CommonRefusal> {
        let who = Viewer { seat: self.seat_of(player), host: self.is_host(player) };
        if who.seat.is_some() || who.host {
            Ok(who)
        } else {
            Err(CommonRefusal::NotSeated)
        }
    }

    fn is_repeat(&self, seat: Seat, number: Option<u32>) -> bool {
        number.is_some_and(|number| number <= self.member(seat).moves)
    }

    fn check_may_move(&self, seat: Seat, number: Option<u32>) -> Result<(), RoomRefusal> {
        let member = self.member(seat);
        let next = member.moves.saturating_add(1);
        if number.is_some_and(|number| number > next) {
            return Err(RoomRefusal::MoveTooHigh { next });
        }
        if member.moves_this_round >= MAX_MOVES {
            return Err(RoomRefusal::TooManyMoves { limit: MAX_MOVES });
        }
        Ok(())
    }
}
