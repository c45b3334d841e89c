//! A module for each table, with all of its SQL. Only deletions that span tables are elsewhere, in `ownership`.
//!
//! A read runs at once. A write is handed back as a statement, so that the caller can put several in one transaction.

pub(crate) mod assignments;
pub(crate) mod attempts;
pub(crate) mod categories;
pub(crate) mod class_homework;
pub(crate) mod class_lists;
pub(crate) mod classes;
pub(crate) mod clock;
pub(crate) mod creations;
pub(crate) mod dailies;
pub(crate) mod frozen_lists;
pub(crate) mod grants;
pub(crate) mod identity;
pub(crate) mod kept_rounds;
pub(crate) mod learning;
pub(crate) mod links;
pub(crate) mod lists;
pub(crate) mod marks;
pub(crate) mod pin_tries;
pub(crate) mod placings;
pub(crate) mod players;
pub(crate) mod podiums;
pub(crate) mod pupils;
pub(crate) mod report_pupils;
pub(crate) mod report_words;
pub(crate) mod requests;
pub(crate) mod rooms;
pub(crate) mod schema_version;
pub(crate) mod scores;
pub(crate) mod seats;
pub(crate) mod sessions;
pub(crate) mod sizes;
pub(crate) mod tallies;
pub(crate) mod tokens;
pub(crate) mod totals;

use parlour_games::GameId;

use crate::store::Param;

impl From<GameId> for Param {
    fn from(game: GameId) -> Self {
        game.about().id.into()
    }
}
