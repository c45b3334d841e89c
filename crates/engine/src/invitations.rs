//! The server's own people: its operators, and the teachers whom they invite.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour_games::{Millis, PlayerId};
use parlour_words::{Language, check_name};

use crate::access::Access;
use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Invitation, Resource, Role};
use crate::node::Node;
use crate::players::Players;
use crate::refusals::EngineRefusal;
use crate::school::classes::check_title;
use crate::store::Store;
use crate::tables::{classes, grants, invitations, players};

const OPEN_FOR: Millis = 14 * DAY;
const SERVER: Resource = Resource::Server;

/// Invites people, and takes that back.
pub struct Invitations {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
}

/// Somebody who has been invited, or has a class.
#[derive(Debug)]
pub struct Teacher {
    pub id: PlayerId,
    /// That of their invitation, or else the one that they last played under.
    pub name: Option<String>,
    /// `None` if nobody invited them.
    pub role: Option<Role>,
    /// Their names.
    pub classes: Vec<String>,
}

impl Invitations {
    async fn check_is_operator(&self, actor: &Actor) -> Result<()> {
        self.access.authorize(actor, Action::Manage, SERVER).await.map(drop)
    }

    pub async fn has_operator(&self) -> Result<bool> {
        Ok(grants::invited(&self.store, SERVER)
            .await?
            .iter()
            .any(|invited| invited.role == Role::Owner))
    }

    /// It is the same invitation until somebody accepts it.
    pub async fn invite_operator(&self, actor: &Actor) -> Result<Invitation> {
        self.invite(actor, Role::Owner, String::new()).await
    }

    /// Inviting the same name again gives the same invitation, with more time.
    pub async fn invite_teacher(&self, actor: &Actor, name: &str) -> Result<Invitation> {
        self.invite(actor, Role::Colleague, check_title(name)?).await
    }

    async fn invite(&self, actor: &Actor, role: Role, name: String) -> Result<Invitation> {
        self.check_is_operator(actor).await?;
        let now = self.node.now();
        let new = Invitation { key: ids::token(), role, name, expires_at: now + OPEN_FOR };
        self.store
            .write(vec![invitations::delete_expired(now), invitations::insert_or_extend(SERVER, &new)])
            .await?;
        let mut open = invitations::open(&self.store, SERVER, now).await?.into_iter();
        Ok(open
            .find(|stored| stored.role == role && stored.name == new.name)
            .ok_or(EngineRefusal::UnknownInvitation)?)
    }

    /// Those that nobody has accepted yet.
    pub async fn open(&self, actor: &Actor) -> Result<Vec<Invitation>> {
        self.check_is_operator(actor).await?;
        invitations::open(&self.store, SERVER, self.node.now()).await
    }

    pub async fn withdraw(&self, actor: &Actor, key: &str) -> Result<()> {
        self.check_is_operator(actor).await?;
        self.store.write(vec![invitations::delete(SERVER, key)]).await
    }

    pub async fn invitation(&self, key: &str) -> Result<Invitation> {
        let found = invitations::find(&self.store, SERVER, key, self.node.now()).await?;
        Ok(found.ok_or(EngineRefusal::UnknownInvitation)?)
    }

    /// Somebody who has its role already, such as the operator who tries the link, leaves it for whom it is meant.
    pub async fn accept(&self, actor: &Actor, key: &str) -> Result<Invitation> {
        let player = actor.require_player()?;
        self.players.check_is_no_pupil(player).await?;
        let invitation = self.invitation(key).await?;
        if self.access.role(actor, SERVER).await? >= invitation.role {
            return Ok(invitation);
        }
        let mut granting = vec![players::must_exist(player), grants::accept(SERVER, player, &invitation)];
        // So that the operator still knows her once the invitation has ended.
        if self.players.player(player).await?.name.is_none() {
            granting.extend(check_name(&invitation.name).ok().map(|name| players::rename(player, &name)));
        }
        if !self.store.write_if(invitations::delete(SERVER, key), granting).await? {
            return Err(EngineRefusal::UnknownInvitation.into());
        }
        self.players.forget_tokens_of(player);
        Ok(invitation)
    }

    /// In the order of their names.
    pub async fn teachers(&self, actor: &Actor) -> Result<Vec<Teacher>> {
        self.check_is_operator(actor).await?;
        let unnamed = |id| Teacher { id, name: None, role: None, classes: Vec::new() };
        let mut by_id = BTreeMap::new();
        for grants::Invited { holder, role, name } in grants::invited(&self.store, SERVER).await? {
            let name = Some(name).filter(|name| !name.is_empty());
            by_id.insert(holder, Teacher { name, role: Some(role), ..unnamed(holder) });
        }
        for class in classes::all(&self.store).await? {
            by_id.entry(class.owner).or_insert_with(|| unnamed(class.owner)).classes.push(class.name);
        }
        let mut teachers = Vec::from_iter(by_id.into_values());
        for teacher in teachers.iter_mut().filter(|teacher| teacher.name.is_none()) {
            teacher.name = players::find(&self.store, teacher.id).await?.and_then(|player| player.name);
        }
        Language::UNDETERMINED.sort(&mut teachers, |teacher| teacher.name.as_deref().unwrap_or_default());
        Ok(teachers)
    }

    /// They keep what they have made.
    pub async fn dismiss(&self, actor: &Actor, teacher: PlayerId) -> Result<()> {
        self.check_is_operator(actor).await?;
        if actor.player == Some(teacher) {
            return Err(EngineRefusal::CannotDismissSelf.into());
        }
        self.store.write(vec![grants::take_back(SERVER, teacher)]).await?;
        self.players.forget_tokens_of(teacher);
        Ok(())
    }

    /// For a teacher who has lost hers. The old one stops working, and her devices are signed out.
    pub async fn new_key(&self, actor: &Actor, teacher: PlayerId) -> Result<String> {
        self.check_is_operator(actor).await?;
        self.players.player(teacher).await?;
        self.players.replace_lost_key(teacher).await
    }
}
