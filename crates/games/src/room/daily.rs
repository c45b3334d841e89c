//! A round whose puzzle is the daily one. Whoever may see it has spent their attempt, and nobody else sees it.

use jiff::civil::Date;
use parlour_messages::Message;

use super::Room;
use super::context::{Context, Effect};
use super::round::Round;
use super::snapshot::You;
use crate::ids::{PlayerId, Seat};
use crate::puzzle::Puzzle;

impl Room {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::of(self.game, &self.options)
    }

    /// The date and the round's id, if its puzzle is the daily one.
    pub fn daily_round(&self) -> Option<(Date, &str)> {
        let round = self.round.as_ref()?;
        Some((round.day?, &round.id))
    }

    /// Whether solving the round's daily puzzle would keep up a streak.
    pub fn counts_for_streak(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_past_day && !round.state.is_eased())
    }

    /// A local seat's board is on the screen of a host, whose attempt is spent already.
    pub(super) fn note_daily_attempt(&self, seat: Seat, cx: &mut Context) {
        if !self.member(seat).is_local() {
            self.spend_attempt(self.member(seat).player, cx);
        }
    }

    pub(super) fn spend_attempt(&self, player: PlayerId, cx: &mut Context) {
        if let Some((day, round)) = self.daily_round() {
            cx.effects.push(Effect::DailyAttempt { player, day, round: round.to_owned() });
        }
    }

    pub(super) fn note_daily_progress(&self, seat: Seat, cx: &mut Context) {
        if let Some(Round { id, day: Some(day), state, .. }) = &self.round
            && let Some(standing) = state.standing(seat)
            && let Some(progress) = state.daily_progress(seat)
            && !self.member(seat).is_local()
        {
            let player = self.member(seat).player;
            let is_finished = standing.done;
            cx.effects
                .push(Effect::DailyProgress { player, day: *day, round: id.clone(), progress, is_finished });
        }
    }

    pub(super) fn withholds_daily_from(&self, you: &You) -> bool {
        let is_dealt_in = you.seat.is_some_and(|seat| self.standing(seat).is_some());
        let runs_class = you.host && self.kind.is_lesson();
        self.daily_round().is_some() && !is_dealt_in && !runs_class
    }

    /// Once the seat has finished a daily puzzle.
    pub(super) fn daily_share(&self, seat: Seat) -> Option<Message> {
        let round = self.round.as_ref()?;
        let day = round.day.filter(|_| round.state.standing(seat).is_some_and(|standing| standing.done))?;
        round.state.daily_share(seat, day)
    }
}
