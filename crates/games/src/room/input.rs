//! What each command does to a room, and who may send it.

use super::Room;
use super::command::Command;
use super::context::Context;
use super::matches::MatchOrder;
use super::moves::Mover;
use super::news::Happening;
use super::refusals::RoomRefusal;
use super::request::Request;
use super::settings::Settings;
use super::setup::Setup;
use crate::game::Event;
use crate::ids::{NOBODY, PlayerId};
use crate::refusal::{CommonRefusal, Refusal};

/// What a request did.
#[allow(clippy::large_enum_variant, reason = "it is passed up once, and never stored")]
pub(super) enum Handled {
    Changed,
    Unchanged,
    /// Nothing yet. Fetch the words that it names, and pass both to [`Room::set_up`].
    NeedsWords(Setup),
}

impl Handled {
    pub(super) fn changed_if(is_changed: bool) -> Self {
        if is_changed { Self::Changed } else { Self::Unchanged }
    }
}

impl Room {
    /// Does nothing for a request that it has carried out before.
    pub(super) fn handle(&mut self, request: &Request, cx: &mut Context) -> Result<Handled, Refusal> {
        let receipt = request.serial().map(|serial| (request.player, serial));
        if receipt.is_some_and(|(player, serial)| self.receipts.has(player, serial)) {
            return Ok(Handled::Unchanged);
        }
        self.check_round(request.round)?;
        let was_deserted = self.is_deserted();
        let is_changed = match self.carry_out(request, cx)? {
            // Nothing may change before the words are in, because the set-up can still be refused.
            Handled::NeedsWords(setup) => return Ok(Handled::NeedsWords(setup.with_receipt(receipt))),
            Handled::Changed => true,
            Handled::Unchanged => false,
        };
        self.follow_attendance(was_deserted, cx.now);
        if let Some((player, serial)) = receipt.filter(|_| is_changed) {
            self.receipts.add(player, serial);
        }
        if is_changed && request.player != NOBODY && !self.is_lesson_over(cx.now) {
            self.keep_lesson_on(cx.now);
        }
        Ok(Handled::changed_if(self.replace_absent_host(cx.now) || is_changed))
    }

    /// Refuses a request that was made on another round than the room's.
    pub fn check_round(&self, seen: Option<u32>) -> Result<(), Refusal> {
        if seen.is_some_and(|seen| seen != self.rounds) {
            return Err(RoomRefusal::StaleRound.into());
        }
        Ok(())
    }

