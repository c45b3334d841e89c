//! The rules of Parlour's games and rooms, and how each game is shown.
//!
//! Nothing here is async, or reads a database, a clock or the system's randomness: time, a generator and
//! words come in as arguments.
//!
//! Items that are hidden from these docs are plumbing between Parlour's own crates, and are not offered.

pub mod anagrams;
pub mod hangman;
pub mod monty_hall;
pub mod recall;
pub mod word_chain;

mod compat;
mod context;
mod game;
mod ids;
mod json;
mod options;
mod refusal;
mod registry;
mod room;
mod screen;
mod stored;
mod words;

#[allow(deprecated)]
pub use compat::{MOST_MOVES, MOST_SEATS, Material};
pub use context::{Context, Effect, Millis, Random};
pub use game::{About, Answer, Fact, Ranking, Summary, WordRecord, Worksheet};
pub use ids::{PlayerId, Seat, Team};
pub use options::{Kind, Mode, Options, Preset, Setting, Spec};
pub use refusal::{Blame, Refusal};
pub use registry::{Action, GameId, View};
pub use room::{
    Command, Find, Happening, Input, MAX_MOVES, MAX_SEATS, MatchRound, MatchStanding, MatchView, News, Overview, Phase,
    Placing, Plan, ReadyMatch, Removal, Results, Room, SeatView, Settings, Snapshot, Stage, TeamView, Upcoming, You,
};
pub use screen::{Line, Scene, Span, Tallies, Tone, banner};

#[doc(hidden)]
pub use {
    game::WorksheetOrder,
    game::{AboutText, DailyProgress, Encounter, Notes, Puzzle, Question, Variant, Verdict},
    ids::{LOCAL_PLAYER, random_id},
    room::{Award, LESSON_OVER_AFTER, MAX_TEAMS, team_name},
    room::{Handled, Intent, KeptRound, Request, Serial, Setup, TypedMove, rank},
    screen::Portrait,
    stored::{StoredPlacing, upgrade_placing, upgrade_room, upgrade_round},
    words::{HomeworkWords, Practice, WordSource, Words, category_name, category_with_id},
};
