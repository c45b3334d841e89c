//! A course: an ordered set of lists, with each class's place in it. Its editors can change its lists too.

use parlour_games::{ClassCode, CourseId, ListId, PlayerId};
use parlour_words::{Language, WordList};

use super::Library;
use super::lists::MAX_LISTS;
use crate::error::{Error, Result};
use crate::ids;
use crate::model::{Action, Actor, Addition, CourseHeading, Heading, Place, Resource, check_title};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::ownership::Owner;
use crate::tables::{classes, course_places, courses, sizes, units};

const MAX_COURSES: usize = 100;
const MAX_UNITS: usize = 200;

#[derive(Clone, Debug)]
pub struct Course {
    pub id: CourseId,
    pub name: String,
    pub units: Vec<Heading>,
    /// Of the reader's own classes.
    pub places: Vec<Place>,
}

/// What is left out stays as it is.
#[derive(Default)]
pub struct CourseChanges {
    pub name: Option<String>,
    /// All its units, in their new order.
    pub units: Option<Vec<ListId>>,
    /// `None` takes a class off the course.
    pub places: Vec<(ClassCode, Option<ListId>)>,
}

impl Library {
    pub async fn create_course(&self, actor: &Actor, name: &str, units: &[ListId]) -> Result<Course> {
        let id = CourseId(ids::link());
        self.store_course(actor, &id, name, self.arrange(actor, &id, &[], units).await?).await
    }

    /// Saves the lists and the course together, or neither.
    pub async fn create_course_of(&self, actor: &Actor, name: &str, lists: Vec<WordList>) -> Result<Course> {
        let (owner, id) = (actor.require_player()?, CourseId(ids::link()));
        if lists.len() > MAX_UNITS {
            return Err(EngineRefusal::TooManyUnits { limit: MAX_UNITS }.into());
        }
        if self.lists_of(owner).await?.len() + lists.len() > MAX_LISTS {
            return Err(EngineRefusal::TooManyLists { limit: MAX_LISTS }.into());
        }
        let mut statements = Vec::new();
        for (words, place) in lists.into_iter().zip(0..) {
            let (list, storing) = self.draft_list(owner, words)?;
            statements.extend(storing.into_iter().chain([units::put(&id, &list.id, place)]));
        }
        self.store_course(actor, &id, name, statements).await
    }

    async fn store_course(&self, actor: &Actor, id: &CourseId, name: &str, adding_units: Vec<Sql>) -> Result<Course> {
        if let Some(id) = self.node.created_before(actor, "course").await? {
            return self.course(actor, &id).await;
        }
        self.node.check_may_add(actor, Addition::Published)?;
        let owner = actor.require_player()?;
        let mut statements = vec![courses::insert(id, owner, &check_title(name)?)];
        statements.extend(adding_units);
        statements.extend(self.node.note_creation(actor, "course", id));
        let has_room = sizes::has_fewer_than(MAX_COURSES, "courses", "owner", owner);
        if !self.node.write_for(actor, Some(has_room), statements).await? {
            return Err(EngineRefusal::TooManyCourses { limit: MAX_COURSES }.into());
        }
        self.course(actor, id).await
    }

    /// For its editors.
    pub async fn course(&self, actor: &Actor, id: &CourseId) -> Result<Course> {
        self.access.authorize(actor, Action::Change, Resource::Course(id)).await?;
        Ok(Course {
            id: id.clone(),
            name: courses::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownCourse)?.name,
            units: units::of_course(&self.store, id).await?,
            places: course_places::of_course(&self.store, id, actor.player.unwrap_or_default()).await?,
        })
    }

    /// All that she edits, in alphabetical order.
    pub async fn courses_of(&self, editor: PlayerId) -> Result<Vec<CourseHeading>> {
        let mut courses = courses::edited_by(&self.store, editor).await?;
        Language::UNDETERMINED.sort(&mut courses, |course| &course.name);
        Ok(courses)
    }

    /// Her own, the newest first, and then her colleagues' in the courses that she edits.
    pub async fn lists_at_hand(&self, editor: PlayerId) -> Result<Vec<Heading>> {
        Ok([self.lists_of(editor).await?, units::shared_with(&self.store, editor).await?].concat())
    }

    pub async fn change_course(&self, actor: &Actor, id: &CourseId, changes: CourseChanges) -> Result<Course> {
        let old = Vec::from_iter(self.course(actor, id).await?.units.into_iter().map(|unit| unit.id));
        let mut statements = vec![courses::must_exist(id)];
        if let Some(name) = &changes.name {
            statements.push(courses::rename(id, &check_title(name)?));
        }
        if let Some(new) = &changes.units {
            statements.extend(self.arrange(actor, id, &old, new).await?);
        }
        for (class, unit) in &changes.places {
            self.access.authorize(actor, Action::Change, Resource::Class(class)).await?;
            if unit.as_ref().is_some_and(|unit| !changes.units.as_ref().unwrap_or(&old).contains(unit)) {
                return Err(EngineRefusal::NotAUnit.into());
            }
            statements.extend([classes::must_exist(class), course_places::set(id, class, unit.as_ref())]);
        }
        self.node.check_may_add(actor, Addition::Step)?;
        self.node.write_for(actor, None, statements).await?;
        self.course(actor, id).await
    }

    /// The statements that turn the `old` units into the `new`. Only its maker can add a list, since the course's
    /// editors can then change it.
    async fn arrange(&self, actor: &Actor, id: &CourseId, old: &[ListId], new: &[ListId]) -> Result<Vec<Sql>> {
        if new.len() > MAX_UNITS {
            return Err(EngineRefusal::TooManyUnits { limit: MAX_UNITS }.into());
        }
        for list in new.iter().filter(|list| !old.contains(list)) {
            let outcome = self.access.authorize(actor, Action::Manage, Resource::List(list)).await;
            outcome.map_err(|error| {
                if error.is(EngineRefusal::WrongEditKey) {
                    Error::from(EngineRefusal::NotOwnUnit)
                } else {
                    error
                }
            })?;
        }
        let removals = old.iter().filter(|list| !new.contains(list)).map(|list| units::delete(id, list));
        Ok(removals
            .chain(new.iter().zip(0..).map(|(list, place)| units::put(id, list, place)))
            .collect())
    }

    /// Its lists stay.
    pub async fn delete_course(&self, actor: &Actor, id: &CourseId) -> Result<()> {
        self.access.authorize(actor, Action::Manage, Resource::Course(id)).await?;
        self.store.write(Owner::Course { id }.deletion()).await
    }
}