    fn carry_out(&mut self, request: &Request, cx: &mut Context) -> Result<Handled, Refusal> {
        let &Request { player, ref command, seat, word, locale, .. } = request;
        let is_changed = match command {
            Command::Configure { game, options } => {
                return self.for_host(player)?.configure(*game, options.as_ref());
            }
            Command::Start => return self.for_host(player)?.start(),
            Command::Restart { options, round } => return self.for_host(player)?.restart(options.as_ref(), *round),
            Command::Match { rounds, ready, break_seconds, clocks, introduce } => {
                return self.for_live_host(player)?.propose_match(MatchOrder {
                    rounds,
                    ready: *ready,
                    break_seconds: *break_seconds,
                    has_clocks: clocks.unwrap_or(true),
                    has_intro: introduce.unwrap_or(false),
                });
            }
            Command::Rematch => return self.for_live_host(player)?.propose_rematch(),
            Command::Hurry => self.for_live_host(player)?.hurry(cx.now)?,
            Command::EndMatch => self.for_live_host(player)?.end_match(cx)?,
            Command::EndLesson => self.for_live_host(player)?.end_lesson(cx)?,
            Command::Again => self.for_host(player)?.return_to_lobby()?,
            Command::End => self.for_host(player)?.send_event(Event::Ended, cx)?,

            Command::Play { action, number } => self.play(Mover { player, seat, word }, action, *number, cx)?,
            Command::PlayTyped { verb, text, number } => {
                self.play_typed(Mover { player, seat, word }, verb, text, *number, cx)?
            }
            Command::Retire => self.retire(player, cx)?,
            Command::JoinAsPupil { name, extra_time } => {
                self.join_as_pupil(player, name, cx)? | self.allow_time(player, *extra_time, cx)
            }
            Command::Join { .. } if self.kind.is_closed_lesson() && !self.is_host(player) => {
                return Err(RoomRefusal::NotInClass.into());
            }
            Command::Join { name } => self.join(player, name.as_deref().unwrap_or_default(), locale, cx)?,
            // The engine answers a right key with `Appoint`.
            Command::Claim { .. } => return Err(RoomRefusal::WrongHostKey.into()),
            Command::SwapPicture => self.if_live()?.swap_picture(player)?,
            Command::Leave => self.if_live()?.leave(player, cx),

            Command::Pause => self.for_live_host(player)?.pause(cx.now)?,
            Command::Resume => self.for_live_host(player)?.resume(cx.now)?,
            Command::Skip => match seat {
                Some(seat) => self.for_live_host(player)?.skip_turn_of(seat, cx)?,
                None => self.for_live_host(player)?.skip_turn(cx)?,
            },
            Command::Kick { seat, ban } => self.for_live_host(player)?.kick(*seat, ban.unwrap_or(false), cx)?,
            Command::Unban { seat } => self.for_live_host(player)?.unban(*seat, cx)?,
            Command::Rename { seat, name } if self.kind.homework().is_some() => {
                self.for_host(player)?.rename(*seat, name, cx)?
            }
            Command::Rename { seat, name } => self.for_live_host(player)?.rename(*seat, name, cx)?,
            Command::Teams { count } => self.for_live_host(player)?.deal_teams(*count, cx.random)?,
            Command::SetTeam { seat, team } => self.for_live_host(player)?.move_to_team(*seat, *team)?,
            Command::SetChild { seat, child } => self.for_live_host(player)?.mark_as_child(*seat, *child)?,
            Command::AddSeat { name } => self.for_live_host(player)?.add_local_seat(name, cx)?,
            Command::HandTo { seat } => self.for_live_host(player)?.hand_to(*seat)?,
            Command::Settings { max_players, locked, listed, generated_names } => {
                let old = self.for_live_host(player)?.settings;
                let new = Settings {
                    max_players: max_players.unwrap_or(old.max_players),
                    locked: locked.unwrap_or(old.locked),
                    listed: listed.unwrap_or(old.listed),
                    generated_names: generated_names.unwrap_or(old.generated_names),
                };
                self.settings = new.checked()?;
                if new.locked != old.locked {
                    self.bulletin
                        .announce(if new.locked { Happening::Locked } else { Happening::Unlocked }, None);
                }
                true
            }

            Command::Away(last_seen) => self.mark_away(last_seen, cx),
            Command::Back(player) => self.mark_back(*player, cx),
            Command::Forget(player) => self.forget(*player, cx),
            Command::RenamePupil { player, name } => self.rename_pupil(*player, name, cx),
            Command::AllowTime { player, extra_time } => self.allow_time(*player, *extra_time, cx),
            Command::Appoint(player) => self.appoint(*player, cx)?,
            Command::Dismiss(player) => self.dismiss(*player),
            Command::Correct(terms) => return self.correct(terms, cx),
            Command::DropTest(id) => self.live_test_id() == Some(id) && self.send_event(Event::Ended, cx)?,
            Command::Tick => false,
        };
        Ok(Handled::changed_if(is_changed))
    }

    /// The room, if `player` is its host.
    fn for_host(&mut self, player: PlayerId) -> Result<&mut Self, CommonRefusal> {
        if self.is_host(player) { Ok(self) } else { Err(CommonRefusal::NotHost) }
    }

    /// The room, unless it is a solo game.
    fn if_live(&mut self) -> Result<&mut Self, CommonRefusal> {
        if !self.kind.is_live() {
            Err(CommonRefusal::NotForSoloGames)
        } else {
            Ok(self)
        }
    }

    fn for_live_host(&mut self, player: PlayerId) -> Result<&mut Self, CommonRefusal> {
        self.if_live()?.for_host(player)
    }
}
