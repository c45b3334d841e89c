//! A module for each table, with all of its SQL. Only deletions that span tables are elsewhere, in `ownership`.
//!
//! A read runs at once. A write is handed back as a statement, so that the caller can put several in one transaction.

pub(crate) mod assignments;
pub(crate) mod categories;
pub(crate) mod dailies;
pub(crate) mod lists;

use parlour_games::GameId;

use crate::store::Param;

impl From<GameId> for Param {
    fn from(game: GameId) -> Self {
        game.about().id.into()
    }
}
