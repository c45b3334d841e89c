//! Where in the console somebody is.

use std::fmt;

use parlour_games::{GameId, Occasion, RoomCode};
use parlour_words::plain_keys;

/// What the next line will mean. Everything else about a player is kept by the engine.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Menu,
    /// Choosing the difficulty of the next game.
    Level(GameId),
    Game(GameId),
    Room(RoomCode),
}

impl Stage {
    /// The way back from [`fmt::Display`]. Anything unknown leads to the menu.
    pub(crate) fn parse(text: &str) -> Self {
        if let Some(game) = GameId::find(text) {
            return Self::Game(game);
        }
        if let Some(game) = text.strip_prefix("new-").and_then(GameId::find)
            && game.about().presets(Occasion::Level).next().is_some()
        {
            return Self::Level(game);
        }
        room_code(text).map_or(Self::Menu, Self::Room)
    }
}

/// As it stands in the page's address.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu => f.write_str("menu"),
            Self::Level(game) => write!(f, "new-{}", game.about().id),
            Self::Game(game) => f.write_str(game.about().id),
            Self::Room(code) => f.write_str(code),
        }
    }
}

/// The code that was typed, without the spaces that make it easier to read.
pub(crate) fn room_code(typed: &str) -> Option<RoomCode> {
    let code = plain_keys(typed).replace([' ', '-'], "");
    let is_code = (4..=12).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_digit());
    is_code.then_some(RoomCode(code))
}
