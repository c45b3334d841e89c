//! Children's seats, for an evening of all ages.

use super::Room;
use super::refusals::RoomRefusal;
use crate::ids::Seat;
use crate::refusal::Refusal;

impl Room {
    /// In a lesson the mark would single a pupil out, and change what their answers are evidence of.
    pub(super) fn mark_as_child(&mut self, seat: Seat, is_child: bool) -> Result<bool, Refusal> {
        if !self.kind.is_party() {
            return Err(RoomRefusal::ChildInLesson.into());
        }
        self.check_not_playing()?;
        Ok(std::mem::replace(&mut self.find_member(seat)?.is_child, is_child) != is_child)
    }
}
