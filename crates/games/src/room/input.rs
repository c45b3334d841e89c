//! What each input does to a room, and who may send it.

use parlour_messages::Locale;

use super::Room;
use super::command::{Command, Input};
use super::matches::MatchOrder;
use super::moves::Mover;
use super::news::Happening;
use super::refusals::RoomRefusal;
use super::request::{Intent, Request};
use super::settings::Settings;
use super::setup::Setup;
use crate::context::Context;
use crate::game::Event;
use crate::ids::PlayerId;
use crate::options::Mode;
use crate::refusal::{CommonRefusal, Refusal};

/// What an input did.
#[allow(clippy::large_enum_variant, reason = "it is passed up once, and never stored")]
pub enum Handled {
    Changed,
    Unchanged,
    /// Nothing yet. Fetch the words that it names, and pass both to [`Room::set_up`].
    NeedsWords(Setup),
}

impl Input {
    /// Whether it is a move in a game, which takes no name out of a room.
    pub fn is_move(&self) -> bool {
        match self {
            Self::Command(_, command) | Self::Request(_, Request { intent: Intent::Command(command), .. }) => {
                matches!(command, Command::Play { .. })
            }
            Self::Request(_, request) => matches!(request.intent, Intent::Move(_)),
            _ => false,
        }
    }
}

impl Handled {
    fn changed_if(is_changed: bool) -> Self {
        if is_changed { Self::Changed } else { Self::Unchanged }
    }
}

impl Room {
    /// Takes one input.
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> Result<Handled, Refusal> {
        let handled = match input {
            Input::Command(player, command) => self.run_command(*player, command, cx)?,
            Input::Request(player, request) => self.answer(*player, request, cx)?,
            Input::Away(last_seen) => Handled::changed_if(self.mark_away(last_seen, cx)),
            Input::Back(player) => Handled::changed_if(self.mark_back(*player, cx)),
            Input::Retire(player) => Handled::changed_if(self.retire(*player, cx)?),
            Input::Forget(player) => Handled::changed_if(self.forget(*player, cx)),
            Input::Renamed(player, name) => Handled::changed_if(self.rename_pupil(*player, name, cx)),
            Input::Appoint(player) => Handled::changed_if(self.appoint(*player, cx)?),
            Input::Dismiss(player) => Handled::changed_if(self.dismiss(*player)),
            Input::Correct(terms) => self.correct(terms)?,
            Input::Tick => Handled::Unchanged,
        };
        let is_somebodys_doing = matches!(input, Input::Command(..) | Input::Request(..));
        if is_somebodys_doing && matches!(handled, Handled::Changed) && !self.is_lesson_over(cx.now) {
            self.keep_lesson_on(cx.now);
        }
        // Nothing may change before the words are in, because the set-up can still be refused.
        if !matches!(handled, Handled::NeedsWords(_)) && self.replace_absent_host(cx.now) {
            return Ok(Handled::Changed);
        }
        Ok(handled)
    }

    fn answer(&mut self, player: PlayerId, request: &Request, cx: &mut Context) -> Result<Handled, Refusal> {
        let serial = request.serial();
        if serial.is_some_and(|serial| self.receipts.has(player, serial)) {
            return Ok(Handled::Unchanged);
        }
        self.check_round(request.round)?;
        let mut handled = match &request.intent {
            Intent::Command(Command::Play { action, number }) => {
                Handled::changed_if(self.play(Mover { player, seat: request.seat }, action, *number, cx)?)
            }
            Intent::Command(Command::Join { name }) if !self.is_lesson() => {
                Handled::changed_if(self.join(player, name.as_deref().unwrap_or_default(), request.locale, cx)?)
            }
            Intent::Command(command) => self.run_command(player, command, cx)?,
            Intent::Move(typed) => {
                Handled::changed_if(self.play_typed(Mover { player, seat: request.seat }, typed, cx)?)
            }
            Intent::Skip(seat) => Handled::changed_if(self.for_live_host(player)?.skip_turn_of(*seat, cx)?),
            Intent::JoinAsPupil(name) => Handled::changed_if(self.join_as_pupil(player, name, cx)?),
            Intent::Retire => Handled::changed_if(self.retire(player, cx)?),
        };
        match (&mut handled, serial) {
            (Handled::Changed, Some(serial)) => self.receipts.add(player, serial),
            (Handled::NeedsWords(setup), Some(serial)) => setup.receipt = Some((player, serial)),
            (Handled::Unchanged, _) | (_, None) => {}
        }
        Ok(handled)
    }

    /// Refuses a request that was made on another round than the room's.
    pub fn check_round(&self, seen: Option<u32>) -> Result<(), Refusal> {
        if seen.is_some_and(|seen| seen != self.rounds) {
            return Err(RoomRefusal::StaleRound.into());
        }
        Ok(())
    }

    fn run_command(&mut self, player: PlayerId, command: &Command, cx: &mut Context) -> Result<Handled, Refusal> {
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

            Command::Play { action, number } => self.play(Mover { player, seat: None }, action, *number, cx)?,
            Command::Join { .. } if self.is_lesson() && !self.is_host(player) => {
                return Err(RoomRefusal::NotInClass.into());
            }
            Command::Join { name } => self.join(player, name.as_deref().unwrap_or_default(), Locale::ENGLISH, cx)?,
            // The engine answers a right key with `Input::Appoint`.
            Command::Claim { .. } => return Err(RoomRefusal::WrongHostKey.into()),
            Command::SwapPicture => self.if_live()?.swap_picture(player)?,
            Command::Leave => self.if_live()?.leave(player, cx),

            Command::Pause => self.for_live_host(player)?.pause(cx.now)?,
            Command::Resume => self.for_live_host(player)?.resume(cx.now)?,
            Command::Skip => self.for_live_host(player)?.skip_turn(cx)?,
            Command::Kick { seat, ban } => self.for_live_host(player)?.kick(*seat, ban.unwrap_or(false), cx)?,
            Command::Unban { seat } => self.for_live_host(player)?.unban(*seat, cx)?,
            Command::Rename { seat, name } if self.assignment.is_some() => {
                self.for_host(player)?.rename(*seat, name, cx)?
            }
            Command::Rename { seat, name } => self.for_live_host(player)?.rename(*seat, name, cx)?,
            Command::Teams { count } => self.for_live_host(player)?.deal_teams(*count, cx.random)?,
            Command::SetTeam { seat, team } => self.for_live_host(player)?.move_to_team(*seat, *team)?,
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
        };
        Ok(Handled::changed_if(is_changed))
    }

    /// The room, if `player` is its host.
    fn for_host(&mut self, player: PlayerId) -> Result<&mut Self, CommonRefusal> {
        if self.is_host(player) { Ok(self) } else { Err(CommonRefusal::NotHost) }
    }

    /// The room, unless it is a solo game.
    fn if_live(&mut self) -> Result<&mut Self, CommonRefusal> {
        if self.mode == Mode::Solo {
            Err(CommonRefusal::NotForSoloGames)
        } else {
            Ok(self)
        }
    }

    fn for_live_host(&mut self, player: PlayerId) -> Result<&mut Self, CommonRefusal> {
        self.if_live()?.for_host(player)
    }
}
