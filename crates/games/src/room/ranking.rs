//! Putting a round on the leaderboard.

use jiff::civil::Date;

use super::context::Context;
use super::refusals::RoomRefusal;
use super::{Phase, Room};
use crate::game::{Event, Ranking};
use crate::ids::{PlayerId, Seat};
use crate::refusal::{CommonRefusal, Refusal};

impl Room {
    /// The player's seat, the id and daily date of the round, and their row for the leaderboard.
    pub fn ranking(&self, player: PlayerId) -> Result<(Seat, &str, Option<Date>, Ranking), Refusal> {
        let seat = self.seat_of(player).ok_or(CommonRefusal::NotSeated)?;
        let round = self.round.as_ref().ok_or(RoomRefusal::NotStarted)?;
        Ok((seat, &round.id, round.day, self.ranking_of(seat)?))
    }

    pub(super) fn ranking_of(&self, seat: Seat) -> Result<Ranking, RoomRefusal> {
        let round = self.round.as_ref().ok_or(RoomRefusal::NotStarted)?;
        // Pupils' names stay inside their class.
        if self.kind.keeps_scores_private() {
            return Err(RoomRefusal::ClassIsNotRanked);
        }
        if round.is_past_day {
            return Err(RoomRefusal::PastDayIsNotRanked);
        }
        if round.was_paused {
            return Err(RoomRefusal::PausedRoundIsNotRanked);
        }
        round.state.ranking(seat).ok_or(RoomRefusal::GameIsNotRanked)
    }

    /// Ends the player's game, so that its score is final. Returns whether the round was still being played.
    pub(super) fn retire(&mut self, player: PlayerId, cx: &mut Context) -> Result<bool, Refusal> {
        let (seat, ..) = self.ranking(player)?;
        let was_playing = self.phase() == Phase::Playing;
        self.tell_game(Event::Retired(seat), cx);
        self.note_daily_progress(seat, cx);
        Ok(was_playing)
    }
}
