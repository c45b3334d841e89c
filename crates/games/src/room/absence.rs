//! Going away and coming back, and what waits meanwhile.

use super::Room;
use super::context::Context;
use super::news::Happening;
use crate::game::Event;
use crate::ids::{PlayerId, Seat};
use crate::primitives::Millis;

/// A `bool` that a method here returns is whether it changed the room.
impl Room {
    /// The seated players, each with whether the room takes them to be away.
    pub(super) fn players(&self) -> impl Iterator<Item = (PlayerId, bool)> {
        let with_device = self.seated().filter(|(_, member)| !member.is_local());
        with_device.map(|(_, member)| (member.player, member.away_since.is_some()))
    }

    /// The same for all whose device is played on, as a teacher's is once she has local seats.
    pub fn devices(&self) -> impl Iterator<Item = (PlayerId, bool)> {
        let has_whiteboard = self.kind.is_lesson() && self.has_local_seats();
        let teachers = self.hosts.iter().filter(move |_| has_whiteboard);
        self.players().chain(teachers.map(|&host| (host, self.hosts_away.contains(&host))))
    }

    pub(super) fn mark_away(&mut self, last_seen: &[(PlayerId, Millis)], cx: &mut Context) -> bool {
        let mut newly_away = Vec::new();
        let mut has_host_gone = false;
        for &(player, time) in last_seen {
            match self.seat_of(player) {
                Some(seat) if self.member(seat).away_since.is_none() => {
                    self.member_mut(seat).away_since = Some(time);
                    newly_away.push(seat);
                }
                None if self.is_host(player) => has_host_gone |= self.hosts_away.insert(player),
                _ => {}
            }
        }
        self.tell_game_of_absence(newly_away.clone(), cx);
        has_host_gone || !newly_away.is_empty()
    }

    /// Those who have finished come first, or the game would end for the sake of people who have gone too.
    pub(super) fn tell_game_of_absence(&mut self, mut seats: Vec<Seat>, cx: &mut Context) {
        seats.sort_by_key(|&seat| !self.standing(seat).is_some_and(|standing| standing.done));
        for seat in seats {
            self.tell_game(Event::Away(seat), cx);
        }
    }

    pub(super) fn mark_back(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        let was_covered = self.uncover_daily(player, cx);
        let Some(seat) = self.seat_of(player) else { return self.hosts_away.remove(&player) || was_covered };
        let was_away = self.member_mut(seat).away_since.take().is_some();
        if was_away {
            self.deal_in(seat, cx);
        }
        was_away || was_covered
    }

    /// Notes, for each who is away with a board to play, that the turn has gone on without them.
    pub(super) fn note_turn_passed(&mut self) {
        let Some(round) = &self.round else { return };
        for (seat, member) in (0..).zip(&mut self.members) {
            member.missed.had_turns |= member.away_since.is_some() && round.state.waits_for(seat);
        }
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.devices().all(|(_, is_away)| is_away)
    }

    /// Pauses a match when the last player goes, and goes on with it when one comes back.
    pub(super) fn follow_attendance(&mut self, was_deserted: bool, now: Millis) {
        match (was_deserted, self.is_deserted()) {
            (false, true) => self.wait_for_players(now),
            (true, false) if std::mem::take(&mut self.awaits_players) => {
                self.resume(now).ok();
                self.bulletin.announce(Happening::Resumed, None);
            }
            _ => {}
        }
    }

    /// A pause of the host's own is the host's to end.
    pub(super) fn wait_for_players(&mut self, now: Millis) {
        if self.is_in_match() && self.pause(now) == Ok(true) {
            self.awaits_players = true;
            self.bulletin.announce(Happening::Deserted, None);
        }
    }
}
