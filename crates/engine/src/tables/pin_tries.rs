//! How long each name's wrong PINs will take to be forgiven.

use parlour_games::{ClassCode, Millis};

use crate::error::Result;
use crate::store::{Sql, Store, sql};

/// The names whose tries will not be forgiven by `limit`.
pub(crate) async fn beyond(store: &Store, class: &ClassCode, limit: Millis) -> Result<Vec<String>> {
    store
        .column(sql!("SELECT who FROM pin_tries WHERE class = $class AND rested_at > $limit", class, limit))
        .await
}

/// Adds `cost` to the time that the tries take to be forgiven. It does nothing if that is past `limit` already.
pub(crate) fn spend(class: &ClassCode, who: &str, now: Millis, cost: Millis, limit: Millis) -> Sql {
    let text = "INSERT INTO pin_tries (class, who, rested_at) VALUES ($class, $who, $first)
        ON CONFLICT (class, who) DO UPDATE
        SET rested_at = CASE WHEN pin_tries.rested_at > $now THEN pin_tries.rested_at ELSE $now END + $cost
        WHERE pin_tries.rested_at <= $limit";
    sql!(text, class, who, first = now + cost, now, cost, limit)
}

/// With no wrong try left to forgive it goes back to 0, so that a clock that is set back locks nobody out.
pub(crate) fn refund(class: &ClassCode, who: &str, now: Millis, cost: Millis) -> Sql {
    let text = "UPDATE pin_tries SET rested_at = CASE WHEN rested_at - $cost > $now THEN rested_at - $cost ELSE 0 END
        WHERE class = $class AND who = $who";
    sql!(text, class, who, now, cost)
}

pub(crate) fn delete(class: &ClassCode, who: &str) -> Sql {
    sql!("DELETE FROM pin_tries WHERE class = $class AND who = $who", class, who)
}

pub(crate) fn delete_forgiven(now: Millis) -> Sql {
    sql!("DELETE FROM pin_tries WHERE rested_at < $now", now)
}
