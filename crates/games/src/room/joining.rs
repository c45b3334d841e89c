//! Taking a seat: who may, under what name, and who gives way.

use parlour_messages::Locale;
use parlour_words::{check_name, name_key};

use super::context::{Context, Effect};
use super::members::{Member, Removal};
use super::news::Missed;
use super::refusals::RoomRefusal;
use super::{Room, nicknames};
use crate::ids::{PlayerId, Seat};
use crate::primitives::Millis;
use crate::refusal::Refusal;

/// Members who have gone count too. Beyond this their seats are given away.
const MAX_MEMBERS: usize = 1000;

/// A `bool` that a method here returns is whether it changed the room.
impl Room {
    pub(super) fn join(
        &mut self,
        player: PlayerId,
        name: &str,
        locale: Locale,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        // On a shared device, the next guest must not take over the last one's results.
        if let Some(former) = self.played_as(player).filter(|former| name_key(former) != name_key(name)) {
            return Err(RoomRefusal::SomebodyElsesDevice { name: former.to_owned() }.into());
        }
        self.take_seat(player, cx, |room, former_seat, cx| room.name_on_joining(name, locale, former_seat, cx))
    }

    /// The name under which a guest who has left a lesson has results in it.
    pub fn played_as(&self, player: PlayerId) -> Option<&str> {
        let member = self.members.iter().find(|member| member.player == player)?;
        (self.kind.is_open_lesson() && member.gone.is_some() && member.moves > 0).then_some(&member.name)
    }

    /// The teacher gave the name, so it is not checked.
    pub(super) fn join_as_pupil(&mut self, player: PlayerId, name: &str, cx: &mut Context) -> Result<bool, Refusal> {
        self.take_seat(player, cx, |_, _, _| Ok(name.to_owned()))
    }

    fn take_seat(
        &mut self,
        player: PlayerId,
        cx: &mut Context,
        name: impl FnOnce(&Self, Option<Seat>, &mut Context) -> Result<String, Refusal>,
    ) -> Result<bool, Refusal> {
        if self.seat_of(player).is_some() {
            return Ok(self.mark_back(player, cx));
        }
        let former_seat = self.all_members().find(|(_, member)| member.player == player).map(|(seat, _)| seat);
        self.check_lesson_is_on(cx.now)?;
        self.check_may_enter(player, former_seat, cx.now)?;
        let seat = former_seat.or_else(|| self.free_seat(cx.now)).ok_or(RoomRefusal::Full)?;
        let name = name(self, former_seat, cx)?;
        self.make_way_for(&name, cx);

        match self.members.get_mut(usize::from(seat)) {
            Some(member) if former_seat.is_some() => {
                if member.name != name {
                    cx.effects.push(Effect::Renamed { player, name: name.clone() });
                }
                member.name = name;
                member.gone = None;
                member.missed = Missed::default();
                member.away_since = None;
            }
            _ => self.put_in_seat(seat, Member::new(player, name)),
        }
        cx.effects.push(Effect::Seated(player));
        self.give_team(seat);
        self.deal_in(seat, cx);
        Ok(true)
    }

    /// `seat` is one that [`Self::free_seat`] gave.
    pub(super) fn put_in_seat(&mut self, seat: Seat, member: Member) {
        if usize::from(seat) < self.members.len() {
            let previous = std::mem::replace(self.member_mut(seat), member);
            self.forget_requests(previous.player);
        } else {
            self.members.push(member);
        }
    }

    fn name_on_joining(
        &self,
        typed: &str,
        locale: Locale,
        former_seat: Option<Seat>,
        cx: &mut Context,
    ) -> Result<String, Refusal> {
        if let Some(member) = former_seat.map(|seat| self.member(seat))
            && member.named_by_host
            && !self.is_taken(&member.name, None)
        {
            return Ok(member.name.clone());
        }
        if self.settings.generated_names {
            return Ok(nicknames::pick(locale, cx.random, |name| !self.is_taken(name, None)));
        }
        let name = check_name(typed)?;
        if self.holder_of(&name).is_some_and(|seat| !self.may_give_way(seat, cx.now)) {
            return Err(RoomRefusal::NameTaken { name }.into());
        }
        Ok(name)
    }

    /// Somebody who has long been away keeps neither a name nor a place from a newcomer. They can join again.
    fn make_way_for(&mut self, name: &str, cx: &mut Context) {
        if let Some(seat) = self.holder_of(name).filter(|&seat| self.may_give_way(seat, cx.now)) {
            self.remove(seat, Removal::Left, cx);
        }
        while self.is_full()
            && let Some(seat) = self.longest_away(cx.now)
        {
            self.remove(seat, Removal::Left, cx);
        }
    }

    fn may_give_way(&self, seat: Seat, now: Millis) -> bool {
        let member = self.member(seat);
        member.is_long_away(now) && !self.is_host(member.player)
    }

    fn longest_away(&self, now: Millis) -> Option<Seat> {
        let absent = self.seated().filter(|&(seat, _)| self.may_give_way(seat, now));
        absent.min_by_key(|(_, member)| member.away_since).map(|(seat, _)| seat)
    }

    fn check_may_enter(&self, player: PlayerId, former_seat: Option<Seat>, now: Millis) -> Result<(), RoomRefusal> {
        let removal = former_seat.and_then(|seat| self.member(seat).gone);
        if removal == Some(Removal::Banned) {
            return Err(RoomRefusal::Banned);
        }
        if self.kind.is_lesson() && self.is_host(player) {
            return Err(RoomRefusal::HostCannotJoin);
        }
        // Whoever left may come back: they may have left by accident, or be the only one who can unlock the room.
        if self.settings.locked && removal != Some(Removal::Left) {
            return Err(RoomRefusal::Locked);
        }
        let staying = self.seated().filter(|&(seat, _)| !self.may_give_way(seat, now));
        if staying.count() >= self.settings.max_players.into() {
            return Err(RoomRefusal::Full);
        }
        Ok(())
    }

    /// A new seat, or when there are too many, an old one that has no part in the current round.
    pub(super) fn free_seat(&self, now: Millis) -> Option<Seat> {
        if self.members.len() < MAX_MEMBERS {
            return Some(self.members.len() as Seat);
        }
        let (seat, _) = self.all_members().find(|&(seat, member)| {
            let has_gone = matches!(member.gone, Some(Removal::Left | Removal::Kicked));
            (has_gone || (member.gone.is_none() && self.may_give_way(seat, now))) && self.standing(seat).is_none()
        })?;
        Some(seat)
    }
}
