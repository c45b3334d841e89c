//! A module for each table, with all of its SQL. Only deletions that span tables are in `ownership`.
//!
//! A read runs at once. A write is handed back as a statement, so that the caller can put several in one transaction.

pub(crate) mod accepted_answers;
pub(crate) mod answers;
pub(crate) mod attempts;
pub(crate) mod carried_homework;
pub(crate) mod categories;
pub(crate) mod chosen_pupils;
pub(crate) mod class_homework;
pub(crate) mod class_languages;
pub(crate) mod class_lists;
pub(crate) mod classes;
pub(crate) mod clock;
pub(crate) mod corrections;
pub(crate) mod course_places;
pub(crate) mod courses;
pub(crate) mod dailies;
pub(crate) mod digests;
pub(crate) mod enrolments;
pub(crate) mod extensions;
pub(crate) mod files;
pub(crate) mod frozen_lists;
pub(crate) mod grants;
pub(crate) mod homework;
pub(crate) mod homework_lists;
pub(crate) mod identity;
pub(crate) mod invitations;
pub(crate) mod kept_rounds;
pub(crate) mod links;
pub(crate) mod lists;
pub(crate) mod notes;
pub(crate) mod ownership;
pub(crate) mod participants;
pub(crate) mod pin_tries;
pub(crate) mod placings;
pub(crate) mod players;
pub(crate) mod podiums;
pub(crate) mod pupils;
pub(crate) mod requests;
pub(crate) mod rooms;
pub(crate) mod schema_version;
pub(crate) mod scores;
pub(crate) mod seats;
pub(crate) mod sessions;
pub(crate) mod sights;
pub(crate) mod sizes;
pub(crate) mod tallies;
pub(crate) mod tests;
pub(crate) mod tokens;
pub(crate) mod units;

use jiff::civil::Date;
use parlour_games::{ClassCode, CourseId, GameId, HomeworkId, ListId, PlayerId, RoomCode};
use parlour_words::EntryId;

use crate::model::{Resource, Role};
use crate::store::Param;

impl From<EntryId> for Param {
    fn from(EntryId(id): EntryId) -> Self {
        id.into()
    }
}

impl From<PlayerId> for Param {
    fn from(PlayerId(id): PlayerId) -> Self {
        id.into()
    }
}

macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl From<$type> for Param {
            fn from(value: $type) -> Self {
                value.to_string().into()
            }
        }
    )*};
}

stored_as_text!(&RoomCode, &ClassCode, &CourseId, &HomeworkId, &ListId, Date);

impl From<GameId> for Param {
    fn from(game: GameId) -> Self {
        game.about().id.into()
    }
}

/// As links and grants store it.
impl From<Resource<'_>> for Param {
    fn from(resource: Resource) -> Self {
        match resource {
            Resource::List(id) => format!("list:{id}"),
            Resource::Homework(id) => format!("homework:{id}"),
            Resource::Room(code) => format!("room:{code}"),
            Resource::Class(code) => format!("class:{code}"),
            Resource::Course(id) => format!("course:{id}"),
            Resource::Score(id) => format!("score:{id}"),
            Resource::Server => "server".to_owned(),
        }
        .into()
    }
}

impl From<Role> for Param {
    fn from(role: Role) -> Self {
        match role {
            Role::Stranger => "stranger",
            Role::Visitor => "visitor",
            Role::Player => "player",
            Role::Cover => "cover",
            Role::Colleague => "colleague",
            Role::Owner => "owner",
        }
        .into()
    }
}
