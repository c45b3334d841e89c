//! Who may do what: the one check of permission.

mod first_links;
mod roles;

pub(crate) use first_links::COVER_LASTS;
use std::sync::Arc;

use crate::error::{Result, unless_refused};
use crate::model::{Action, Actor, Resource, Role};
use crate::node::Node;
use crate::room_cache::RoomCache;
use crate::store::Store;

/// Decides who may do what.
pub struct Access {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cache: Arc<RoomCache>,
}

impl Access {
    /// The one check of permission. Returns the actor's role, or the refusal that suits the resource.
    pub async fn authorize(&self, actor: &Actor, action: Action, resource: Resource<'_>) -> Result<Role> {
        let role = self.role(actor, resource).await?;
        if role < action.least_role() {
            return Err(action.refusal(resource, role).into());
        }
        Ok(role)
    }

    /// For a page that shows a control only to those who can use it. A failure of the database stays an error.
    pub async fn may(&self, actor: &Actor, action: Action, resource: Resource<'_>) -> Result<bool> {
        Ok(unless_refused(self.authorize(actor, action, resource).await)?.is_some())
    }
}
