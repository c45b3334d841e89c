//! What a game must provide.

use std::hash::Hash;

use maud::Markup;
use parlour_words::{Entry, Lexicon, WordList};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::context::{Deal, MoveContext, Random};
use crate::options::{Options, Preset, Setting, Spec};
use crate::refusal::Refusal;
use crate::scene::Scene;
use crate::text::Line;

/// A place in a room, from 0. Games know seats and never players.
pub type Seat = u16;
/// Milliseconds: since 1970 for a room, and since its round began, pauses aside, for a game.
pub type Millis = i64;
pub type PlayerId = i64;

/// A game is its secret state. The functions with a body are for games that need them.
pub(crate) trait Game: Clone + Serialize + DeserializeOwned {
    const ABOUT: About;

    /// The typed form of [`About::options`].
    type Options: DeserializeOwned;
    type Action: DeserializeOwned + Serialize + ToSchema;
    /// All that one viewer may know. Its size must not grow with the number of seats.
    type View: Serialize + Hash + ToSchema;

    fn start(options: Self::Options, deal: &Deal, cx: &mut MoveContext) -> Result<Self, Refusal>;
    /// Checks first and changes afterwards: a refusal must leave the state as it was.
    fn act(&mut self, who: Viewer, action: Self::Action, cx: &mut MoveContext) -> Result<(), Refusal>;
    /// Only [`Event::Skipped`] may be refused.
    fn follow(&mut self, event: Event, cx: &mut MoveContext) -> Result<(), Refusal>;
    fn is_over(&self) -> bool;
    fn deadline(&self) -> Option<Millis>;
    fn view(&self, viewer: Viewer) -> Self::View;
    fn standing(&self, seat: Seat) -> Option<Standing>;
    /// Asked for only when the game is over.
    fn summary(&self, seat: Seat) -> Option<Summary>;

    /// Reads what was typed or pressed: `verb` is a form's command, or [`About::verb`] in a terminal.
    fn parse(verb: &str, text: &str) -> Result<Self::Action, Refusal>;
    fn html(view: &Self::View, scene: &Scene) -> Markup;
    fn text(view: &Self::View, scene: &Scene) -> Vec<Line>;

    /// The seats whose names are needed to show `view`.
    fn mentions(_view: &Self::View) -> Vec<Seat> {
        Vec::new()
    }

    /// Whether it is somebody's turn, which the host could skip.
    fn has_turn(_view: &Self::View) -> bool {
        false
    }

    /// Why the game cannot use this entry of a list.
    fn objection(_entry: &Entry, _letters: &str) -> Option<&'static str> {
        None
    }

    /// A new puzzle of the day, for a game with the `daily` option.
    fn daily(_random: &mut Random) -> Option<Value> {
        None
    }

    /// The seat's row on the leaderboard, for a game that is [`About::ranked`].
    fn ranking(&self, _seat: Seat) -> Option<Ranking> {
        None
    }

    fn worksheet(_list: &WordList, _lexicon: &Lexicon, _random: &mut Random) -> Option<Result<Worksheet, Refusal>> {
        None
    }

    /// The round's raw data for a spreadsheet: the headings, and a row for each record with its seat.
    fn export(&self) -> Option<Export> {
        None
    }
}

pub(crate) type Export = (&'static [&'static str], Vec<(Seat, Vec<String>)>);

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

/// Who is looking or acting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub(crate) seat: Option<Seat>,
    pub(crate) host: bool,
}

impl Viewer {
    pub(crate) fn seated(self) -> Result<Seat, Refusal> {
        self.seat.ok_or_else(Refusal::not_seated)
    }
}

/// What happens to a game besides its own moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A seat joined late, or came back after leaving.
    Joined(Seat),
    Left(Seat),
    /// A seat gave up, to put its score on the leaderboard.
    Retired(Seat),
    Deadline,
    Skipped,
    Ended,
}

/// How a seat is doing. Everybody may know this.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) score: i64,
    /// In percent.
    pub(crate) progress: Option<u8>,
    pub(crate) done: bool,
}

/// How a round went for one seat.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Summary {
    pub won: bool,
    pub seconds: i64,
    pub words: Vec<WordRecord>,
    pub facts: Vec<Fact>,
    pub badges: Vec<String>,
}

/// A word that a seat was set.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct WordRecord {
    pub word: String,
    pub solved: bool,
}

/// A figure for the results, such as lives used.
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Fact {
    pub label: String,
    pub value: i64,
}

impl Summary {
    pub(crate) fn word(mut self, word: &str, solved: bool) -> Self {
        self.words.push(WordRecord { word: word.to_owned(), solved });
        self
    }

    pub(crate) fn fact(mut self, label: &str, value: impl TryInto<i64>) -> Self {
        self.facts.push(Fact { label: label.to_owned(), value: value.try_into().unwrap_or(i64::MAX) });
        self
    }

    pub(crate) fn badge(mut self, name: &str, earned: bool) -> Self {
        self.badges.extend(earned.then(|| name.to_owned()));
        self
    }
}

/// A finished game as the leaderboard files it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    pub score: i64,
    pub size: i64,
    pub category: String,
}

/// A puzzle to print, and its answers.
#[non_exhaustive]
pub struct Worksheet {
    pub puzzle: Markup,
    pub key: Markup,
    /// Words of the list that are not on the sheet, each with the reason.
    pub left_out: Vec<(String, String)>,
}

pub(crate) fn percent(part: usize, whole: usize) -> u8 {
    ((part * 200 + whole) / (whole.max(1) * 2)).min(100) as u8
}
