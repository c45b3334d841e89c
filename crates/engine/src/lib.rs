//! Everything that Parlour remembers, and the one path by which it changes.
//!
//! The database is the truth. A process holds only caches and connections, so a restart or another node
//! carries on. Nothing here names a game.

mod access;
mod backups;
mod calendar;
mod deletion;
mod engine;
mod error;
mod expiry;
mod format;
mod ids;
mod invitations;
mod json;
mod library;
mod links;
mod model;
mod node;
mod players;
mod records;
mod refusals;
mod removal;
mod room_cache;
mod rooms;
mod school;
mod storage;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod upkeep;

pub use access::Access;
pub use backups::{Backup, BackupState, Backups, USUAL_FILE, backups_in, set_aside_from, usual_folder};
pub use calendar::{Period, zone_name};
pub use engine::Engine;
pub use error::{Error, Result, unless_refused};
pub use ids::hash;
pub use invitations::{Colleague, Invitations, Teacher};
pub use json::snapshot_json;
pub use library::{Attachment, Course, CourseChanges, Library, SavedList, kind_of};
pub use links::Links;
pub use model::*;
pub use node::VOICE_PATH;
pub use node::{Claim, Config, KeyedRequest, Node};
pub use players::{Bearer, KeyState, Players, Stay};
pub use records::{
    Attempt, AttemptState, DailyField, Leaderboard, PastRound, PodiumPage, Profile, Records, RoundPage, Score,
    ScoreFilter,
};
pub use removal::Removable;
pub use rooms::{NewRoom, Rooms, Watcher};
pub use school::answers::{Cell, Evidence, Learnt, Memory, Totals};
pub use school::classes::{
    Card, ClassOverview, Classes, MAX_PUPILS, NewClass, OwnClass, PinCheck, card_code, check_class_size, check_timezone,
};
pub use school::coursework::{Coursework, HomeworkBrief, HomeworkChanges, HomeworkTerms, Ruling, Sitting, is_mark};
pub use school::marks::{
    Agenda, AnswerPage, ClassWord, ClassWords, Concern, Goal, HomeworkMark, Mark, Markbook, MarkbookRow, MarkedAnswer,
    MarkedPaper, Marks, PupilRecord, PupilsHomework, Report, ReportPupil, ReportRow, ReportTable, ReportWord, Subject,
    TestMark, WordState, WrongAnswer, average,
};
pub use school::{Homework, HomeworkProgress};
pub use storage::{OwnerUsage, Storage, Usage, limit_for_disk, transfer};
pub use store::{Older, Restored, backup, contents_of, database_file, is_postgres, restore};
