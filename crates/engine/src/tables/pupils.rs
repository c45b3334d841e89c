//! The players who are pupils. Each is in one class at least.

use parlour_games::{ClassCode, PlayerId};
use parlour_words::Language;

use crate::error::Result;
use crate::model::Pupil;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT player AS id, name, surname, family_language, extra_time, pin, card FROM pupils";

const IS_NOT_DELETED: &str = "NOT EXISTS (SELECT 1 FROM players WHERE players.id = player AND is_deleted = 1)";

pub(crate) async fn find(store: &Store, player: PlayerId) -> Result<Option<Pupil>> {
    store.one(sql!(format!("{SELECT} WHERE player = $player"), player)).await
}

pub(crate) async fn find_in(store: &Store, class: &ClassCode, player: PlayerId) -> Result<Option<Pupil>> {
    let text = format!("{SELECT} JOIN enrolments USING (player) WHERE class = $class AND player = $player");
    store.one(sql!(text, class, player)).await
}

pub(crate) async fn with_card(store: &Store, card: &str) -> Result<Option<Pupil>> {
    store.one(sql!(format!("{SELECT} WHERE card = $card AND {IS_NOT_DELETED}"), card)).await
}

/// In alphabetical order, without any whose deletion has begun.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<Pupil>> {
    let text =
        format!("{SELECT} JOIN enrolments USING (player) WHERE class = $class AND {IS_NOT_DELETED} ORDER BY player");
    let query = sql!(text, class);
    let mut pupils: Vec<Pupil> = store.all(query).await?;
    Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
    Ok(pupils)
}

pub(crate) fn insert(pupil: &Pupil) -> Sql {
    sql!(
        "INSERT INTO pupils (player, name, surname, pin, card) VALUES ($id, $name, $surname, $pin, $card)",
        id = pupil.id,
        name = &pupil.name,
        surname = pupil.surname.as_ref(),
        pin = &pupil.pin,
        card = &pupil.card,
    )
}

pub(crate) fn rename(pupil: &Pupil) -> Sql {
    let text = "UPDATE pupils SET name = $name, surname = $surname WHERE player = $id";
    sql!(text, id = pupil.id, name = &pupil.name, surname = pupil.surname.as_ref())
}

pub(crate) fn set_family_language(player: PlayerId, tag: Option<&str>) -> Sql {
    sql!("UPDATE pupils SET family_language = $tag WHERE player = $player", player, tag)
}

pub(crate) fn set_extra_time(player: PlayerId, percent: u8) -> Sql {
    sql!("UPDATE pupils SET extra_time = $percent WHERE player = $player", player, percent = i64::from(percent))
}

/// Gives the pupil whatever their duplicate had been given, and they had not.
pub(crate) fn fill_gaps(player: PlayerId, duplicate: PlayerId) -> Sql {
    let text = "UPDATE pupils SET family_language = coalesce(pupils.family_language, other.family_language),
            extra_time = CASE WHEN pupils.extra_time = 0 THEN other.extra_time ELSE pupils.extra_time END
        FROM pupils AS other WHERE pupils.player = $player AND other.player = $duplicate";
    sql!(text, player, duplicate)
}

pub(crate) fn set_card(pupil: &Pupil) -> Sql {
    sql!(
        "UPDATE pupils SET pin = $pin, card = $card WHERE player = $id",
        id = pupil.id,
        pin = &pupil.pin,
        card = &pupil.card
    )
}
