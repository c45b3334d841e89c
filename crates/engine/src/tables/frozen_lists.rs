//! A list as it was when homework was set on it. All of one teacher's homework on the same words shares a row.

use parlour_games::PlayerId;

use crate::format::FORMAT;
use crate::store::{Sql, sql};

/// Does nothing if it is there already.
pub(crate) fn insert(owner: PlayerId, hash: &str, words: &str) -> Sql {
    let text = "INSERT INTO frozen_lists (owner, hash, format, words) VALUES ($owner, $hash, $format, $words)
        ON CONFLICT DO NOTHING";
    sql!(text, owner, hash, format = FORMAT, words)
}
