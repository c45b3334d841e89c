//! Pupils go from class to class, and from year to year. Their cards and what they know go with them.

use parlour_games::{Command, PlayerId};

use super::{Card, Classes, NewClass, OwnClass};
use crate::error::Result;
use crate::model::{Action, Actor, Class, Pupil, Resource};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{carried_homework, class_homework, class_languages, classes, enrolments, extensions, grants};

impl Classes {
    /// The one that they joined last comes first, and those that are archived come last.
    pub async fn classes_of_pupil(&self, pupil: PlayerId) -> Result<Vec<Class>> {
        classes::of_pupil(&self.store, pupil).await
    }

    /// Refuses a player who is in none of her classes, as it does one who does not exist.
    pub(super) async fn pupil_taught_by(&self, teacher: PlayerId, id: PlayerId) -> Result<Pupil> {
        if !enrolments::is_taught_by(&self.store, id, teacher).await? {
            return Err(EngineRefusal::UnknownPupil.into());
        }
        Ok(self.players.pupil(id).await?.ok_or(EngineRefusal::UnknownPupil)?)
    }

    /// The work that they have done stays with the class that set it.
    pub async fn move_pupil(&self, actor: &Actor, from: &OwnClass, id: PlayerId, to: &OwnClass) -> Result<Card> {
        let card = self.card(&self.pupil_of(from, id).await?).await?;
        if from.code == to.code {
            return Ok(card);
        }
        let (_, mut statements) = self.admit(to, &self.pupils(to).await?, &[], &[id]).await?;
        statements.extend([enrolments::must_exist(&from.code, id), enrolments::delete(&from.code, id)]);
        statements.extend(self.carry_homework(id, from, to).await?);
        self.store_pupils(actor, to, 1, statements).await?;
        if let Some(lesson) = self.lesson_on(from).await? {
            self.rooms.tell_if_there(&lesson, Command::Forget(id)).await?;
        }
        Ok(card)
    }

    /// The statements by which homework that both classes have stays the pupil's, with all the time that they had.
    async fn carry_homework(&self, id: PlayerId, from: &Class, to: &Class) -> Result<Vec<Sql>> {
        let rows = class_homework::of_pupil(&self.store, id, None).await?;
        let old_rows = rows.iter().filter(|row| row.set.class.as_ref() == Some(&from.code));
        let (zone, today) = (self.node.zone_of(Some(from)), self.node.today_in(from));
        let theirs = class_homework::of_class(&self.store, &to.code).await?;
        let mut statements = Vec::new();
        for old in old_rows.filter(|old| old.terms().must_do(&old.set, &zone) && old.terms().is_open(&old.set, today)) {
            let Some(new) = theirs.iter().find(|new| new.id == old.set.id) else { continue };
            let due = old.terms().due(&old.set);
            // Work that had no date must not become overdue by the move.
            if due.is_some() || new.due.is_none_or(|due| due > today) {
                statements.push(carried_homework::insert(&new.id, id));
            }
            if due > new.due && new.due.is_some() {
                statements.push(extensions::set(&new.id, id, due));
            }
        }
        Ok(statements)
    }

    /// Ends the class's year, or takes that back. Its markbook stays.
    pub async fn set_archived(&self, actor: &Actor, class: &OwnClass, is_archived: bool) -> Result<()> {
        self.access.authorize(actor, Action::Manage, Resource::Class(&class.code)).await?;
        self.store
            .write(vec![classes::set_archived(&class.code, is_archived.then(|| self.node.today_in(class)))])
            .await?;
        if is_archived { self.end_lesson(actor, class).await } else { Ok(()) }
    }

    /// Archives the class, and makes one with its teachers and these of its pupils.
    pub async fn start_next_year(
        &self,
        actor: &Actor,
        old: &OwnClass,
        name: &str,
        pupils: &[PlayerId],
    ) -> Result<OwnClass> {
        if let Some(code) = self.node.created_before(actor, "class").await? {
            return self.own_class(actor, &code).await;
        }
        self.access.authorize(actor, Action::Manage, Resource::Class(&old.code)).await?;
        let new = NewClass { name, timezone: old.timezone.as_deref(), existing: pupils, follows: Some(old) };
        let (class, _, mut statements) = self.draft_class(actor, new, &[]).await?;
        statements.extend([
            classes::must_exist(&old.code),
            classes::must_be_current(&old.code),
            classes::set_archived(&old.code, Some(self.node.today_in(old))),
            classes::set_follows(&class.code, &old.code),
            class_languages::copy(&old.code, &class.code),
            grants::copy(Resource::Class(&old.code), Resource::Class(&class.code)),
        ]);
        // It takes the old one's place, so it needs no room of its own.
        self.node.write_for(actor, None, statements).await?;
        self.end_lesson(actor, old).await?;
        Ok(class)
    }

    async fn end_lesson(&self, actor: &Actor, class: &Class) -> Result<()> {
        match self.lesson_on(class).await? {
            Some(lesson) => self.rooms.submit(actor, &lesson, Command::EndLesson).await.map(drop),
            None => Ok(()),
        }
    }
}
