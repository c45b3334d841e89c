//! A class's pupils: adding, renaming and removing them, and their cards.

use std::collections::HashMap;

use parlour_games::{ClassCode, Command, PlayerId};
use parlour_words::{name_key, tidy};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Classes, OwnClass};
use crate::error::{Error, Result};
use crate::ids;
use crate::model::{Actor, Addition, Class, ClassPupil};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{classes, participants, pin_tries, players, pupils, rooms, sizes, tokens};

pub(super) const MAX_PUPILS: usize = 300;
/// A register has whole names, which are longer than nicknames.
const MAX_NAME_LENGTH: usize = 50;

/// What a pupil signs in with.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Card {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    pub name: String,
    /// The code that signs them in by itself, as the `key` of `POST /players/sign-in`.
    pub card: String,
    pub pin: String,
    /// Whether so many wrong PINs have been tried that the PIN is not taken for now. The card still is.
    pub locked: bool,
}

/// The teacher knows her pupils' names, so none is taken for a rude word.
fn check_name(typed: &str) -> Result<String> {
    let name = tidy(typed);
    if name.is_empty() || name.chars().count() > MAX_NAME_LENGTH {
        return Err(EngineRefusal::BadPupilName {
            name: name.chars().take(MAX_NAME_LENGTH).collect(),
            limit: MAX_NAME_LENGTH,
        }
        .into());
    }
    Ok(name)
}

pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    name_key(a) == name_key(b)
}

/// The keys of the names in a class, each with the last number that was given to a namesake.
struct TakenNames(HashMap<String, u32>);

impl TakenNames {
    fn of(pupils: &[ClassPupil]) -> Self {
        Self(pupils.iter().map(|pupil| (name_key(&pupil.name), 1)).collect())
    }

    /// Returns `plain`, with a number after it if it is taken.
    fn claim(&mut self, plain: String) -> String {
        let mut name = plain.clone();
        while self.0.contains_key(&name_key(&name)) {
            let number = self.0.entry(name_key(&plain)).or_default();
            *number += 1;
            name = format!("{plain} {number}");
        }
        self.0.insert(name_key(&name), 1);
        name
    }
}

impl Card {
    fn of(pupil: &ClassPupil, locked: bool) -> Self {
        Self { id: pupil.id, name: pupil.name.clone(), card: pupil.card.clone(), pin: pupil.pin.clone(), locked }
    }
}

impl Classes {
    pub(super) async fn card(&self, pupil: &ClassPupil) -> Result<Card> {
        Ok(Card::of(pupil, self.locked_pupils(&pupil.class).await?.contains(&pupil.id)))
    }

    /// Their cards, and the statements that store them. A second Ada becomes `Ada 2`.
    pub(super) fn new_pupils(
        &self,
        class: &ClassCode,
        present: &[ClassPupil],
        names: &[String],
    ) -> Result<(Vec<Card>, Vec<Sql>)> {
        if present.len() + names.len() > MAX_PUPILS {
            return Err(EngineRefusal::TooManyPupils { limit: MAX_PUPILS }.into());
        }
        let mut cards: Vec<Card> = Vec::new();
        let mut statements = Vec::new();
        let mut taken = TakenNames::of(present);
        for typed in names {
            let name = taken.claim(check_name(typed)?);
            let pupil =
                ClassPupil { id: ids::player(), class: class.to_owned(), name, pin: ids::pin(), card: ids::card() };
            statements.extend([players::insert_without_token(pupil.id, self.node.served()), pupils::insert(&pupil)]);
            cards.push(Card::of(&pupil, false));
        }
        Ok((cards, statements))
    }

    async fn find_pupil(&self, class: &Class, player: PlayerId) -> Result<Option<ClassPupil>> {
        Ok(self.players.pupil(player).await?.filter(|pupil| pupil.class == class.code))
    }

    pub(crate) async fn pupil_of(&self, class: &Class, id: PlayerId) -> Result<ClassPupil> {
        Ok(self.find_pupil(class, id).await?.ok_or(EngineRefusal::UnknownPupil)?)
    }

    /// Refuses a player who is not one of the class's pupils.
    pub async fn pupil_in(&self, class: &Class, player: PlayerId) -> Result<ClassPupil> {
        Ok(self.find_pupil(class, player).await?.ok_or(EngineRefusal::NotInClass)?)
    }

    /// In alphabetical order, without their PINs.
    pub async fn pupils(&self, class: &OwnClass) -> Result<Vec<ClassPupil>> {
        pupils::of_class(&self.store, &class.code).await
    }

    pub async fn cards(&self, class: &OwnClass) -> Result<Vec<Card>> {
        let locked = self.locked_pupils(&class.code).await?;
        Ok(self
            .pupils(class)
            .await?
            .iter()
            .map(|pupil| Card::of(pupil, locked.contains(&pupil.id)))
            .collect())
    }

    pub async fn add_pupils(&self, actor: &Actor, class: &OwnClass, names: &[String]) -> Result<Vec<Card>> {
        let (cards, mut statements) = self.new_pupils(&class.code, &self.pupils(class).await?, names)?;
        statements.push(classes::must_exist(&class.code));
        self.node.check_may_add(actor, Addition::New)?;
        let has_room = sizes::has_fewer_than(MAX_PUPILS + 1 - cards.len(), "pupils", "class", &class.code);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooManyPupils { limit: MAX_PUPILS }.into());
        }
        Ok(cards)
    }

    pub async fn rename_pupil(&self, class: &OwnClass, id: PlayerId, name: &str) -> Result<Card> {
        let pupil = ClassPupil { name: check_name(name)?, ..self.pupil_of(class, id).await? };
        if self
            .pupils(class)
            .await?
            .iter()
            .any(|other| other.id != id && is_same_name(&other.name, &pupil.name))
        {
            return Err(EngineRefusal::PupilNameTaken { name: pupil.name }.into());
        }
        let name = &pupil.name;
        self.store
            .write(vec![pupils::rename(id, name), participants::rename_in_class(&class.code, id, name)])
            .await?;
        for lesson in rooms::of_class_with(&self.store, &class.code, id).await? {
            match self
                .rooms
                .tell_room(&lesson, Command::RenamePupil { player: id, name: name.clone() })
                .await
            {
                // A refusal means that the room has gone, or cannot be read.
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        self.card(&pupil).await
    }

    /// A new code and a new PIN. Their devices are signed out, in case somebody else has had the old card.
    pub async fn replace_card(&self, class: &OwnClass, id: PlayerId) -> Result<Card> {
        let pupil = ClassPupil { pin: ids::pin(), card: ids::card(), ..self.pupil_of(class, id).await? };
        self.store
            .write(vec![
                pupils::set_card(&pupil),
                pin_tries::delete(&class.code, &id.to_string()),
                tokens::delete_of(id),
            ])
            .await?;
        self.players.forget_tokens_of(id);
        self.card(&pupil).await
    }

    pub async fn remove_pupil(&self, class: &OwnClass, id: PlayerId) -> Result<()> {
        self.pupil_of(class, id).await?;
        self.deletions.drop_player(id).await?;
        self.store.scrub().await;
        Ok(())
    }
}

#[test]
fn namesakes_are_numbered_around_the_names_that_are_taken() {
    let mut taken = TakenNames::of(&[]);
    let names = ["Ada", "Ada 3", "ada", "Ada", "Ada 2"].map(|name| taken.claim(name.to_owned()));
    assert_eq!(names, ["Ada", "Ada 3", "ada 2", "Ada 4", "Ada 2 2"]);
}
