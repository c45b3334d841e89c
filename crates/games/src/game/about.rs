//! What the rest of Parlour needs to know about a game.

use crate::options::{Options, Preset, Setting, Spec};

/// What the rest of Parlour needs to know about a game.
#[derive(Debug)]
#[non_exhaustive]
pub struct About {
    /// The name in addresses and the API.
    pub id: &'static str,
    pub name: &'static str,
    pub tagline: &'static str,
    pub how_to_play: &'static [&'static str],
    /// What to type in a terminal.
    pub how_to_type: &'static str,
    /// What a typed line means unless it starts with `/verb`.
    pub verb: &'static str,
    pub options: &'static [Spec],
    /// Ready sets of options for a room.
    pub presets: &'static [Preset],
    /// Difficulties, one of which a solo player picks before each game.
    pub levels: &'static [Preset],
    /// What homework sets unless the teacher says otherwise, so that it tests recall and its report means something.
    pub(crate) homework: &'static [(&'static str, Setting)],
    /// Whether it has a leaderboard.
    pub ranked: bool,
    /// Whether it makes worksheets.
    pub printable: bool,
    /// What the names of the game's tallies start with, if it keeps any.
    pub tallies: Option<&'static str>,
    /// An SVG picture.
    pub art: &'static str,
    pub style: &'static str,
    pub script: Option<&'static str>,
}

impl About {
    pub fn homework_options(&self) -> Options {
        Preset { name: "", help: "", settings: self.homework }.options()
    }

    pub fn option(&self, name: &str) -> Option<&'static Spec> {
        self.options.iter().find(|spec| spec.name == name)
    }
}
