//! Where a role comes from: owning the resource, a link's key, a grant, or being a pupil.

use parlour_games::{Mode, PlayerId, RoomCode};

use super::Access;
use crate::error::Result;
use crate::model::{Actor, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::tables::{class_homework, classes, homework, links, lists, rooms, scores};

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
        if actor.is_operator || (owner.is_some() && owner == actor.player) {
            return Ok(Role::Owner);
        }
        let given = links::roles(&self.store, resource, actor.key.as_deref(), actor.player, self.node.now()).await?;
        Ok(given.into_iter().fold(self.role_as_player(actor, resource).await?, Role::max))
    }

    /// `None` for a room whose maker has gone, and for the server.
    async fn owner_of(&self, resource: Resource<'_>) -> Result<Option<PlayerId>> {
        let store = &self.store;
        let (owner, unknown) = match resource {
            Resource::List(id) => (lists::owner(store, id).await?, EngineRefusal::UnknownList),
            Resource::Homework(id) => (homework::owner(store, id).await?, EngineRefusal::UnknownHomework),
            Resource::Class(code) => (classes::owner(store, code).await?, EngineRefusal::UnknownClass),
            Resource::Score(id) => (scores::owner(store, id).await?, EngineRefusal::UnknownScore),
            Resource::Room(code) => return rooms::owner(store, code).await,
            Resource::Server => return Ok(None),
        };
        Ok(Some(owner.ok_or(unknown)?))
    }

    async fn role_as_player(&self, actor: &Actor, resource: Resource<'_>) -> Result<Role> {
        let classes = match resource {
            Resource::List(_) | Resource::Score(_) | Resource::Server => return Ok(Role::Stranger),
            Resource::Class(code) => vec![code.to_owned()],
            Resource::Homework(id) => class_homework::classes_of(&self.store, id).await?,
            Resource::Room(code) => Vec::from_iter(self.cache.peek(code).await?.room().kind().class().cloned()),
        };
        let may_play = match actor.player {
            _ if classes.is_empty() => true,
            Some(player) => self.players.pupil(player).await?.is_some_and(|pupil| classes.contains(&pupil.class)),
            None => false,
        };
        Ok(if may_play { Role::Player } else { Role::Stranger })
    }
}
