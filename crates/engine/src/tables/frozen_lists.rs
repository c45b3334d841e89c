//! A list as it was when homework was set on it. All of one teacher's homework on the same words shares a row.

use parlour_games::PlayerId;
use parlour_words::WordList;

use crate::error::Result;
use crate::format::FORMAT;
use crate::ids;
use crate::store::{Sql, sql};

pub(crate) struct Frozen<'a> {
    pub(super) name: &'a str,
    pub(crate) hash: String,
    json: String,
    /// If so, it counts against no quota. It is inserted all the same, since the other homework could go at this moment.
    pub(crate) is_stored: bool,
}

impl<'a> Frozen<'a> {
    pub(crate) fn of(list: &'a WordList) -> Result<Self> {
        let json = serde_json::to_string(list)?;
        Ok(Self { name: list.name(), hash: ids::hash(&json), json, is_stored: false })
    }

    /// Does nothing if it is there already.
    pub(super) fn insert(&self, owner: PlayerId) -> Sql {
        let text = "INSERT INTO frozen_lists (owner, hash, format, words) VALUES ($owner, $hash, $format, $words)
            ON CONFLICT DO NOTHING";
        let insert = sql!(text, owner, hash = &self.hash, format = FORMAT, words = &self.json);
        if self.is_stored { insert.adding(0) } else { insert }
    }
}
