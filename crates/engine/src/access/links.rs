//! Links that give a role, and taking back what they gave.

use parlour_games::{Command, Millis};

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::model::{Action, Actor, Link, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::{grants, links};

const COVER_LASTS: Millis = 7 * DAY;

impl Engine {
    fn fresh_link(&self, role: Role) -> Link {
        // A class's link is printed, and opens nothing without a PIN.
        let key = if role == Role::Visitor { ids::link() } else { ids::token() };
        Link { key, expires_at: (role == Role::Cover).then(|| self.now() + COVER_LASTS) }
    }

    /// The statement that gives a new resource its link for `role`.
    pub(crate) fn first_link(&self, resource: Resource, role: Role) -> Sql {
        links::insert(resource, role, &self.fresh_link(role))
    }

    /// The link that gives `role`, even if it has ended.
    pub async fn link(&self, actor: &Actor, resource: Resource<'_>, role: Role) -> Result<Link> {
        self.authorize(actor, Action::Change, resource).await?;
        Ok(links::find(&self.store, resource, role).await?.ok_or(EngineRefusal::NoLink)?)
    }

    pub fn has_ended(&self, link: &Link) -> bool {
        link.expires_at.is_some_and(|time| time <= self.now())
    }

    /// Ends the link that gives `role`, with all that it gave, and makes another.
    pub async fn replace_link(&self, actor: &Actor, resource: Resource<'_>, role: Role) -> Result<Link> {
        self.authorize(actor, Action::Manage, resource).await?;
        let link = self.fresh_link(role);
        self.change_link(resource, role, &link).await?;
        Ok(link)
    }

    /// Adds a week to a class's cover, or gives it a week from now if it has ended.
    pub async fn extend_cover(&self, actor: &Actor, class: &str) -> Result<()> {
        let resource = Resource::Class(class);
        self.authorize(actor, Action::Manage, resource).await?;
        self.store.execute(links::extend(resource, Role::Cover, self.now(), COVER_LASTS)).await?;
        Ok(())
    }

    /// Its key is replaced too, so that extending the cover cannot bring the old link back.
    pub async fn end_cover(&self, actor: &Actor, class: &str) -> Result<()> {
        let resource = Resource::Class(class);
        self.authorize(actor, Action::Manage, resource).await?;
        self.change_link(resource, Role::Cover, &Link { key: ids::token(), expires_at: Some(self.now()) })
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
        for grant in grants::ended(&self.store, self.now()).await? {
            if let Some(code) = grant.resource.strip_prefix("room:") {
                match self.tell_room(code, Command::Dismiss(grant.holder)).await {
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            self.store.execute(grants::delete(&grant)).await?;
        }
        Ok(())
    }
}
