//! Invitations: each makes one person an operator, a teacher on the server or of a class, or an editor of a course.

mod colleagues;
mod server;

use std::sync::Arc;

pub use colleagues::Colleague;
use parlour_games::Millis;
use parlour_words::check_name;
pub use server::Teacher;

use crate::access::Access;
use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Addition, Invitation, Role, Shared, check_optional_title};
use crate::node::Node;
use crate::players::Players;
use crate::refusals::EngineRefusal;
use crate::rooms::Rooms;
use crate::store::Store;
use crate::tables::{classes, courses, grants, invitations, players};

const OPEN_FOR: Millis = 14 * DAY;
/// Of a class or a course, with the invitations that are open.
const MAX_COLLEAGUES: usize = 50;

/// Invites people, and takes that back.
pub struct Invitations {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
    pub(crate) rooms: Arc<Rooms>,
}

impl Invitations {
    /// To a class or a course. `name` says whom it is for, and may be empty.
    pub async fn invite_colleague(&self, actor: &Actor, to: Shared, name: &str) -> Result<Invitation> {
        let open = self.open(actor, &to).await?;
        if open.len() + grants::invited(&self.store, to.resource()).await?.len() >= MAX_COLLEAGUES {
            return Err(EngineRefusal::TooManyColleagues { limit: MAX_COLLEAGUES }.into());
        }
        self.node.check_may_add(actor, Addition::New)?;
        self.invite(actor, to, Role::Colleague, check_optional_title(name)?.unwrap_or_default())
            .await
    }

    async fn invite(&self, actor: &Actor, to: Shared, role: Role, name: String) -> Result<Invitation> {
        self.access.authorize(actor, Action::Manage, to.resource()).await?;
        let now = self.node.now();
        let new = Invitation { key: ids::token(), to, role, name, expires_at: now + OPEN_FOR };
        self.store
            .write(vec![invitations::delete_expired(now), invitations::insert_or_extend(&new)])
            .await?;
        if new.to != Shared::Server {
            return Ok(new);
        }
        let mut open = invitations::open(&self.store, new.to.resource(), now).await?.into_iter();
        Ok(open
            .find(|stored| stored.role == role && stored.name == new.name)
            .ok_or(EngineRefusal::UnknownInvitation)?)
    }

    /// Those that nobody has accepted yet.
    pub async fn open(&self, actor: &Actor, to: &Shared) -> Result<Vec<Invitation>> {
        self.access.authorize(actor, Action::Manage, to.resource()).await?;
        invitations::open(&self.store, to.resource(), self.node.now()).await
    }

    pub async fn withdraw(&self, actor: &Actor, to: &Shared, key: &str) -> Result<()> {
        self.access.authorize(actor, Action::Manage, to.resource()).await?;
        self.store.write(vec![invitations::delete(to.resource(), key)]).await
    }

    pub async fn invitation(&self, key: &str) -> Result<Invitation> {
        Ok(invitations::find(&self.store, key, self.node.now())
            .await?
            .ok_or(EngineRefusal::UnknownInvitation)?)
    }

    /// The name of the class or the course that it is to.
    pub async fn subject_of(&self, invitation: &Invitation) -> Result<Option<String>> {
        Ok(match &invitation.to {
            Shared::Server => None,
            Shared::Class(code) => classes::find(&self.store, code).await?.map(|class| class.name),
            Shared::Course(id) => courses::find(&self.store, id).await?.map(|course| course.name),
        })
    }

    /// Somebody who has its role already, such as the sender who tries the link, leaves it for whom it is meant.
    pub async fn accept(&self, actor: &Actor, key: &str) -> Result<Invitation> {
        let player = actor.require_player()?;
        self.players.check_is_no_pupil(player).await?;
        let invitation = self.invitation(key).await?;
        let resource = invitation.to.resource();
        if self.access.role(actor, resource).await? >= invitation.role {
            return Ok(invitation);
        }
        let mut granting =
            vec![players::must_exist(player), grants::give(resource, player, invitation.role, &invitation.name)];
        granting.extend(match &invitation.to {
            Shared::Server => None,
            Shared::Class(code) => Some(classes::must_exist(code)),
            Shared::Course(id) => Some(courses::must_exist(id)),
        });
        // So that she is still known by it once the invitation has ended.
        if self.players.player(player).await?.name.is_none() {
            granting.extend(check_name(&invitation.name).ok().map(|name| players::rename(player, &name)));
        }
        if !self.store.write_if(invitations::delete(resource, key), granting).await? {
            return Err(EngineRefusal::UnknownInvitation.into());
        }
        self.players.forget_tokens_of(player);
        Ok(invitation)
    }
}
