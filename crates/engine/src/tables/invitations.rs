//! The invitations that nobody has accepted yet.

use parlour_games::Millis;

use crate::error::Result;
use crate::model::{Invitation, Resource};
use crate::store::{Sql, Store, sql};

const SELECT: &str =
    "SELECT key, role, name, expires_at FROM invitations WHERE resource = $resource AND expires_at > $now";

pub(crate) async fn find(store: &Store, resource: Resource<'_>, key: &str, now: Millis) -> Result<Option<Invitation>> {
    store.one(sql!(format!("{SELECT} AND key = $key"), resource, key, now)).await
}

pub(crate) async fn open(store: &Store, resource: Resource<'_>, now: Millis) -> Result<Vec<Invitation>> {
    store.all(sql!(format!("{SELECT} ORDER BY name"), resource, now)).await
}

/// One that is open for the same name and role keeps its key, and gets the new one's time.
pub(crate) fn insert_or_extend(resource: Resource, invitation: &Invitation) -> Sql {
    let text = "INSERT INTO invitations (key, resource, role, name, expires_at)
        VALUES ($key, $resource, $role, $name, $expires_at)
        ON CONFLICT (resource, role, name) DO UPDATE SET expires_at = $expires_at";
    let Invitation { key, role, name, expires_at } = invitation;
    sql!(text, key, resource, role = *role, name, expires_at = *expires_at)
}

pub(crate) fn delete(resource: Resource, key: &str) -> Sql {
    sql!("DELETE FROM invitations WHERE resource = $resource AND key = $key", resource, key)
}

pub(crate) fn delete_expired(now: Millis) -> Sql {
    sql!("DELETE FROM invitations WHERE expires_at <= $now", now)
}
