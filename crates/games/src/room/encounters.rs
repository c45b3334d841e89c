//! Passing on what happens between players and words, in a room whose answers are kept.

use std::collections::{BTreeMap, HashSet};

use parlour_words::Term;

use super::context::{Context, Effect};

use super::setup::{Purpose, Setup};
use super::{Handled, Phase, Room};
use crate::game::{Encounter, Question, Verdict};
use crate::ids::{PlayerId, Seat};
use crate::primitives::Millis;
use crate::refusal::Refusal;

impl Room {
    /// Whether the round counts for a teacher's report, or for what its player knows.
    pub(super) fn is_recorded(&self) -> bool {
        self.kind.is_recorded(!self.is_homework_to_do())
    }

    /// Whether the round is homework, and not practice on one that was finished already.
    pub fn is_homework_to_do(&self) -> bool {
        self.kind.homework().is_some() && self.round.as_ref().is_some_and(|round| !round.is_after_homework)
    }

    /// Whether the log has all that is on the player's screen, as it has just after a move in a recorded round.
    pub fn has_logged_screen_of(&self, player: PlayerId, now: Millis) -> bool {
        const JUST_AFTER: Millis = 60_000;
        let is_fresh = self.round.as_ref().is_some_and(|round| now - round.active_at() < JUST_AFTER);
        is_fresh && self.is_recorded() && self.seat_of(player).is_some()
    }

    /// A pupil is in the report from their first move, whatever it was.
    pub(super) fn note_first_move(&self, seat: Seat, cx: &mut Context) {
        if self.is_recorded() && self.member(seat).moves_this_round == 1 {
            self.pass_on(seat, Vec::new(), cx);
        }
    }

    /// A word that is on a pupil's screen has been seen, whether or not they ever move.
    pub(super) fn note_words_on_view(&self, seat: Seat, cx: &mut Context) {
        let member = self.member(seat);
        let Some(round) = self.round.as_ref().filter(|_| self.is_recorded() && !member.is_local()) else { return };
        let encounters = round.state.on_view(seat);
        if !encounters.is_empty() {
            cx.effects
                .push(Effect::Saw { player: member.player, round: round.id.clone(), encounters });
        }
    }

    /// Passes on a move's encounters, and those of the round's end if that has come.
    pub(super) fn record(&self, encounters: Vec<(Seat, Encounter)>, cx: &mut Context) {
        let mut by_seat: BTreeMap<Seat, Vec<Encounter>> = BTreeMap::new();
        for (seat, encounter) in encounters {
            by_seat.entry(seat).or_default().push(encounter);
        }
        for (seat, mut at_end) in self.encounters_at_end() {
            let in_move = by_seat.entry(seat).or_default();
            at_end.retain(|met| met.verdict != Verdict::Shown || in_move.iter().all(|other| other.term != met.term));
            in_move.append(&mut at_end);
        }
        for (seat, encounters) in by_seat.into_iter().filter(|&(seat, _)| self.member(seat).is_in_round()) {
            self.pass_on(seat, encounters, cx);
        }
    }

    fn pass_on(&self, seat: Seat, encounters: Vec<Encounter>, cx: &mut Context) {
        let member = self.member(seat);
        // Nobody can tell which pupil spoke for a local seat.
        if let Some(round) = self.round.as_ref().filter(|_| !member.is_local()) {
            let (player, name, round) = (member.player, member.name.clone(), round.id.clone());
            cx.effects.push(Effect::Met { player, name, round, encounters });
        }
    }

    /// The words that each seat left open, and those that the results reveal although it never met them.
    fn encounters_at_end(&self) -> Vec<(Seat, Vec<Encounter>)> {
        let (Some(round), Some(results)) = (&self.round, self.results()) else { return Vec::new() };
        let (language, mut revealed) = round.state.terms();
        revealed.retain(|term| results.answers.iter().any(|answer| answer.entry == term.text()));
        let unanswered = self.verdict_on_unanswered();

        let mut by_seat = Vec::new();
        for placing in &results.placings {
            let mut encounters = round.state.left_open(placing.seat);
            for encounter in encounters.iter_mut().filter(|encounter| encounter.verdict == Verdict::Unanswered) {
                encounter.verdict = unanswered;
            }
            let records = round.state.summary(placing.seat).unwrap_or_default().words;
            let mut met: HashSet<String> = records.into_iter().map(|record| record.word).collect();
            met.extend(encounters.iter().map(|encounter| encounter.term.text().to_owned()));
            let unmet = revealed.iter().filter(|term| !met.contains(term.text()));
            encounters.extend(unmet.map(|term| Encounter::new(term, language, Question::Copy, Verdict::Shown)));
            by_seat.push((placing.seat, encounters));
        }
        by_seat
    }

    /// A pupil who ends their homework's round without a move gives it up. A lesson's unplayed round blames nobody.
    fn verdict_on_unanswered(&self) -> Verdict {
        match (self.members.iter().any(|member| member.moves_this_round > 0), self.kind.is_live()) {
            (true, _) => Verdict::Unanswered,
            (false, false) => Verdict::Missed,
            (false, true) => Verdict::Shown,
        }
    }

    /// The words of a round of homework, of a test or of practice that is being played. A correction must reach them.
    pub fn correctable_terms(&self) -> Vec<&Term> {
        let is_open = (self.kind.has_set_words() || self.live_test_id().is_some()) && self.phase() == Phase::Playing;
        self.round
            .as_ref()
            .filter(|_| is_open)
            .map(|round| round.state.terms().1)
            .unwrap_or_default()
    }

    pub(super) fn correct(&mut self, corrected: &[Term], cx: &Context) -> Result<Handled, Refusal> {
        let held = self.correctable_terms();
        let is_news = |new: &&Term| held.iter().any(|old| old.id == new.id && !old.says_the_same(new));
        let news: Vec<&Term> = corrected.iter().filter(is_news).collect();
        if news.is_empty() {
            return Ok(Handled::Unchanged);
        }
        let round = self.round_in_play()?;
        if news.into_iter().all(|term| round.state.correct(term, cx.lexicon)) {
            return Ok(Handled::Changed);
        }
        Ok(Handled::NeedsWords(Setup::new(self.changed_plan(None, None)?, Purpose::DealAgain)))
    }
}
