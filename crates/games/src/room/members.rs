//! Who is in a room, who hosts it, and who has gone.

use parlour_words::check_name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Room, nicknames};
use crate::context::{Context, Effect, Millis};
use crate::game::Event;
use crate::ids::{PlayerId, Seat};
use crate::options::Mode;
use crate::refusal::Refusal;

/// The most players in a room at once.
pub const MAX_SEATS: u16 = 300;
/// Those who have gone count too. Beyond this their seats are given away.
const MAX_MEMBERS: usize = 1000;
const MAX_HOST_DEVICES: usize = 8;
/// How long a party waits for its host.
const HOST_GRACE: Millis = 60_000;
const BANNED: &str = "The host has banned you from this room.";
/// Stands in for a player who deleted their data.
const FORGOTTEN: PlayerId = -1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) moves: u32,
    pub(super) moves_this_round: u32,
    /// The sum of the finished rounds.
    pub(super) total: i64,
    pub(super) away_since: Option<Millis>,
    pub(super) gone: Option<Removal>,
}

/// Why somebody no longer has their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Removal {
    Left,
    Kicked,
    Banned,
}

impl Removal {
    /// What to tell somebody who did not leave by themselves.
    pub fn explanation(self) -> Option<&'static str> {
        match self {
            Self::Left => None,
            Self::Kicked => Some("The host has removed you from this room."),
            Self::Banned => Some(BANNED),
        }
    }
}

/// Who may come in.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Settings {
    pub max_players: u16,
    pub locked: bool,
    /// Whether "join a random game" may lead here.
    pub listed: bool,
    /// Whether players are given nicknames in place of typing their own.
    pub generated_names: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { max_players: MAX_SEATS, locked: false, listed: false, generated_names: false }
    }
}

impl Settings {
    pub(super) fn checked(self) -> Result<Self, Refusal> {
        let message = format!("A room holds from 1 to {MAX_SEATS} players.");
        (1..=MAX_SEATS).contains(&self.max_players).then_some(self).ok_or(Refusal::invalid("bad_setting", message))
    }
}

impl Member {
    pub(super) fn new(player: PlayerId, name: String) -> Self {
        Self { player, name, moves: 0, moves_this_round: 0, total: 0, away_since: None, gone: None }
    }
}

