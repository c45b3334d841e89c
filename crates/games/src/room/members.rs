//! Who is in a room, and who has gone.

use parlour_messages::{Message, message};
use parlour_words::{check_name, name_key};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Room;
use super::context::{Context, Effect};
use super::news::{Happening, Missed};
use super::refusals::RoomRefusal;
use crate::game::Event;
use crate::ids::{LOCAL_PLAYER, PlayerId, Seat, Team};
use crate::json::is_default;
use crate::primitives::Millis;
use crate::refusal::{CommonRefusal, Refusal};
use crate::screen::{PICTURE_COUNT, Portrait};

/// Somebody who has been away for this long is last week's player, and holds nobody up.
const LONG_AWAY: Millis = 5 * 60_000;
/// A class's code stays on photos of its wall, so it shows nobody who has been away for this long.
pub const LESSON_OVER_AFTER: Millis = 60 * 60_000;
/// Stands in for a player who deleted their data.
const FORGOTTEN: PlayerId = PlayerId(-1);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) moves: u32,
    pub(super) moves_this_round: u32,
    /// The sum of the finished rounds.
    pub(super) total: i64,
    /// The sum of the points for placing in them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) points: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) away_since: Option<Millis>,
    /// What happened while they were away. It stays until they play on.
    #[serde(default, skip_serializing_if = "Missed::is_nothing")]
    pub(super) missed: Missed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) gone: Option<Removal>,
    /// Such a name stays through leaving and joining again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) named_by_host: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    /// In a test, in per cent of the usual.
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub(super) extra_time: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_child: bool,
    /// How often they have asked for another picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture_swaps: Option<u16>,
}

/// Why somebody no longer has their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    Left,
    Kicked,
    Banned,
}

impl Removal {
    /// What to tell somebody who did not leave by themselves.
    pub fn message(self) -> Option<Message> {
        match self {
            Self::Left => None,
            Self::Kicked => Some(message!("room-you-were-removed")),
            Self::Banned => Some(message!("room-you-are-banned")),
        }
    }
}

impl Member {
    pub(super) fn new(player: PlayerId, name: String) -> Self {
        Self {
            player,
            name,
            moves: 0,
            moves_this_round: 0,
            total: 0,
            points: 0,
            away_since: None,
            missed: Missed::default(),
            gone: None,
            named_by_host: false,
            team: None,
            extra_time: 0,
            is_child: false,
            picture_swaps: None,
        }
    }

    pub(super) fn is_local(&self) -> bool {
        self.player == LOCAL_PLAYER
    }

    /// Whether the host has put them out, or they have deleted their data.
    pub(super) fn is_removed(&self) -> bool {
        matches!(self.gone, Some(Removal::Kicked | Removal::Banned))
    }

    /// Somebody who has left still counts, if they moved first.
    pub(super) fn is_in_round(&self) -> bool {
        self.gone.is_none() || (!self.is_removed() && self.moves_this_round > 0)
    }

    pub(super) fn is_long_away(&self, now: Millis) -> bool {
        self.away_since.is_some_and(|since| now - since >= LONG_AWAY)
    }

    pub(super) fn is_of_earlier_lesson(&self, now: Millis) -> bool {
        self.away_since.is_some_and(|since| now - since >= LESSON_OVER_AFTER)
    }

    /// Not after they have deleted their data, nor while they are banned, which may be for their name.
    pub(super) fn may_be_named(&self) -> bool {
        self.player != FORGOTTEN && self.gone != Some(Removal::Banned)
    }
}

/// A `bool` that a method here returns is whether it changed the room.
impl Room {
    pub(super) fn member(&self, seat: Seat) -> &Member {
        &self.members[usize::from(seat)]
    }

    pub(super) fn member_mut(&mut self, seat: Seat) -> &mut Member {
        &mut self.members[usize::from(seat)]
    }

    /// For a seat that a client named, which may not exist.
    pub(super) fn find_member(&mut self, seat: Seat) -> Result<&mut Member, RoomRefusal> {
        self.members.get_mut(usize::from(seat)).ok_or(RoomRefusal::UnknownSeat { seat })
    }

