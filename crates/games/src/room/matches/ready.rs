//! The matches that take one press.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_messages::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::playlist::MatchRound;
use crate::options::Occasion;
use crate::registry::GameId;

static PLAYLISTS: LazyLock<HashMap<String, Playlists>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../ready-matches.json")).expect("every one is tested"));

/// Each round is named as [`MatchRound::find`] takes it.
#[derive(Deserialize)]
struct Playlists {
    on_devices: Vec<String>,
    on_one_screen: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReadyMatch {
    Quick,
    Family,
    Lesson,
}

impl ReadyMatch {
    pub const ALL: &[Self] = &[Self::Quick, Self::Family, Self::Lesson];

    pub fn id(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Family => "family",
            Self::Lesson => "lesson",
        }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ready| ready.id() == id)
    }

    /// Its name, with a `.help`.
    pub fn message(self) -> Message {
        match self {
            Self::Quick => message!("match-quick"),
            Self::Family => message!("match-family"),
            Self::Lesson => message!("match-lesson"),
        }
    }

    /// Players who share a screen would see each other's answers, so they get shared boards.
    pub(super) fn rounds(self, is_on_one_screen: bool) -> Vec<MatchRound> {
        let playlists = &PLAYLISTS[self.id()];
        let ids = if is_on_one_screen { &playlists.on_one_screen } else { &playlists.on_devices };
        ids.iter().map(|id| MatchRound::find(id).expect("the games offer these rounds")).collect()
    }
}

impl MatchRound {
    /// One of the kinds of round that a game offers, named as in `hangman/run`.
    pub fn find(id: &str) -> Option<Self> {
        let (game, kind) = id.split_once('/')?;
        let game = GameId::find(game)?;
        let preset = game.about().presets(Occasion::MatchRound).find(|preset| preset.id == kind)?;
        Some(Self::new(game, preset.options()))
    }
}
