//! What anybody may know of the game show.

use serde::Serialize;
use utoipa::ToSchema;

use super::doors::Doors;
use super::show::{DOOR_COUNT, Show, Step};
use crate::ids::Seat;

/// More names than this do not fit under a door.
const MAX_NAMES_AT_DOOR: usize = 4;

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallShow)]
pub(super) struct ShowView {
    /// From 1.
    pub(super) game: usize,
    pub(super) of: usize,
    #[schema(inline)]
    pub(super) step: Step,
    /// The viewer's first pick. The view's `first_pick` is the room's, which is the most popular.
    pub(super) hunch: Option<u8>,
    /// The door that the viewer stands at.
    pub(super) mine: Option<u8>,
    /// For each door.
    pub(super) crowds: Vec<Crowd>,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = MontyHallCrowd)]
pub(super) struct Crowd {
    pub(super) count: usize,
    /// The first four.
    #[schema(value_type = Vec<u16>)]
    pub(super) seats: Vec<Seat>,
}

impl Show {
    pub(super) fn view(&self, seat: Option<Seat>) -> ShowView {
        let crowd = |door| {
            let seats = self.picks().iter().filter(move |&(_, &pick)| pick == door).map(|(&seat, _)| seat);
            Crowd { count: seats.clone().count(), seats: seats.take(MAX_NAMES_AT_DOOR).collect() }
        };
        ShowView {
            game: self.number,
            of: self.games,
            step: self.step,
            hunch: seat.and_then(|seat| self.hunches.get(&seat)).copied(),
            mine: seat.and_then(|seat| self.picks().get(&seat)).copied(),
            crowds: (0..DOOR_COUNT).map(crowd).collect(),
        }
    }

    /// The room's doors, with the seat's final pick once the prize is shown.
    pub(super) fn doors_of(&self, seat: Option<Seat>) -> Option<Doors> {
        let choice = seat.and_then(|seat| self.choices.get(&seat)).copied();
        Some(Doors { last: choice.filter(|_| self.step == Step::Revealed), ..self.doors? })
    }
}
