//! Who may do what: an [`Actor`] has a [`Role`] in a [`Resource`], and each [`Action`] takes a role.

mod links;
mod roles;

use crate::engine::Engine;
use crate::error::Result;
use crate::model::{Action, Actor, Resource, Role};

impl Engine {
    /// The one check of permission. Returns the actor's role, or the refusal that suits the resource.
    pub async fn authorize(&self, actor: &Actor, action: Action, resource: Resource<'_>) -> Result<Role> {
        let role = self.role(actor, resource).await?;
        if role < action.least_role() {
            return Err(action.refusal(resource).into());
        }
        Ok(role)
    }
}
