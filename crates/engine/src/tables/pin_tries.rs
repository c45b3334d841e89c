//! How long each name's wrong PINs will take to be forgiven.

use parlour_games::{Millis, PlayerId};

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// The pupils whose tries will not be forgiven by `limit`.
pub(crate) async fn beyond(store: &Store, limit: Millis) -> Result<Vec<PlayerId>> {
    let names: Vec<String> = store.column(sql!("SELECT who FROM pin_tries WHERE rested_at > $limit", limit)).await?;
    Ok(names.iter().filter_map(|who| who.parse().ok()).collect())
}

/// Adds `cost` to the time that the tries take to be forgiven. It does nothing if that is past `limit` already.
pub(crate) fn spend(who: &str, now: Millis, cost: Millis, limit: Millis) -> Sql {
    let text = "INSERT INTO pin_tries (who, rested_at) VALUES ($who, $first)
        ON CONFLICT (who) DO UPDATE
        SET rested_at = CASE WHEN pin_tries.rested_at > $now THEN pin_tries.rested_at ELSE $now END + $cost
        WHERE pin_tries.rested_at <= $limit";
    sql!(text, who, first = now + cost, now, cost, limit)
}

/// With no wrong try left to forgive it goes back to 0, so that a clock that is set back locks nobody out.
pub(crate) fn refund(who: &str, now: Millis, cost: Millis) -> Sql {
    let text = "UPDATE pin_tries SET rested_at = CASE WHEN rested_at - $cost > $now THEN rested_at - $cost ELSE 0 END
        WHERE who = $who";
    sql!(text, who, now, cost)
}

pub(crate) fn delete(who: &str) -> Sql {
    sql!("DELETE FROM pin_tries WHERE who = $who", who)
}

pub(crate) fn delete_forgiven(now: Millis) -> Sql {
    sql!("DELETE FROM pin_tries WHERE rested_at < $now", now)
}
