//! Everything that Parlour remembers, and the one path by which it changes.
//!
//! The database is the truth. A process holds only caches and connections, so a restart or another node
//! carries on. Nothing here names a game.

mod access;
mod answers;
mod calendar;
mod classes;
mod dailies;
mod deletion;

mod engine;
mod error;
mod expiry;
mod format;
mod history;
mod homework;
mod ids;
mod keys;
mod learning;
mod lists;
mod model;
mod players;
mod quota;
mod refusals;
mod reports;

mod requests;
mod rooms;
mod scores;
mod sessions;
mod signing_in;
mod storage;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod upkeep;
mod words;

pub use answers::{Cell, Evidence, Totals};
pub use calendar::{Period, zone_name};
pub use classes::{
    Card, ClassWord, HomeworkMark, Markbook, MarkbookRow, NewClass, OwnClass, PinCheck, card_code, read_register,
};
pub use dailies::{Attempt, AttemptState, DailyField};
pub use engine::{Config, Engine};
pub use error::{Error, Result};
pub use history::{PastRound, PodiumPage, Profile, RoundPage};
pub use homework::{Audience, Homework, HomeworkProgress};
pub use keys::KeyState;
pub use learning::{Learnt, Memory};
pub use lists::SavedList;
pub use model::*;
pub use reports::{AnswerPage, Concern, Report, ReportPupil, ReportRow, ReportTable, ReportWord, Subject};
pub use requests::{Claim, KeyedRequest};
pub use rooms::{NewRoom, Watcher};
pub use scores::{Leaderboard, Score, ScoreFilter};
pub use signing_in::{Bearer, Stay};
pub use storage::{Removable, Storage, Usage, transfer};
pub use store::{Older, backup, is_postgres};
