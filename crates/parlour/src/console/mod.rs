//! The console: a line goes in and a screen comes out. A terminal and the `/console` page both drive it.

mod draw;
mod games;
mod matches;
mod read;
mod stage;
mod wire;

use parlour_engine::{Actor, Engine};
use parlour_games::{Line, Options, PlayerId, Snapshot};
use parlour_messages::{Locale, Message};

pub(crate) use read::Seen;
pub(crate) use stage::{Stage, room_code};
pub(crate) use wire::{Position, TextScreen, TypedLine, tone_name};

pub(crate) struct Console<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) player: PlayerId,
    /// The player, as the engine takes them.
    pub(crate) actor: Actor,
    pub(crate) locale: Locale,
    pub(crate) columns: usize,
    /// For every game that it starts.
    pub(crate) options: Options,
}

pub(crate) struct Screen {
    pub(crate) lines: Vec<Line>,
    pub(crate) prompt: String,
    pub(crate) stage: Stage,
    /// The game or room that it shows.
    pub(crate) snapshot: Option<Snapshot>,
}

impl Console<'_> {
    pub(crate) fn say(&self, message: &Message) -> String {
        self.locale.say(message)
    }
}

impl Screen {
    fn prepend(mut self, lines: Vec<Line>) -> Self {
        self.lines.splice(..0, lines);
        self
    }
}