impl Room {
    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        (0..).zip(&self.members).filter(|(_, member)| member.gone.is_none())
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seated().find(|(_, member)| member.player == player).map(|(seat, _)| seat)
    }

    /// The seated players, each with whether the room takes them to be away.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, bool)> {
        self.seated().map(|(_, member)| (member.player, member.away_since.is_some()))
    }

    /// Whether a stranger looking for a game should be sent here.
    pub fn is_open_to_all(&self) -> bool {
        let has_room = || self.seated().count() < self.settings.max_players.into();
        self.settings.listed && !self.settings.locked && self.has_host() && has_room()
    }

    pub(super) fn join(&mut self, player: PlayerId, name: &str, cx: &mut Context) -> Result<bool, Refusal> {
        let known = self.members.iter().position(|member| member.player == player);
        match known.map(|seat| self.members[seat].gone) {
            Some(None) => return Ok(self.mark_back(player, cx)),
            Some(Some(Removal::Banned)) => return Err(Refusal::forbidden("banned", BANNED)),
            _ if self.mode == Mode::Class && self.is_host(player) => {
                return Err(Refusal::rule("host_does_not_play", "The host of a class does not play."));
            }
            // Or a slip of the finger would shut a player out, and a room that everyone left would stay shut.
            Some(Some(Removal::Left)) => {}
            _ if self.settings.locked => return Err(Refusal::rule("room_locked", "The host has locked this room.")),
            _ => {}
        }
        let seat =
            known.or_else(|| self.free_seat()).filter(|_| self.seated().count() < self.settings.max_players.into());
        let seat = seat.ok_or_else(|| Refusal::rule("room_full", "This room is full."))?;
        let name = match self.settings.generated_names {
            true => nicknames::pick(cx.random, |name| !self.is_taken(name, None)),
            false => self.free_name(name, None)?,
        };
        match self.members.get_mut(seat) {
            Some(member) if known.is_some() => (member.name, member.gone, member.away_since) = (name, None, None),
            Some(member) => *member = Member::new(player, name),
            None => self.members.push(Member::new(player, name)),
        }
        cx.effects.push(Effect::Seated(player));
        self.deal_in(seat as Seat, cx);
        Ok(true)
    }

    /// A new seat, or when there are too many, an old one that has no part in the current round.
    fn free_seat(&self) -> Option<usize> {
        let is_in_round =
            |seat: usize| self.round.as_ref().is_some_and(|round| round.state.standing(seat as Seat).is_some());
        let is_spare = |&seat: &usize| {
            matches!(self.members[seat].gone, Some(Removal::Left | Removal::Kicked)) && !is_in_round(seat)
        };
        Some(self.members.len()).filter(|&next| next < MAX_MEMBERS).or_else(|| (0..self.members.len()).find(is_spare))
    }

    fn is_taken(&self, name: &str, except: Option<Seat>) -> bool {
        let name = name.to_lowercase();
        self.seated().any(|(seat, member)| Some(seat) != except && member.name.to_lowercase() == name)
    }

    fn free_name(&self, typed: &str, except: Option<Seat>) -> Result<String, Refusal> {
        let name = check_name(typed)?;
        if self.is_taken(&name, except) {
            return Err(Refusal::rule(
                "name_taken",
                format!("There is already a {name} in this room. Add an initial."),
            ));
        }
        Ok(name)
    }

    pub(super) fn leave(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        self.seat_of(player).inspect(|&seat| self.remove(seat, Removal::Left, cx)).is_some()
    }

    fn remove(&mut self, seat: Seat, why: Removal, cx: &mut Context) {
        let member = &mut self.members[usize::from(seat)];
        member.gone = Some(why);
        if self.mode == Mode::Party {
            self.hosts.retain(|&host| host != member.player);
        }
        self.tell(Event::Left(seat), cx);
    }

    fn member(&mut self, seat: Seat) -> Result<&mut Member, Refusal> {
        let missing = || Refusal::missing("unknown_seat", format!("There is no seat {seat} in this room."));
        self.members.get_mut(usize::from(seat)).ok_or_else(missing)
    }

    pub(super) fn kick(&mut self, seat: Seat, ban: bool, cx: &mut Context) -> Result<(), Refusal> {
        let Member { player, gone, .. } = *self.member(seat)?;
        if self.is_host(player) {
            return Err(Refusal::rule("cannot_kick_host", "The host cannot be removed. Leave the room instead."));
        }
        self.remove(seat, if ban || gone == Some(Removal::Banned) { Removal::Banned } else { Removal::Kicked }, cx);
        Ok(())
    }

    pub(super) fn unban(&mut self, seat: Seat) -> Result<(), Refusal> {
        let gone = self.member(seat)?.gone.as_mut().filter(|gone| **gone == Removal::Banned);
        *gone.ok_or_else(|| Refusal::rule("not_banned", "That player is not banned."))? = Removal::Left;
        Ok(())
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        self.member(seat)?.name = self.free_name(name, Some(seat))?;
        Ok(())
    }

    pub(super) fn claim(&mut self, player: PlayerId, key: &str, cx: &mut Context) -> Result<bool, Refusal> {
        if self.host_key.as_deref() != Some(key) {
            return Err(Refusal::forbidden("wrong_key", "That is not the host link of this room."));
        }
        if self.seat_of(player).is_some() {
            return Err(Refusal::rule(
                "host_does_not_play",
                "The host of a class does not play. Leave the room first.",
            ));
        }
        self.hosts.retain(|&host| host != player);
        self.hosts.insert(0, player);
        self.hosts.truncate(MAX_HOST_DEVICES);
        cx.effects.push(Effect::Seated(player));
        Ok(true)
    }

    pub(super) fn forget(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        self.leave(player, cx);
        self.hosts.retain(|&host| host != player);
        for member in self.members.iter_mut().filter(|member| member.player == player) {
            *member = Member { gone: Some(Removal::Kicked), ..Member::new(FORGOTTEN, "Someone".to_owned()) };
        }
        true
    }

    pub(super) fn mark_away(&mut self, players: &[(PlayerId, Millis)]) -> bool {
        let mut changed = false;
        for member in self.members.iter_mut().filter(|member| member.away_since.is_none()) {
            member.away_since = players.iter().find(|away| away.0 == member.player).map(|away| away.1);
            changed |= member.away_since.is_some();
        }
        changed
    }

    pub(super) fn mark_back(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        let seat = self.seat_of(player).filter(|&seat| self.members[usize::from(seat)].away_since.take().is_some());
        seat.inspect(|&seat| self.deal_in(seat, cx)).is_some()
    }

    fn successor(&self) -> Option<PlayerId> {
        let mut present = self.seated().map(|(_, member)| member).filter(|member| member.away_since.is_none());
        present.find(|member| !self.is_host(member.player)).map(|member| member.player)
    }

    /// When somebody else takes over a party, if its host has gone and there is somebody.
    pub(super) fn succession_time(&self) -> Option<Millis> {
        if self.mode != Mode::Party {
            return None;
        }
        let host = self.seated().find(|(_, member)| self.is_host(member.player));
        let time = host.map_or(Some(0), |(_, host)| Some(host.away_since? + HOST_GRACE))?;
        self.successor().and(Some(time))
    }

    pub(super) fn replace_absent_host(&mut self, now: Millis) -> bool {
        let is_due = self.succession_time().is_some_and(|time| time <= now);
        if is_due {
            self.hosts = self.successor().into_iter().collect();
        }
        is_due
    }
}
