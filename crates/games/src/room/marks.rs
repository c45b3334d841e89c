//! Passing on a game's evidence to the report of a class or a homework, as it arises.

use super::Room;
use super::results::is_in_results;
use crate::context::{Context, Effect};
use crate::game::{Evidence, Mark};
use crate::ids::Seat;
use crate::options::Mode;
use crate::registry::State;

impl Room {
    /// Whether the round that is on counts for a teacher's report, or for a player's practice.
    fn is_marked(&self) -> bool {
        let is_after_homework = self.round.as_ref().is_some_and(|round| round.is_after_homework);
        self.mode == Mode::Class || self.is_practice() || (self.assignment.is_some() && !is_after_homework)
    }

    /// Passes on the seat's new marks. A pupil is in the report from their first move, even without any.
    pub(super) fn mark_move(&mut self, seat: Seat, cx: &mut Context) {
        let marks = self.take_new_marks(seat);
        if !marks.is_empty() || self.member(seat).moves_this_round == 1 {
            self.pass_on(seat, marks, cx);
        }
    }

    pub(super) fn mark_end_of_round(&mut self, cx: &mut Context) {
        let listed = self
            .all_members()
            .filter(|&(seat, member)| is_in_results(member) && self.standing(seat).is_some());
        for seat in listed.map(|(seat, _)| seat).collect::<Vec<_>>() {
            let marks = self.take_new_marks(seat);
            self.pass_on(seat, marks, cx);
        }
    }

    fn pass_on(&self, seat: Seat, marks: Vec<Mark>, cx: &mut Context) {
        let member = self.member(seat);
        // Nobody can tell which pupil spoke for a local seat.
        if self.is_marked() && !member.is_local() {
            cx.effects
                .push(Effect::Marked { player: member.player, name: member.name.clone(), marks });
        }
    }

    fn take_new_marks(&mut self, seat: Seat) -> Vec<Mark> {
        let is_marked = self.is_marked();
        let Some(round) = self.round.as_mut().filter(|_| is_marked) else { return Vec::new() };
        let mut marks = round.state.marks(seat);
        if self.assignment.is_some() && round.state.is_over() {
            marks.extend(words_given_up(&round.state, seat, &marks));
        }
        let passed_on = round.marks_passed_on.get(&seat).copied().unwrap_or(0);
        if marks.len() > passed_on {
            round.marks_passed_on.insert(seat, marks.len());
        }
        marks.into_iter().skip(passed_on).collect()
    }
}

/// A pupil can end a round of homework without a move, and is shown its words. That is giving them up.
fn words_given_up(state: &State, seat: Seat, marks: &[Mark]) -> Vec<Mark> {
    let words = state.summary(seat).into_iter().flat_map(|summary| summary.words);
    let unmarked = words.filter(|record| !record.solved && marks.iter().all(|mark| mark.word != record.word));
    unmarked.map(|record| Mark::bare(record.word, Evidence::Missed)).collect()
}
