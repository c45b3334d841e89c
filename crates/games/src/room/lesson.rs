//! A lesson begins when it is opened. It ends when its host says so, or when nobody has done anything for an hour.

use super::Room;

use super::context::Context;
use super::members::LESSON_OVER_AFTER;
use super::refusals::RoomRefusal;
use crate::game::Event;
use crate::primitives::Millis;

use crate::refusal::Refusal;

/// Activity is noted by the minute, so that most moves leave it alone.
const MINUTE: Millis = 60_000;

impl Room {
    pub fn is_lesson_over(&self, now: Millis) -> bool {
        self.kind.is_closed_lesson() && self.lesson_active_at.is_none_or(|time| now - time >= LESSON_OVER_AFTER)
    }

    /// Notes activity, which also begins a lesson again that was over.
    pub(super) fn keep_lesson_on(&mut self, now: Millis) {
        self.lesson_active_at = self.kind.is_closed_lesson().then_some(now - now % MINUTE);
    }

    /// Returns whether it was on.
    pub(super) fn end_lesson(&mut self, cx: &mut Context) -> Result<bool, Refusal> {
        if !self.kind.is_closed_lesson() {
            return Err(RoomRefusal::NotALesson.into());
        }
        if self.is_in_match() {
            self.end_match(cx)?;
        }
        self.tell_game(Event::Ended, cx);
        Ok(self.lesson_active_at.take().is_some())
    }

    pub(super) fn check_lesson_is_on(&self, now: Millis) -> Result<(), RoomRefusal> {
        if self.is_lesson_over(now) { Err(RoomRefusal::LessonOver) } else { Ok(()) }
    }
}
