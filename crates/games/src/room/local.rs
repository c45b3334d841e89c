//! Seats that have no device. The host moves for them: at a whiteboard, or on a phone that is passed around.

use super::Room;
use super::context::Context;
use super::members::Member;
use super::refusals::RoomRefusal;
use crate::game::Seating;
use crate::ids::{LOCAL_PLAYER, Seat};
use crate::refusal::Refusal;

/// Every local seat needs a button on one screen.
const MAX_LOCAL_SEATS: usize = 12;

impl Room {
    pub(super) fn add_local_seat(&mut self, name: &str, cx: &mut Context) -> Result<bool, Refusal> {
        if self.local_seats().count() >= MAX_LOCAL_SEATS {
            return Err(RoomRefusal::TooManyLocalSeats { limit: MAX_LOCAL_SEATS }.into());
        }
        let name = self.free_name(name, None)?;
        let seat = self.free_seat(cx.now).filter(|_| !self.is_full()).ok_or(RoomRefusal::Full)?;

        self.put_in_seat(seat, Member::new(LOCAL_PLAYER, name));
        self.give_team(seat);
        self.deal_in(seat, cx);
        Ok(true)
    }

    pub(super) fn seating(&self, seat: Seat) -> Seating {
        let member = self.member(seat);
        let is_at_screen = member.is_local() || (self.is_host(member.player) && self.has_local_seats());
        Seating { team: member.team, is_at_screen, is_child: member.is_child, extra_time: member.extra_time }
    }

    fn local_seats(&self) -> impl Iterator<Item = Seat> {
        self.seated().filter(|(_, member)| member.is_local()).map(|(seat, _)| seat)
    }

    pub(super) fn has_local_seats(&self) -> bool {
        self.local_seats().next().is_some()
    }

    /// The local seats, and the host's own in a party.
    pub(super) fn seats_at_hosts_device(&self) -> Vec<Seat> {
        let seats = self.seated().filter(|(_, member)| member.is_local() || self.is_host(member.player));
        seats.map(|(seat, _)| seat).collect()
    }

    /// The seat that the host's device shows, if it is shared. It stays with one seat for as long as the game waits
    /// for that seat, and then goes round to the next. The end of a round is everybody's.
    pub(super) fn hot_seat(&self) -> Option<Seat> {
        if !self.has_local_seats() {
            return None;
        }
        let state = &self.round.as_ref().filter(|round| !round.state.is_over())?.state;
        let mut seats = self.seats_at_hosts_device();
        let earlier = seats.iter().filter(|&&seat| seat < self.handed_to).count();
        seats.rotate_left(earlier);
        let with_turn = state.turn().filter(|seat| seats.contains(seat));
        let awaited = seats.iter().copied().find(|&seat| state.waits_for(seat));
        with_turn.or(awaited).or(seats.first().copied())
    }

    pub(super) fn hand_to(&mut self, seat: Seat) -> Result<bool, Refusal> {
        if !self.seats_at_hosts_device().contains(&seat) {
            return Err(RoomRefusal::NotALocalSeat { seat }.into());
        }
        Ok(std::mem::replace(&mut self.handed_to, seat) != seat)
    }
}
