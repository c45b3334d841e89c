//! The players whom a class owns.

use parlour_games::{Millis, PlayerId};
use parlour_words::Language;
use serde::Deserialize;

use crate::error::Result;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT player AS id, class, name, pin, rested_at FROM pupils";

#[derive(Clone, Debug, Deserialize)]
pub struct ClassPupil {
    pub id: PlayerId,
    /// Its code.
    pub class: String,
    pub name: String,
    pub(crate) pin: String,
    pub(crate) rested_at: Millis,
}

pub(crate) async fn find(store: &Store, player: PlayerId) -> Result<Option<ClassPupil>> {
    store.one(sql!(format!("{SELECT} WHERE player = $player"), player)).await
}

/// In alphabetical order.
pub(crate) async fn of_class(store: &Store, class: &str) -> Result<Vec<ClassPupil>> {
    let mut pupils: Vec<ClassPupil> = store.all(sql!(format!("{SELECT} WHERE class = $class"), class)).await?;
    Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
    Ok(pupils)
}

pub(crate) fn insert(pupil: &ClassPupil) -> Sql {
    sql!(
        "INSERT INTO pupils (player, class, name, pin) VALUES ($id, $class, $name, $pin)",
        id = pupil.id,
        class = &pupil.class,
        name = &pupil.name,
        pin = &pupil.pin,
    )
}

pub(crate) fn rename(player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE pupils SET name = $name WHERE player = $player", player, name)
}

pub(crate) fn set_pin(player: PlayerId, pin: &str) -> Sql {
    sql!("UPDATE pupils SET pin = $pin, rested_at = 0 WHERE player = $player", player, pin)
}

/// Adds `cost` to the time that the pupil's tries take to be forgiven. It does nothing if that is past `limit` already.
pub(crate) fn spend_try(player: PlayerId, now: Millis, cost: Millis, limit: Millis) -> Sql {
    sql!(
        "UPDATE pupils SET rested_at = CASE WHEN rested_at > $now THEN rested_at ELSE $now END + $cost
        WHERE player = $player AND rested_at <= $limit",
        player,
        now,
        cost,
        limit,
    )
}

/// A pupil with no wrong try left to forgive is put back to 0, so that a clock that is set back locks nobody out.
pub(crate) fn refund_try(player: PlayerId, now: Millis, cost: Millis) -> Sql {
    sql!(
        "UPDATE pupils SET rested_at = CASE WHEN rested_at - $cost > $now THEN rested_at - $cost ELSE 0 END
        WHERE player = $player",
        player,
        now,
        cost,
    )
}
