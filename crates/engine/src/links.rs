//! Links that give a role, and taking back what they gave.

use std::sync::Arc;

use parlour_games::{ClassCode, Command};

use crate::access::{Access, COVER_LASTS};
use crate::error::Result;
use crate::ids;
use crate::model::{Action, Actor, Link, Resource, Role};
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::rooms::Rooms;
use crate::store::Store;
use crate::tables::{grants, links};

/// Shows, replaces and ends the links that give a role.
pub struct Links {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    pub(crate) rooms: Arc<Rooms>,
}

impl Links {
    /// The link that gives `role`, even if it has ended.
    pub async fn link(&self, actor: &Actor, resource: Resource<'_>, role: Role) -> Result<Link> {
        // A course's editor may change a list, and must not keep a key to it.
        let action = if matches!(resource, Resource::List(_)) {
            Action::Manage
        } else {
            Action::Change
        };
        self.access.authorize(actor, action, resource).await?;
        Ok(links::find(&self.store, resource, role).await?.ok_or(EngineRefusal::NoLink)?)
    }

    pub fn has_ended(&self, link: &Link) -> bool {
        link.expires_at.is_some_and(|time| time <= self.node.now())
    }

    /// Ends the link that gives `role`, with all that it gave, and makes another.
    pub async fn replace_link(&self, actor: &Actor, resource: Resource<'_>, role: Role) -> Result<Link> {
        // Of anything but a class, a colleague may be one who has only this link.
        let action = if matches!(resource, Resource::Class(_)) {
            Action::Change
        } else {
            Action::Manage
        };
        self.access.authorize(actor, action, resource).await?;
        let link = self.access.fresh_link(role);
        self.change_link(resource, role, &link).await?;
        Ok(link)
    }

    /// Adds a week to a class's cover, or gives it a week from now if it has ended.
    pub async fn extend_cover(&self, actor: &Actor, class: &ClassCode) -> Result<()> {
        let resource = Resource::Class(class);
        self.access.authorize(actor, Action::Change, resource).await?;
        self.store
            .execute(links::extend(resource, Role::Cover, self.node.now(), COVER_LASTS))
            .await?;
        Ok(())
    }

    /// Its key is replaced too, so that extending the cover cannot bring the old link back.
    pub async fn end_cover(&self, actor: &Actor, class: &ClassCode) -> Result<()> {
        let resource = Resource::Class(class);
        self.access.authorize(actor, Action::Change, resource).await?;
        self.change_link(resource, Role::Cover, &Link { key: ids::token(), expires_at: Some(self.node.now()) })
            .await
    }

    async fn change_link(&self, resource: Resource<'_>, role: Role, link: &Link) -> Result<()> {
        if !self.store.execute(links::update(resource, role, link)).await? {
            return Err(EngineRefusal::NoLink.into());
        }
        self.drop_ended_grants().await
    }

    /// A grant whose link has ended is refused already. This also dismisses its holder, which closes their sockets.
    pub(crate) async fn drop_ended_grants(&self) -> Result<()> {
        for grant in grants::ended(&self.store, self.node.now()).await? {
            if let Some(code) = grant.resource.strip_prefix("room:") {
                self.rooms.tell_if_there(&code.into(), Command::Dismiss(grant.holder)).await?;
            }
            self.store.execute(grants::delete(&grant)).await?;
        }
        Ok(())
    }
}
