//! What each input does to a room, and who may send it.

use super::Room;
use super::command::{Command, Input};
use super::settings::Settings;
use super::setup::Setup;
use crate::context::Context;
use crate::game::Event;
use crate::ids::PlayerId;
use crate::options::Mode;
use crate::refusal::{CommonRefusal, Refusal};

/// What an input did.
pub enum Handled {
    Changed,
    Unchanged,
    /// Nothing yet. Fetch the words that it names, and pass both to [`Room::set_up`].
    NeedsWords(Setup),
}

impl Handled {
    fn changed_if(is_changed: bool) -> Self {
        if is_changed { Self::Changed } else { Self::Unchanged }
    }
}

impl Room {
    /// Takes one input.
    #[doc(hidden)]
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> Result<Handled, Refusal> {
        let handled = match input {
            Input::Command(player, command) => self.obey(*player, command, cx)?,
            Input::Typed(player, typed) => Handled::changed_if(self.play_typed(*player, typed, cx)?),
            Input::Away(last_seen) => Handled::changed_if(self.mark_away(last_seen)),
            Input::Back(player) => Handled::changed_if(self.mark_back(*player, cx)),
            Input::Retire(player) => Handled::changed_if(self.retire(*player, cx)?),
            Input::Forget(player) => Handled::changed_if(self.forget(*player, cx)),
            Input::Tick => Handled::Unchanged,
        };
        // Nothing may change before the words are in, because the set-up can still be refused.
        if !matches!(handled, Handled::NeedsWords(_)) && self.replace_absent_host(cx.now) {
            return Ok(Handled::Changed);
        }
        Ok(handled)
    }

    fn obey(&mut self, player: PlayerId, command: &Command, cx: &mut Context) -> Result<Handled, Refusal> {
        let is_changed = match command {
            Command::Configure { game, options } => {
                return self.for_host(player)?.configure(*game, options.as_ref());
            }
            Command::Start => return self.for_host(player)?.start(),
            Command::Restart { options, round } => return self.for_host(player)?.restart(options.as_ref(), *round),
            Command::Again => self.for_host(player)?.return_to_lobby()?,
            Command::End => self.for_host(player)?.send_event(Event::Ended, cx)?,

            Command::Play { action, number } => self.play(player, action, *number, cx)?,
            Command::Join { name } => self.join(player, name.as_deref().unwrap_or_default(), cx)?,
            Command::Claim { key } => self.claim(player, key, cx)?,
            Command::Leave => self.if_live()?.leave(player, cx),

            Command::Pause => self.for_live_host(player)?.round_in_play()?.pause(cx.now),
            Command::Resume => self.for_live_host(player)?.round_in_play()?.resume(cx.now),
            Command::Skip => self.for_live_host(player)?.send_event(Event::Skipped, cx)?,
            Command::Kick { seat, ban } => self.for_live_host(player)?.kick(*seat, ban.unwrap_or(false), cx)?,
            Command::Unban { seat } => self.for_live_host(player)?.unban(*seat)?,
            Command::Rename { seat, name } => self.for_live_host(player)?.rename(*seat, name)?,
            Command::Settings { max_players, locked, listed, generated_names } => {
                let old = self.for_live_host(player)?.settings;
                let new = Settings {
                    max_players: max_players.unwrap_or(old.max_players),
                    locked: locked.unwrap_or(old.locked),
                    listed: listed.unwrap_or(old.listed),
                    generated_names: generated_names.unwrap_or(old.generated_names),
                };
                self.settings = new.checked()?;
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