    /// Everybody who has ever had a seat.
    pub(super) fn all_members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        (0..).zip(&self.members)
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.all_members().filter(|(_, member)| member.gone.is_none())
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let (seat, _) = self.seated().find(|(_, member)| member.player == player)?;
        Some(seat)
    }

    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.members.get(usize::from(seat)).map(|member| member.player)
    }

    /// Whether a stranger looking for a game should be sent here.
    pub fn is_open_to_all(&self) -> bool {
        self.settings.listed
            && !self.kind.is_closed_lesson()
            && !self.settings.locked
            && self.has_host()
            && !self.is_full()
    }

    pub(super) fn is_full(&self) -> bool {
        self.seated().count() >= self.settings.max_players.into()
    }

    pub(super) fn holder_of(&self, name: &str) -> Option<Seat> {
        let name = name_key(name);
        self.seated().find(|(_, member)| name_key(&member.name) == name).map(|(seat, _)| seat)
    }

    pub(super) fn is_taken(&self, name: &str, except: Option<Seat>) -> bool {
        self.holder_of(name).is_some_and(|seat| Some(seat) != except)
    }

    /// The name as it will be shown, if it is allowed and nobody else has it.
    pub(super) fn free_name(&self, typed: &str, except: Option<Seat>) -> Result<String, Refusal> {
        let name = check_name(typed)?;
        if self.is_taken(&name, except) {
            return Err(RoomRefusal::NameTaken { name }.into());
        }
        Ok(name)
    }

    pub(super) fn portrait(&self, seat: Seat) -> Portrait {
        self.portrait_in(seat, self.member(seat).team)
    }

    pub(super) fn portrait_in(&self, seat: Seat, team: Option<Team>) -> Portrait {
        Portrait::of_seat(seat, self.member(seat).picture_swaps.unwrap_or(0), team)
    }

    pub(super) fn swap_picture(&mut self, player: PlayerId) -> Result<bool, Refusal> {
        let seat = self.seat_of(player).ok_or(CommonRefusal::NotSeated)?;
        let swaps = self.member_mut(seat).picture_swaps.get_or_insert(0);
        *swaps = (*swaps + 1) % PICTURE_COUNT;
        Ok(true)
    }

    pub(super) fn leave(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        let Some(seat) = self.seat_of(player) else { return false };
        self.remove(seat, Removal::Left, cx);
        true
    }

    pub(super) fn remove(&mut self, seat: Seat, why: Removal, cx: &mut Context) {
        self.member_mut(seat).gone = Some(why);
        if self.kind.is_party() {
            self.drop_host(self.member(seat).player);
        }
        self.tell_game(Event::Left(seat), cx);
    }

    pub(super) fn kick(&mut self, seat: Seat, ban: bool, cx: &mut Context) -> Result<bool, Refusal> {
        let Member { player, gone, .. } = *self.find_member(seat)?;
        if self.is_host(player) {
            return Err(RoomRefusal::CannotKickHost.into());
        }
        // A seat with no device cannot come back by itself.
        let ban = ban && player != LOCAL_PLAYER;
        let stays_out = ban || gone == Some(Removal::Banned);
        self.remove(seat, if stays_out { Removal::Banned } else { Removal::Kicked }, cx);
        self.bulletin.announce(if ban { Happening::Banned } else { Happening::Removed }, None);
        if ban {
            cx.effects.push(Effect::Banned { player, is_banned: true });
        }
        Ok(true)
    }

    pub(super) fn unban(&mut self, seat: Seat, cx: &mut Context) -> Result<bool, Refusal> {
        let member = self.find_member(seat)?;
        if member.gone != Some(Removal::Banned) {
            return Err(RoomRefusal::NotBanned.into());
        }
        member.gone = Some(Removal::Left);
        cx.effects.push(Effect::Banned { player: member.player, is_banned: false });
        self.bulletin.announce(Happening::Unbanned, None);
        Ok(true)
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str, cx: &mut Context) -> Result<bool, Refusal> {
        let name = self.free_name(name, Some(seat))?;
        let member = self.find_member(seat)?;
        member.name.clone_from(&name);
        member.named_by_host = true;
        member.missed.was_renamed |= member.away_since.is_some();
        if !member.is_local() {
            cx.effects.push(Effect::Renamed { player: member.player, name });
        }
        self.bulletin.announce(Happening::Renamed, Some(seat));
        Ok(true)
    }

    pub(super) fn rename_pupil(&mut self, player: PlayerId, name: &str, cx: &mut Context) -> bool {
        let Some(member) = self.members.iter_mut().find(|member| member.player == player) else { return false };
        member.name = name.to_owned();
        cx.effects.push(Effect::Renamed { player, name: name.to_owned() });
        true
    }

    /// Removes every trace of a player who has deleted their data.
    pub(super) fn forget(&mut self, player: PlayerId, cx: &mut Context) -> bool {
        self.leave(player, cx);
        self.drop_host(player);
        self.forget_requests(player);
        if let Some(round) = &mut self.round {
            round.covered.remove(&player);
        }
        for member in self.members.iter_mut().filter(|member| member.player == player) {
            *member = Member::new(FORGOTTEN, String::new());
            member.gone = Some(Removal::Kicked);
        }
        true
    }

    pub(super) fn forget_requests(&mut self, player: PlayerId) {
        self.receipts.forget(player);
        self.host_moves.remove(&player);
        self.hosts_away.remove(&player);
    }
}
