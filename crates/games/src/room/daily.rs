//! A round whose puzzle is the daily one. Whoever may see it has spent their attempt, and nobody else sees it.

use jiff::civil::Date;
use parlour_messages::Message;

use super::context::{Context, Effect};
use super::round::Round;
use super::snapshot::You;
use super::{Phase, Room};
use crate::ids::{LOCAL_PLAYER, PlayerId, Seat};
use crate::primitives::Millis;
use crate::puzzle::Puzzle;

/// For a puzzle that was dealt just before midnight.
const TIME_TO_BEGIN: Millis = 60 * 60_000;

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

    /// In a live room the player may have gone a moment ago, so the puzzle is covered until they come for it.
    /// A local seat's board is on the screen of a host.
    pub(super) fn deal_daily(&mut self, player: PlayerId, cx: &mut Context) {
        let Some(round) = self.round.as_mut().filter(|round| round.day.is_some() && player != LOCAL_PLAYER) else {
            return;
        };
        if self.kind.is_live() {
            round.covered.insert(player);
        } else {
            self.spend_attempt(player, cx);
        }
    }

    pub(super) fn is_covered_for(&self, player: PlayerId) -> bool {
        self.round.as_ref().is_some_and(|round| round.covered.contains(&player))
    }

    /// Whether the player must be noted as [back](super::Command::Back) before they are shown the puzzle.
    pub fn covers_daily_from(&self, player: PlayerId) -> bool {
        let is_inside = || self.seat_of(player).is_some() || self.is_host(player);
        self.is_covered_for(player) && self.phase() == Phase::Playing && is_inside()
    }

    /// Returns whether it was covered.
    pub(super) fn uncover_daily(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        let was_covered = self.round_in_play().is_ok_and(|round| round.covered.remove(&player));
        if was_covered {
            self.spend_attempt(player, cx);
        }
        was_covered
    }

    /// A puzzle counts for its day if it was begun then, or just after, and is finished by the end of the next.
    pub(super) fn note_lateness(&mut self, cx: &Context) {
        let is_begun = self.members.iter().any(|member| member.moves_this_round > 0);
        let Some(round) = &mut self.round else { return };
        let Some(day) = round.day.filter(|&day| day < cx.today) else { return };
        let was_just_dealt = cx.now - round.active_at() < TIME_TO_BEGIN;
        let mut progress = (0..).zip(&self.members).filter_map(|(seat, _)| round.state.daily_progress(seat));
        let is_solved = progress.any(|progress| progress.is_solved);
        let is_in_time = day.tomorrow().is_ok_and(|next| next == cx.today) && (is_begun || was_just_dealt);
        round.is_past_day |= !is_in_time && !is_solved;
    }

    fn spend_attempt(&self, player: PlayerId, cx: &mut Context) {
        if let Some((day, round)) = self.daily_round() {
            cx.effects.push(Effect::DailyAttempt { player, day, round: round.to_owned() });
        }
    }

    pub(super) fn note_daily_progress(&self, seat: Seat, cx: &mut Context) {
        if let Some(Round { id, day: Some(day), state, covered, .. }) = &self.round
            && !covered.contains(&self.member(seat).player)
            && let Some(standing) = state.standing(seat)
            && let Some(progress) = state.daily_progress(seat)
            && !self.member(seat).is_local()
        {
            let player = self.member(seat).player;
            let is_finished = standing.done;
            cx.effects
                .push(Effect::DailyProgress { player, day: *day, round: id.clone(), progress, is_finished });
            // A rack stays open all day, and many who solve it never press Finish.
            if progress.is_solved && !is_finished && !self.kind.is_live() {
                cx.effects.push(Effect::SolvedSoFar);
            }
        }
    }

    pub(super) fn withholds_daily_from(&self, you: &You) -> bool {
        let is_dealt_in = you.seat.is_some_and(|seat| self.standing(seat).is_some());
        let runs_class = you.host && self.kind.is_lesson();
        self.daily_round().is_some() && (you.is_covered || !(is_dealt_in || runs_class))
    }

    /// Once the seat has finished a daily puzzle.
    pub(super) fn daily_share(&self, seat: Seat) -> Option<Message> {
        let round = self.round.as_ref().filter(|_| !self.is_covered_for(self.member(seat).player))?;
        let day = round.day.filter(|_| round.state.standing(seat).is_some_and(|standing| standing.done))?;
        round.state.daily_share(seat, day)
    }
}
