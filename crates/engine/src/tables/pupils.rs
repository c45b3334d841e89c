//! The players whom a class owns.

use parlour_games::{ClassCode, PlayerId};
use parlour_words::Language;

use crate::error::Result;
use crate::model::ClassPupil;
use crate::store::{Sql, Store, sql};

const SELECT: &str = "SELECT player AS id, class, name, pin, card FROM pupils";

pub(crate) async fn find(store: &Store, player: PlayerId) -> Result<Option<ClassPupil>> {
    store.one(sql!(format!("{SELECT} WHERE player = $player"), player)).await
}

pub(crate) async fn with_card(store: &Store, card: &str) -> Result<Option<ClassPupil>> {
    store.one(sql!(format!("{SELECT} WHERE card = $card"), card)).await
}

/// In alphabetical order.
pub(crate) async fn of_class(store: &Store, class: &ClassCode) -> Result<Vec<ClassPupil>> {
    let mut pupils: Vec<ClassPupil> = store.all(sql!(format!("{SELECT} WHERE class = $class"), class)).await?;
    Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
    Ok(pupils)
}

pub(crate) fn insert(pupil: &ClassPupil) -> Sql {
    sql!(
        "INSERT INTO pupils (player, class, name, pin, card) VALUES ($id, $class, $name, $pin, $card)",
        card = &pupil.card,
        id = pupil.id,
        class = &pupil.class,
        name = &pupil.name,
        pin = &pupil.pin,
    )
}

pub(crate) fn rename(player: PlayerId, name: &str) -> Sql {
    sql!("UPDATE pupils SET name = $name WHERE player = $player", player, name)
}

pub(crate) fn set_card(pupil: &ClassPupil) -> Sql {
    sql!(
        "UPDATE pupils SET pin = $pin, card = $card WHERE player = $id",
        id = pupil.id,
        pin = &pupil.pin,
        card = &pupil.card
    )
}
