//! Who hosts a room, and who takes over.

use super::Room;
use super::context::{Context, Effect};
use super::news::Happening;
use super::refusals::RoomRefusal;
use crate::ids::PlayerId;
use crate::primitives::Millis;
use crate::refusal::Refusal;

const MAX_HOST_DEVICES: usize = 8;
/// How long a party waits for its host.
const HOST_GRACE: Millis = 60_000;

impl Room {
    pub fn is_host(&self, player: PlayerId) -> bool {
        self.hosts.contains(&player)
    }

    pub fn has_host(&self) -> bool {
        !self.hosts.is_empty()
    }

    /// Makes `player` a host of a class. Beyond the limit the oldest host gives way, until they are appointed again.
    pub(super) fn appoint(&mut self, player: PlayerId, cx: &mut Context) -> Result<bool, Refusal> {
        if self.seat_of(player).is_some() {
            return Err(RoomRefusal::PupilCannotHost.into());
        }
        self.drop_host(player);
        self.hosts.insert(0, player);
        if self.hosts.len() > MAX_HOST_DEVICES
            && let Some(oldest) = self.hosts.pop()
        {
            self.forget_requests(oldest);
        }
        cx.effects.push(Effect::Seated(player));
        self.deal_daily(player, cx);
        Ok(true)
    }

    /// Makes `player` a host too, as a class's teacher is of a lesson that a colleague has opened.
    pub fn add_host(&mut self, player: PlayerId) {
        if !self.is_host(player) {
            self.hosts.push(player);
        }
    }

    /// Ends a host's powers. Returns whether they had any.
    pub(super) fn dismiss(&mut self, player: PlayerId) -> bool {
        let was_host = self.is_host(player);
        self.drop_host(player);
        was_host
    }

    pub(super) fn drop_host(&mut self, player: PlayerId) {
        self.hosts.retain(|&host| host != player);
    }

    /// The first player who is here and is not the host.
    fn successor(&self) -> Option<PlayerId> {
        let (player, _) = self.players().find(|&(player, is_away)| !is_away && !self.is_host(player))?;
        Some(player)
    }

    /// When somebody else takes over a party, if its host has gone and there is somebody.
    pub(super) fn succession_time(&self) -> Option<Millis> {
        if !self.kind.is_party() {
            return None;
        }
        let time = match self.seated().find(|(_, member)| self.is_host(member.player)) {
            Some((_, host)) => host.away_since? + HOST_GRACE,
            // The host has left, so it is due already.
            None => 0,
        };
        self.successor().map(|_| time)
    }

    /// Returns whether it did.
    pub(super) fn replace_absent_host(&mut self, now: Millis) -> bool {
        let is_due = self.succession_time().is_some_and(|time| time <= now);
        if is_due {
            let successor = self.successor();
            for member in self.members.iter_mut().filter(|member| self.hosts.contains(&member.player)) {
                member.missed.was_host = true;
            }
            self.hosts = successor.into_iter().collect();
            let seat = successor.and_then(|player| self.seat_of(player));
            self.bulletin.announce(Happening::NewHost, seat);
            // The local seats come with the job, but the new host's screen stays on their own board.
            self.handed_to = seat.unwrap_or(self.handed_to);
        }
        is_due
    }
}
