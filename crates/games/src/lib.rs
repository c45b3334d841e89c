//! The rules of Parlour's games and rooms, and how each game is shown.
//!
//! Nothing here is async, or reads a database, a clock or the system's randomness: time, a generator and
//! words come in as arguments.

pub mod anagrams;
pub mod hangman;
pub mod monty_hall;
pub mod one_clue;
pub mod recall;
pub mod relay;
pub mod word_chain;

mod dates;
mod game;
mod ids;
mod json;
mod options;
mod primitives;
mod puzzle;
mod refusal;
mod registry;
mod room;
mod screen;
mod stored;
mod words;

pub use dates::{date_in_full, month_in_full};
pub use game::{
    About, Answer, DailyProgress, Encounter, Fact, MAX_GIVEN_LENGTH, PrintedQuestion, Question, Ranking, Summary,
    Variant, Verdict, WordRecord, Worksheet, WorksheetOrder,
};
pub use ids::{
    ClassCode, CourseId, HomeworkId, LOCAL_PLAYER, ListId, NOBODY, PlayerId, RoomCode, Seat, Team, random_id,
};
pub use options::{Kind, Mode, Occasion, Options, Preset, Setting, Spec, is_aloud, is_test};
pub use primitives::{Millis, Random};
pub use puzzle::Puzzle;
pub use refusal::{Blame, Refusal};
pub use registry::{Action, GameId, View};
pub use room::{
    Award, Batch, Change, Command, Context, Effect, Find, Happening, KeptRound, LESSON_OVER_AFTER, Leader, LiveTest,
    MAX_MOVES, MAX_SEATS, MAX_TEAMS, MatchRound, MatchStanding, MatchView, News, Overview, Phase, Placing, Plan,
    ReadyMatch, Removal, Request, Results, Room, RoomKind, Roster, Serial, Settings, Snapshot, Stage, TeamPlacing,
    TeamView, Upcoming, You, printed_test,
};
pub use screen::{
    Clue, Line, PORTRAITS, Portrait, Reader, Said, Scene, SeatView, Span, TERMINAL_COLUMNS, Tallies, Tone, banner,
    team_name, voice_of,
};
pub use stored::{StoredPlacing, upgrade_award, upgrade_placing, upgrade_room, upgrade_round};
pub use words::{
    Direction, HomeworkWords, Past, Practice, PracticeWords, WordSource, Words, category_name, category_with_id,
};
