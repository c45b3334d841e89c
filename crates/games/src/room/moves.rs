//! Who may make a move, and what its number means.

use serde_json::Value;

use super::Room;
use super::context::Context;
use super::news::Missed;
use super::refusals::RoomRefusal;
use crate::game::Viewer;
use crate::ids::{PlayerId, Seat};
use crate::refusal::{CommonRefusal, Refusal};

/// The most moves that a seat can make in a round.
pub const MAX_MOVES: u32 = 5000;

/// Who sends a move, the local seat that it is for if it is not for their own, and the word that it was made on.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub(super) player: PlayerId,
    pub(super) seat: Option<Seat>,
    pub(super) word: Option<usize>,
}

/// Moves are numbered by their sender, whichever seat they are for.
impl Room {
    /// Makes a move, unless its `number` shows that it has been made already. Returns whether it did.
    pub(super) fn play(
        &mut self,
        mover: Mover,
        action: &Value,
        number: Option<u32>,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        let who = self.admit_mover(mover)?;
        let next = self.next_move(mover.player);
        if number.is_some_and(|number| number < next) {
            return Ok(false);
        }
        self.check_lesson_is_on(cx.now)?;
        if let Some(seat) = who.seat {
            if number.is_some_and(|number| number > next) {
                return Err(RoomRefusal::MoveTooHigh { next }.into());
            }
            if self.member(seat).moves_this_round >= MAX_MOVES {
                return Err(RoomRefusal::TooManyMoves { limit: MAX_MOVES }.into());
            }
        }
        let state = &self.round_in_play()?.state;
        let current_word = who.seat.and_then(|seat| state.word_in_run(seat));
        if mover.word.is_some_and(|word| word != current_word.unwrap_or(0)) {
            return Err(RoomRefusal::StaleWord.into());
        }
        // A pause stops the players. A teacher may well have paused in order to go on with the lesson.
        if self.round_in_play()?.is_paused() && who.seat.is_some() {
            return Err(RoomRefusal::Paused.into());
        }

        self.uncover_daily(mover.player, cx);
        self.note_lateness(cx);
        // It is counted first, since it may end the round.
        if let Some(seat) = who.seat {
            self.member_mut(seat).moves_this_round += 1;
        }
        self.advance(cx, |state, move_cx| state.act(who, action, move_cx))?;
        match self.seat_of(mover.player) {
            Some(own_seat) => self.member_mut(own_seat).moves += 1,
            None => drop(self.host_moves.insert(mover.player, number.unwrap_or(next))),
        }
        if let Some(seat) = who.seat {
            self.member_mut(seat).missed = Missed::default();
            self.note_first_move(seat, cx);
            self.note_daily_progress(seat, cx);
            if who.host {
                self.handed_to = seat;
            }
        }
        Ok(true)
    }

    /// A move from a screen that is behind, such as a second tab, is played if it would mean the same now.
    pub(super) fn play_typed(
        &mut self,
        mover: Mover,
        verb: &str,
        text: &str,
        number: Option<u32>,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        // First, so that a stranger learns nothing of the room from how their text is read.
        let who = self.admit_mover(mover)?;
        let action = self.game.parse(verb, text)?;
        // A test's question is answered where it is on view, wherever the pupil's other device has got to.
        let names_its_question = (who.seat.zip(mover.word).zip(self.round.as_mut()))
            .is_some_and(|((seat, word), round)| round.state.turn_to_word(seat, word));
        let is_behind = number.is_some_and(|number| number != self.next_move(mover.player));
        if is_behind && !names_its_question && self.game.depends_on_order(&action) {
            return Err(RoomRefusal::StaleMove.into());
        }
        self.play(mover, &action, None, cx)
    }

    /// A player with a seat, or the host of a class, who has none and runs the lesson with moves.
    fn admit_mover(&self, Mover { player, seat, .. }: Mover) -> Result<Viewer, Refusal> {
        let sender = Viewer { seat: self.seat_of(player), host: self.is_host(player) };
        match seat {
            _ if sender.seat.is_none() && !sender.host => Err(CommonRefusal::NotSeated.into()),
            None => Ok(sender),
            Some(_) if seat == sender.seat => Ok(sender),
            Some(local) if sender.host && self.seats_at_hosts_device().contains(&local) => {
                Ok(Viewer { seat, ..sender })
            }
            Some(seat) => Err(RoomRefusal::NotALocalSeat { seat }.into()),
        }
    }

    fn next_move(&self, player: PlayerId) -> u32 {
        let made = self
            .seat_of(player)
            .map_or_else(|| self.moves_as_host(player), |seat| self.member(seat).moves);
        made.saturating_add(1)
    }

    pub(super) fn moves_as_host(&self, player: PlayerId) -> u32 {
        self.host_moves.get(&player).copied().unwrap_or(0)
    }
}
