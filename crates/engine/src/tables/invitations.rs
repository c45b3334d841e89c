//! The invitations that nobody has accepted yet.

use parlour_games::{Millis, PlayerId};

use crate::error::Result;
use crate::model::{Invitation, Resource};
use crate::store::{Sql, Store, sql};

const SELECT: &str = r#"SELECT key, resource AS "to", role, name, expires_at FROM invitations WHERE expires_at > $now"#;

pub(crate) async fn find(store: &Store, key: &str, now: Millis) -> Result<Option<Invitation>> {
    store.one(sql!(format!("{SELECT} AND key = $key"), key, now)).await
}

pub(crate) async fn open(store: &Store, resource: Resource<'_>, now: Millis) -> Result<Vec<Invitation>> {
    store
        .all(sql!(format!("{SELECT} AND resource = $resource ORDER BY name, expires_at"), resource, now))
        .await
}

/// One to the server that is open for the same name and role keeps its key, and gets the new one's time.
pub(crate) fn insert_or_extend(invitation: &Invitation) -> Sql {
    let text = "INSERT INTO invitations (key, resource, role, name, expires_at)
        VALUES ($key, $resource, $role, $name, $expires_at)
        ON CONFLICT (role, name) WHERE resource = 'server' DO UPDATE SET expires_at = $expires_at";
    let Invitation { key, to, role, name, expires_at } = invitation;
    sql!(text, key, resource = to.resource(), role = *role, name, expires_at = *expires_at)
}

pub(crate) fn delete(resource: Resource, key: &str) -> Sql {
    sql!("DELETE FROM invitations WHERE resource = $resource AND key = $key", resource, key)
}

/// Any others in the name under which the holder was invited.
pub(crate) fn delete_spares(resource: Resource, holder: PlayerId) -> Sql {
    let text = "DELETE FROM invitations WHERE resource = $resource AND name <> ''
        AND name IN (SELECT name FROM grants WHERE resource = $resource AND holder = $holder)";
    sql!(text, resource, holder)
}

pub(crate) fn delete_all(resource: Resource) -> Sql {
    sql!("DELETE FROM invitations WHERE resource = $resource", resource)
}

pub(crate) fn delete_expired(now: Millis) -> Sql {
    sql!("DELETE FROM invitations WHERE expires_at <= $now", now)
}
