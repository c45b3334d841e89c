//! Everything that Parlour remembers, and the one path by which it changes.
//!
//! The database is the truth. A process holds only caches and connections, so a restart or another node
//! carries on. Nothing here names a game.
//!
//! Items that are hidden from these docs are plumbing between Parlour's own crates, and are not offered.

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
mod ownership;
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

pub use access::{Action, Actor, Link, Resource, Role};
pub use answers::{Cell, Evidence, Totals, Word};
pub use calendar::{Period, zone_name};
pub use engine::{Config, Engine};
pub use error::{Error, Result};
pub use history::{PastRound, Profile, RoundPage};
pub use homework::Homework;
pub use keys::KeyState;
pub use lists::SavedList;
pub use reports::{Report, ReportRow};
pub use rooms::{NewRoom, Watcher};
pub use scores::{Leaderboard, Score, ScoreFilter};
pub use signing_in::{Bearer, Standing, Stay};
pub use store::{Older, backup, transfer};
pub use tables::lists::Heading;
pub use tables::placings::GameRecord;
pub use tables::players::{NOBODY, Player};
pub use tables::sessions::Session;
pub use words::Category;
#[doc(hidden)]
pub use {
    classes::{
        Card, ClassWord, HomeworkMark, Markbook, MarkbookRow, NewClass, OwnClass, PinCheck, card_code, read_register,
    },
    dailies::{Attempt, AttemptState, DailyField},
    history::PodiumPage,
    homework::{Audience, HomeworkProgress},
    learning::{Learnt, Memory},
    quota::{Addition, Quota},
    reports::{AnswerPage, Concern, Pupil, ReportTable, ReportWord, Subject},
    requests::{Claim, KeyedRequest},
    storage::{Removable, Storage, Usage},
    store::is_postgres,
    tables::{
        answers::{AnswerFilter, GivenAnswer},
        class_homework::SetHomework,
        classes::Class,
        participants::Participant,
        podiums::Finisher,
        pupils::ClassPupil,
    },
};
