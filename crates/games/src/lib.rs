//! The rules of Parlour's games and rooms, and how each game is shown.
//!
//! Nothing here is async, or reads a database, a clock or the system's randomness: time, a generator and
//! words come in as arguments.

pub mod anagrams;
pub mod hangman;
pub mod monty_hall;
pub mod word_chain;

mod compat;
mod context;
mod game;
mod options;
mod participants;
mod refusal;
mod registry;
mod room;
mod scene;
mod text;

#[allow(deprecated)]
pub use compat::{MOST_MOVES, MOST_SEATS};
pub use context::{Context, Effect, Material, Random};
pub use game::{About, Fact, Millis, PlayerId, Ranking, Seat, Summary, WordRecord, Worksheet};
pub use options::{Kind, Mode, Options, Preset, Setting, Spec};
pub use refusal::{Blame, Refusal};
pub use room::{
    Command, Input, MAX_MOVES, MAX_SEATS, Overview, Phase, Placing, Plan, Removal, Results, Room, SeatView, Settings,
    Snapshot, You,
};
pub use scene::{Scene, Tallies};
pub use text::{Line, Span, Tone, banner};

registry::games! {
    anagrams::Anagrams,
    hangman::Hangman,
    word_chain::WordChain,
    monty_hall::MontyHall,
}
