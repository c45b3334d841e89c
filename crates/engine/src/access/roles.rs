//! Where a role comes from: owning the resource, a link's key, a grant, or being a pupil or a teacher of its class.

use parlour_games::{ClassCode, HomeworkId, Mode, PlayerId, RoomCode};

use super::Access;
use crate::error::Result;
use crate::model::{Action, Actor, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::tables::{
    class_homework, classes, courses, enrolments, homework, links, lists, rooms, scores, tests, units,
};

fn unknown(resource: Resource) -> EngineRefusal {
    match resource {
        Resource::List(_) => EngineRefusal::UnknownList,
        Resource::Homework(_) => EngineRefusal::UnknownHomework,
        Resource::Class(_) => EngineRefusal::UnknownClass,
        Resource::Course(_) => EngineRefusal::UnknownCourse,
        Resource::Score(_) => EngineRefusal::UnknownScore,
        Resource::Room(_) | Resource::Server => EngineRefusal::UnknownRoom,
    }
}

impl Access {
    /// Refuses a resource that does not exist.
    pub(crate) async fn role(&self, actor: &Actor, resource: Resource<'_>) -> Result<Role> {
        if let Resource::Room(code) = resource
            && let Some(role) = self.role_by_seat(actor, code).await?
        {
            return Ok(role);
        }
        // Boxed, so that a move does not carry its state.
        Box::pin(self.stored_role(actor, resource)).await
    }

    /// The role that the room itself knows of, so that a move reads no table.
    async fn role_by_seat(&self, actor: &Actor, code: &RoomCode) -> Result<Option<Role>> {
        let overview = self.cache.peek(code).await?;
        let room = overview.room();
        let is_host = actor.player.is_some_and(|player| room.is_host(player));
        let is_seated = || actor.player.is_some_and(|player| room.seat_of(player).is_some());
        Ok(match room.kind().mode() {
            Mode::Solo | Mode::Party if is_host => Some(Role::Owner),
            // Nobody else may learn even that it exists.
            Mode::Solo => return Err(EngineRefusal::UnknownRoom.into()),
            Mode::Party => Some(Role::Player),
            Mode::Class => (actor.key.is_none() && is_seated()).then_some(Role::Player),
        })
    }

    async fn stored_role(&self, actor: &Actor, resource: Resource<'_>) -> Result<Role> {
        let owner = self.owner_of(resource).await?;
        let classes = match resource {
            Resource::Class(code) => vec![code.to_owned()],
            Resource::Homework(id) => class_homework::classes_of(&self.store, id).await?,
            Resource::Room(code) => Vec::from_iter(self.cache.peek(code).await?.room().kind().class().cloned()),
            _ => Vec::new(),
        };
        if !classes.is_empty() && !matches!(resource, Resource::Class(_)) && !self.has_any_left(&classes).await? {
            return Err(unknown(resource).into());
        }
        // A class's homework is its teachers', so whoever set it loses it with the class.
        let follows_classes = matches!(resource, Resource::Homework(_)) && !classes.is_empty();
        if actor.is_operator || (owner.is_some() && owner == actor.player && !follows_classes) {
            return Ok(Role::Owner);
        }
        let mut roles =
            links::roles(&self.store, resource, actor.key.as_deref(), actor.player, self.node.now()).await?;
        roles.push(self.role_as_player(actor, resource, &classes).await?);
        if let Some(player) = actor.player {
            roles.push(self.role_as_colleague(player, resource, &classes).await?);
        }
        if let Resource::Homework(id) = resource
            && classes.is_empty()
            && let Some(lesson) = tests::lesson(&self.store, id).await?
        {
            // Whoever hosts a lesson of guests marks its tests.
            roles
                .extend(links::roles(&self.store, Resource::Room(&lesson), None, actor.player, self.node.now()).await?);
        }
        Ok(roles.into_iter().fold(Role::Stranger, Role::max))
    }

    /// A class's lessons and homework go from view with it, before they are deleted.
    async fn has_any_left(&self, codes: &[ClassCode]) -> Result<bool> {
        for code in codes {
            if classes::owner(&self.store, code).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The role that comes with teaching the resource's classes, or with editing a course that has it.
    async fn role_as_colleague(&self, player: PlayerId, resource: Resource<'_>, classes: &[ClassCode]) -> Result<Role> {
        let is_colleague = match resource {
            Resource::Homework(id) => {
                return Ok(match class_homework::taught_by(&self.store, id, player).await?.len() {
                    0 => Role::Stranger,
                    count if count == classes.len() => Role::Owner,
                    _ => Role::Cover,
                });
            }
            Resource::List(id) => units::is_edited_by(&self.store, id, player).await?,
            Resource::Room(code) => rooms::is_taught_by(&self.store, code, player).await?,
            _ => false,
        };
        Ok(if is_colleague { Role::Colleague } else { Role::Stranger })
    }

    /// The homework's classes whose pupils the actor may see: those that she teaches, or by its link all.
    pub(crate) async fn classes_in_view(&self, actor: &Actor, id: &HomeworkId) -> Result<(Role, Vec<ClassCode>)> {
        let role = self.authorize(actor, Action::Teach, Resource::Homework(id)).await?;
        let classes = match actor.player.filter(|_| role == Role::Cover) {
            Some(teacher) => class_homework::taught_by(&self.store, id, teacher).await?,
            None => class_homework::classes_of(&self.store, id).await?,
        };
        Ok((role, classes))
    }

    /// `None` for a room whose maker has gone, and for the server.
    pub(crate) async fn owner_of(&self, resource: Resource<'_>) -> Result<Option<PlayerId>> {
        let store = &self.store;
        let owner = match resource {
            Resource::List(id) => lists::owner(store, id).await?,
            Resource::Homework(id) => homework::owner(store, id).await?,
            Resource::Class(code) => classes::owner(store, code).await?,
            Resource::Course(id) => courses::owner(store, id).await?,
            Resource::Score(id) => scores::owner(store, id).await?,
            Resource::Room(code) => return rooms::owner(store, code).await,
            Resource::Server => return Ok(None),
        };
        Ok(Some(owner.ok_or(unknown(resource))?))
    }

    async fn role_as_player(&self, actor: &Actor, resource: Resource<'_>, classes: &[ClassCode]) -> Result<Role> {
        let may_play = match actor.player {
            _ if !matches!(resource, Resource::Class(_) | Resource::Homework(_) | Resource::Room(_)) => false,
            _ if classes.is_empty() => true,
            Some(player) => enrolments::classes_of(&self.store, player).await?.iter().any(|own| classes.contains(own)),
            None => false,
        };
        Ok(if may_play { Role::Player } else { Role::Stranger })
    }
}
