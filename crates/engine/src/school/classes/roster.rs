//! A class's pupils: adding, renaming and removing them, and their cards.

use std::collections::HashMap;

use parlour_games::{ClassCode, Command, PlayerId};
use parlour_words::{Language, name_key, tidy};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Classes, OwnClass};
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Addition, Class, NewPupil, Pupil};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{classes, enrolments, participants, pin_tries, players, pupils, rooms, tokens};

pub const MAX_PUPILS: usize = 300;
const MAX_EXTRA_TIME: u8 = 100;
/// A register has whole names, which are longer than nicknames.
const MAX_NAME_LENGTH: usize = 50;

/// What a pupil signs in with.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Card {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    pub name: String,
    pub first_name: String,
    /// As it was given, or else as it is guessed from `name`.
    pub surname: String,
    /// The language of their family's sheet, if one has been chosen.
    pub family_language: Option<String>,
    /// In tests, in per cent of the usual.
    pub extra_time: u8,
    /// The code that signs them in by itself, as the `key` of `POST /players/sign-in`.
    pub card: String,
    pub pin: String,
    /// Whether so many wrong PINs have been tried that the PIN is not taken for now. The card still is.
    pub locked: bool,
}

pub fn check_class_size(pupils: usize) -> Result<()> {
    if pupils > MAX_PUPILS {
        Err(EngineRefusal::TooManyPupils { limit: MAX_PUPILS }.into())
    } else {
        Ok(())
    }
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
    fn of(pupils: &[Pupil]) -> Self {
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
    fn of(pupil: &Pupil, locked: bool) -> Self {
        Self {
            id: pupil.id,
            name: pupil.name.clone(),
            first_name: pupil.first_name(),
            surname: pupil.surname().to_owned(),
            family_language: pupil.family_language.clone(),
            extra_time: pupil.extra_time,
            card: pupil.card.clone(),
            pin: pupil.pin.clone(),
            locked,
        }
    }
}

impl Classes {
    pub(super) async fn card(&self, pupil: &Pupil) -> Result<Card> {
        Ok(Card::of(pupil, self.locked_pupils().await?.contains(&pupil.id)))
    }

    /// Their cards, and the statements that store them. A second Ada becomes `Ada 2`.
    fn new_pupils(&self, class: &ClassCode, present: &[Pupil], names: &[NewPupil]) -> Result<(Vec<Card>, Vec<Sql>)> {
        check_class_size(present.len() + names.len())?;
        let mut cards: Vec<Card> = Vec::new();
        let mut statements = Vec::new();
        let mut taken = TakenNames::of(present);
        for new in names {
            let name = taken.claim(check_name(&new.name)?);
            let surname = new.surname.as_deref().map(tidy).filter(|surname| name.contains(surname));
            let (pin, card) = (ids::pin(), ids::card());
            let pupil = Pupil { id: ids::player(), name, surname, family_language: None, extra_time: 0, pin, card };
            statements.extend([
                players::insert_without_token(pupil.id, self.node.served()),
                pupils::insert(&pupil),
                enrolments::insert(class, pupil.id, self.node.now()),
            ]);
            cards.push(Card::of(&pupil, false));
        }
        Ok((cards, statements))
    }

    async fn find_pupil(&self, class: &Class, player: PlayerId) -> Result<Option<Pupil>> {
        pupils::find_in(&self.store, &class.code, player).await
    }

    pub async fn pupil_of(&self, class: &Class, id: PlayerId) -> Result<Pupil> {
        Ok(self.find_pupil(class, id).await?.ok_or(EngineRefusal::UnknownPupil)?)
    }

    /// Refuses a player who is not one of the class's pupils.
    pub async fn pupil_in(&self, class: &Class, player: PlayerId) -> Result<Pupil> {
        Ok(self.find_pupil(class, player).await?.ok_or(EngineRefusal::NotInClass)?)
    }

    /// In alphabetical order.
    pub async fn pupils(&self, class: &OwnClass) -> Result<Vec<Pupil>> {
        pupils::of_class(&self.store, &class.code).await
    }

    pub async fn cards(&self, class: &OwnClass) -> Result<Vec<Card>> {
        let locked = self.locked_pupils().await?;
        Ok(self
            .pupils(class)
            .await?
            .iter()
            .map(|pupil| Card::of(pupil, locked.contains(&pupil.id)))
            .collect())
    }

    /// `names` are new pupils, and `existing` are those of other classes that the actor teaches, who keep their cards.
    pub async fn add_pupils(
        &self,
        actor: &Actor,
        class: &OwnClass,
        names: &[NewPupil],
        existing: &[PlayerId],
    ) -> Result<Vec<Card>> {
        let (cards, statements) = self.admit(class, &self.pupils(class).await?, names, existing).await?;
        self.store_pupils(actor, class, cards.len(), statements).await?;
        Ok(cards)
    }

    /// The cards of the new pupils and then of the existing ones, and the statements that put them in the class.
    pub(super) async fn admit(
        &self,
        class: &OwnClass,
        present: &[Pupil],
        names: &[NewPupil],
        existing: &[PlayerId],
    ) -> Result<(Vec<Card>, Vec<Sql>)> {
        check_class_size(existing.len())?;
        let mut newcomers: Vec<Pupil> = Vec::new();
        for &id in existing {
            newcomers.push(self.pupil_taught_by(class.teacher, id).await?);
        }
        let mut all = [present, &newcomers].concat();
        all.sort_by_key(|pupil| pupil.id);
        all.dedup_by_key(|pupil| pupil.id);
        let (mut cards, mut statements) = self.new_pupils(&class.code, &all, names)?;
        let locked = self.locked_pupils().await?;
        for pupil in &newcomers {
            statements
                .extend([players::must_exist(pupil.id), enrolments::insert(&class.code, pupil.id, self.node.now())]);
            // The class may have been given the marks of a test that they sat in another.
            statements.push(players::revise(pupil.id));
            cards.push(Card::of(pupil, locked.contains(&pupil.id)));
        }
        Ok((cards, statements))
    }

    pub(super) async fn store_pupils(
        &self,
        actor: &Actor,
        class: &Class,
        count: usize,
        mut statements: Vec<Sql>,
    ) -> Result<()> {
        self.node.check_may_add(actor, Addition::New)?;
        statements.extend([classes::must_exist(&class.code), classes::must_be_current(&class.code)]);
        if !self
            .node
            .write_for(actor, Some(enrolments::has_room(&class.code, MAX_PUPILS, count)), statements)
            .await?
        {
            return Err(EngineRefusal::TooManyPupils { limit: MAX_PUPILS }.into());
        }
        Ok(())
    }

    /// `surname` is a part of `name`. Without it, the old one stays if it still is.
    pub async fn rename_pupil(
        &self,
        class: &OwnClass,
        id: PlayerId,
        name: &str,
        surname: Option<&str>,
    ) -> Result<Card> {
        let (old, name) = (self.pupil_of(class, id).await?, check_name(name)?);
        let surname = surname.map(tidy).or(old.surname.clone().filter(|old| name.contains(old)));
        if surname.as_ref().is_some_and(|surname| !name.contains(surname)) {
            return Err(EngineRefusal::BadSurname.into());
        }
        let is_taken = self.pupils(class).await?.iter().any(|other| is_same_name(&other.name, &name));
        if is_taken && !is_same_name(&old.name, &name) {
            return Err(EngineRefusal::PupilNameTaken { name }.into());
        }
        let pupil = Pupil { name, surname, ..old };
        self.store
            .write(vec![pupils::rename(&pupil), participants::rename_in_classes(id, &pupil.name)])
            .await?;
        for lesson in rooms::of_any_class_with(&self.store, id).await? {
            self.rooms
                .tell_if_there(&lesson, Command::RenamePupil { player: id, name: pupil.name.clone() })
                .await?;
        }
        self.card(&pupil).await
    }

    /// They get meanings in it where a list has them, and their family's sheet is in it if the pages are.
    pub async fn set_family_language(
        &self,
        class: &OwnClass,
        id: PlayerId,
        language: Option<Language>,
    ) -> Result<Card> {
        self.store
            .write(vec![
                enrolments::must_exist(&class.code, id),
                pupils::set_family_language(id, language.as_ref().map(Language::tag)),
            ])
            .await?;
        self.card(&self.pupil_of(class, id).await?).await
    }

    /// For tests in all their classes. One that they are sitting in a lesson takes it at once.
    pub async fn set_extra_time(&self, class: &OwnClass, id: PlayerId, percent: u8) -> Result<Card> {
        if percent > MAX_EXTRA_TIME {
            return Err(EngineRefusal::TooMuchExtraTime { limit: MAX_EXTRA_TIME }.into());
        }
        self.store
            .write(vec![enrolments::must_exist(&class.code, id), pupils::set_extra_time(id, percent)])
            .await?;
        for class in classes::of_pupil(&self.store, id).await? {
            let Some(lesson) = classes::lesson(&self.store, &class.code).await? else { continue };
            self.rooms
                .tell_if_there(&lesson, Command::AllowTime { player: id, extra_time: percent })
                .await?;
        }
        self.card(&self.pupil_of(class, id).await?).await
    }

    /// A new code and a new PIN. Their devices are signed out, in case somebody else has had the old card.
    pub async fn replace_card(&self, class: &OwnClass, id: PlayerId) -> Result<Card> {
        let pupil = Pupil { pin: ids::pin(), card: ids::card(), ..self.pupil_of(class, id).await? };
        self.store
            .write(vec![pupils::set_card(&pupil), pin_tries::delete(&id.to_string()), tokens::delete_of(id)])
            .await?;
        self.players.forget_tokens_of(id);
        self.card(&pupil).await
    }

    /// Deletes their work in this class, and the pupil too unless they are in another.
    pub async fn remove_pupil(&self, class: &OwnClass, id: PlayerId) -> Result<()> {
        self.pupil_of(class, id).await?;
        self.deletions.drop_from_class(&class.code, id).await?;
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
