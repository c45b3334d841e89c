//! A room's screen as the API sends it, and as `parlour join` reads it.

use parlour_games::{Line, Tone};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Screen, Stage};

/// A room as the console shows it.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct TextScreen {
    /// Each line is a list of pieces.
    pub(crate) lines: Vec<Vec<Piece>>,
    pub(crate) prompt: String,
    /// Null once you have typed `/leave`.
    pub(crate) room: Option<Position>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub(crate) struct Position {
    pub(crate) version: i64,
    pub(crate) round: u32,
    /// In a run, the index of your word.
    pub(crate) word: Option<usize>,
    /// The number of your next move.
    #[serde(rename = "move")]
    pub(crate) next_move: u32,
    /// Whether you have a seat or are a host. If not, the next line is taken for your name.
    pub(crate) inside: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Piece {
    /// `plain`, `strong`, `faint`, `accent`, `good`, `bad`, or `heat-0` to `heat-8`.
    tone: String,
    text: String,
}

/// A typed line, and what it was typed on.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct TypedLine {
    pub(crate) line: String,
    #[schema(maximum = 2147483647)]
    pub(crate) round: Option<u32>,
    #[schema(maximum = 2147483647)]
    pub(crate) word: Option<usize>,
    #[serde(rename = "move")]
    #[schema(maximum = 2147483647)]
    pub(crate) next_move: Option<u32>,
    /// A number that you have drawn, and a count of your lines. A line that is sent again then does nothing twice.
    #[schema(value_type = Option<Vec<u16>>, min_items = 2, max_items = 2)]
    pub(crate) serial: Option<(u32, u32)>,
}

pub(crate) fn tone_name(tone: Tone) -> String {
    match tone {
        Tone::Heat(heat) => format!("heat-{heat}"),
        tone => format!("{tone:?}").to_lowercase(),
    }
}

fn tone_named(name: &str) -> Tone {
    let mut tones = [Tone::Strong, Tone::Faint, Tone::Accent, Tone::Good, Tone::Bad]
        .into_iter()
        .chain((0..=8).map(Tone::Heat));
    tones.find(|&tone| tone_name(tone) == name).unwrap_or(Tone::Plain)
}

impl From<Screen> for TextScreen {
    fn from(screen: Screen) -> Self {
        let Some(room) = screen.snapshot.filter(|_| matches!(screen.stage, Stage::Room(_))) else {
            return Self { lines: Vec::new(), prompt: String::new(), room: None };
        };
        let pieces = |line: &Line| {
            line.spans()
                .iter()
                .map(|span| Piece { tone: tone_name(span.tone), text: span.text.clone() })
                .collect()
        };
        let next_move = room.you.moves.saturating_add(1);
        let position = Position {
            version: room.version,
            round: room.round,
            word: room.you.word,
            next_move,
            inside: room.you.is_inside(),
        };
        Self { lines: screen.lines.iter().map(pieces).collect(), prompt: screen.prompt, room: Some(position) }
    }
}

impl TextScreen {
    /// A [`Line`] holds no control characters, so neither a player nor the server can command the terminal.
    pub(crate) fn to_lines(&self) -> Vec<Line> {
        let line = |pieces: &Vec<Piece>| {
            pieces
                .iter()
                .fold(Line::default(), |line, piece| line.and(tone_named(&piece.tone), &piece.text))
        };
        self.lines.iter().map(line).collect()
    }
}
