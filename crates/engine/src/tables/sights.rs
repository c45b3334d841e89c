//! When a player last saw each word where no answer is logged. An answer copies the time into its own row.

use parlour_games::{Millis, PlayerId};
use parlour_words::Language;

use crate::store::{Sql, sql};

/// What a word is stored under, so that it is the same word in any list: its letters, without an article.
pub(crate) fn key(language: Language, word: &str) -> String {
    language.letters(language.without_article(word).unwrap_or(word))
}

/// Does nothing for a player who is being deleted.
pub(crate) fn note(player: PlayerId, word: &str, at: Millis) -> Sql {
    let text = "INSERT INTO sights (player, word, at)
        SELECT id, CAST($word AS TEXT), CAST($at AS BIGINT) FROM players WHERE id = $player AND is_deleted = 0
        ON CONFLICT (player, word) DO UPDATE SET at = excluded.at";
    sql!(text, player, word, at).locking(player).adding(0)
}

pub(crate) fn copy(from: PlayerId, into: PlayerId) -> Sql {
    let text = "INSERT INTO sights (player, word, at)
        SELECT CAST($into AS BIGINT), word, at FROM sights WHERE player = $from
        ON CONFLICT (player, word) DO UPDATE SET at = excluded.at WHERE excluded.at > sights.at";
    sql!(text, from, into)
}

pub(crate) fn delete_before(time: Millis) -> Sql {
    sql!("DELETE FROM sights WHERE at < $time", time)
}
