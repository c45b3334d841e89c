//! The roles that players hold, each from a link or an invitation.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;

use super::links::IS_LIVE;
use crate::error::Result;
use crate::model::{Resource, Role};
use crate::refusals::EngineRefusal;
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
        "SELECT resource, holder, link FROM grants
        WHERE link IS NOT NULL AND NOT EXISTS (SELECT 1 FROM links WHERE key = link AND {IS_LIVE})"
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

#[derive(Deserialize)]
pub(crate) struct Invited {
    pub(crate) holder: PlayerId,
    pub(crate) role: Role,
    pub(crate) name: String,
}

/// Those who have accepted an invitation.
pub(crate) async fn invited(store: &Store, resource: Resource<'_>) -> Result<Vec<Invited>> {
    store
        .all(sql!(
            "SELECT holder, role, name FROM grants WHERE resource = $resource AND link IS NULL ORDER BY holder",
            resource
        ))
        .await
}

/// A precondition: the player has been invited, and that has not been taken back.
pub(crate) fn must_exist(resource: Resource, holder: PlayerId) -> Sql {
    sql!("SELECT 1 FROM grants WHERE resource = $resource AND holder = $holder AND link IS NULL", resource, holder)
        .locking(holder)
        .or_refuse(EngineRefusal::UnknownColleague)
}

/// A grant that lasts until it is taken back.
pub(crate) fn give(resource: Resource, holder: PlayerId, role: Role, name: &str) -> Sql {
    let text = "INSERT INTO grants (resource, holder, role, name) VALUES ($resource, $holder, $role, $name)
        ON CONFLICT (resource, holder) DO UPDATE SET role = $role, link = NULL";
    sql!(text, resource, holder, role, name)
}

pub(crate) fn take_back(resource: Resource, holder: PlayerId) -> Sql {
    sql!("DELETE FROM grants WHERE resource = $resource AND holder = $holder", resource, holder)
        .locking(holder)
        .deleting()
}

pub(crate) fn copy(from: Resource, into: Resource) -> Sql {
    let text = "INSERT INTO grants (resource, holder, role, name)
        SELECT CAST($into AS TEXT), holder, role, name FROM grants WHERE resource = $from AND link IS NULL";
    sql!(text, from, into)
}
