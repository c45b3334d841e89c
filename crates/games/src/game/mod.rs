//! What a game is made of: its rules, what each viewer may know, how that is shown, and its optional abilities.

mod abilities;
mod about;
mod answer;
mod daily;
mod encounter;
mod groups;
mod participants;
mod rules;
mod run;
mod run_display;
mod summary;

use std::hash::Hash;

use maud::Markup;
use parlour_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use abilities::{Abilities, Export};
pub use abilities::{PrintedQuestion, Ranking, Worksheet, WorksheetOrder};
pub use about::{About, Variant};
pub use answer::Answer;
pub use daily::DailyProgress;
pub(crate) use daily::{Daily, DailyOrder};
pub(crate) use encounter::Asking;
pub use encounter::{Encounter, MAX_GIVEN_LENGTH, Question, Verdict};
pub(crate) use groups::{by_team, split};
pub(crate) use participants::Participants;
pub(crate) use rules::{BoardKey, Deal, Event, MoveContext, Rules, SeatScore, Seating, Viewer, percent};
pub(crate) use run::{POINTS_PER_WORD, RunView, Runs};
pub use summary::{Fact, Summary, WordRecord};

use crate::ids::Seat;
use crate::refusal::Refusal;
use crate::screen::{Line, Scene};

/// Joins the parts of one game. Each game's `mod.rs` implements it, so the rules never import what shows them.
pub(crate) trait Game: Rules {
    type View: ViewOf<Self>;

    const PRESENTATION: Presentation<Self>;
    const ABILITIES: Abilities<Self>;

    fn about() -> About;
}

/// All that one viewer may know of a game. Its size must not grow with the number of seats.
pub(crate) trait ViewOf<G>: Serialize + Hash + ToSchema {
    fn new(game: &G, viewer: Viewer) -> Self;

    /// The seats whose names are needed to show it.
    fn mentions(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// The words that it spells out on a screen. Giving one soon after seeing it is no recall.
    fn spelled(&self) -> (Language, Vec<&String>) {
        Default::default()
    }

    /// Whether some of those are only there to choose from, and so are in no encounter.
    fn spells_decoys(&self) -> bool {
        false
    }

    /// Whether it gives nobody thinking time, and so need not be covered in a pause.
    fn stays_in_pause(&self) -> bool {
        false
    }

    /// Whether somebody who only watches has anything to look at but the scores.
    fn is_worth_watching(&self) -> bool {
        true
    }

    /// Whether it needs the whole of a big screen, with no scores beside it.
    fn fills_screen(&self) -> bool {
        false
    }

    /// Whether everybody waits for the slowest, whom the host could skip.
    fn waits_for_all(&self) -> bool {
        false
    }

    /// Whether it is somebody's turn, which the host could skip.
    fn turn(&self) -> Option<Seat> {
        None
    }
}

/// How people meet a game. It is drawn from a view alone, so it cannot show a secret.
pub(crate) struct Presentation<G: Game> {
    /// Reads what was typed or pressed. `verb` is a form's command, or [`About::verb`] in a terminal.
    pub(crate) parse: fn(verb: &str, text: &str) -> Result<G::Action, Refusal>,
    pub(crate) html: fn(&G::View, &Scene) -> Markup,
    pub(crate) text: fn(&G::View, &Scene) -> Vec<Line>,
}
