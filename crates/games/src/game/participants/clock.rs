//! The round's clock, on which a child has half as long again.

use super::Participants;
use crate::ids::Seat;
use crate::primitives::Millis;

impl<Record: Default> Participants<Record> {
    pub(crate) fn is_child(&self, seat: Option<Seat>) -> bool {
        seat.and_then(|seat| self.by_seat.get(&seat))
            .is_some_and(|participant| participant.is_child)
    }

    pub(crate) fn has_children(&self) -> bool {
        self.by_seat.values().any(|participant| participant.is_child)
    }

    /// How long the seat has, where others have `usual`.
    pub(crate) fn time_for(&self, seat: Option<Seat>, usual: Millis) -> Millis {
        if self.is_child(seat) { usual + usual / 2 } else { usual }
    }

    pub(crate) fn start_clock(&mut self, seconds: Option<i64>, now: Millis) {
        let usual = seconds.map(|seconds| seconds * 1000);
        let child = self.by_seat.keys().copied().find(|&seat| self.is_child(Some(seat)));
        let longer = usual.filter(|_| child.is_some()).map(|usual| self.time_for(child, usual));
        self.childrens_deadline = longer.map(|time| now + time);
        // On a board that is shared, the child's time is everybody's.
        self.deadline = longer.filter(|_| self.is_clock_shared).or(usual).map(|time| now + time);
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        if self.is_over() { None } else { self.deadline }
    }

    pub(crate) fn deadline_of(&self, seat: Option<Seat>) -> Option<Millis> {
        let usual = self.deadline()?;
        self.childrens_deadline.filter(|_| self.is_child(seat)).or(Some(usual))
    }

    /// 0 without a clock, and beside a child, who would never win on speed.
    pub(crate) fn points_for_time_left(&self, now: Millis) -> i64 {
        let deadline = self.deadline().filter(|_| !self.has_children());
        deadline.map_or(0, |deadline| (deadline - now).max(0) / 1000)
    }

    /// Stops the grown-ups, or everybody if no child has time left to use.
    pub(super) fn ring_bell(&mut self, now: Millis) {
        let has_child_playing = self.present().any(|seat| self.is_child(Some(seat)));
        let Some(later) = self.childrens_deadline.filter(|&later| later > now && has_child_playing) else {
            return self.end(self.deadline.unwrap_or(now));
        };
        self.deadline = Some(later);
        for grown_up in self.by_seat.values_mut().filter(|participant| !participant.is_child) {
            grown_up.finished.get_or_insert(now);
        }
    }
}
