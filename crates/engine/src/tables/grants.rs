//! The roles that players hold, each with the key of the link that gave it.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;

use super::links::IS_LIVE;
use crate::error::Result;
use crate::model::{Resource, Role};
use crate::store::{Sql, Store, sql};

#[derive(Deserialize)]
pub(crate) struct Grant {
    pub(crate) resource: String,
    pub(crate) holder: PlayerId,
    link: String,
}

/// The grants whose link has been replaced, or has run out.
pub(crate) async fn ended(store: &Store, now: Millis) -> Result<Vec<Grant>> {
    let text = format!(
        "SELECT resource, holder, link FROM grants WHERE NOT EXISTS (SELECT 1 FROM links WHERE key = link AND {IS_LIVE})"
    );
    store.all(sql!(text, now)).await
}

pub(crate) fn insert_or_replace(resource: Resource, holder: PlayerId, role: Role, link: &str) -> Sql {
    let text = "INSERT INTO grants (resource, holder, role, link) VALUES ($resource, $holder, $role, $link)
        ON CONFLICT (resource, holder) DO UPDATE SET role = $role, link = $link";
    sql!(text, resource, holder, role, link)
}

/// Does nothing if another link has given it anew.
pub(crate) fn delete(grant: &Grant) -> Sql {
    let text = "DELETE FROM grants WHERE resource = $resource AND holder = $holder AND link = $link";
    sql!(text, resource = &grant.resource, holder = grant.holder, link = &grant.link)
}
