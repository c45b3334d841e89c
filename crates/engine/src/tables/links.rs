//! The links that give roles. A resource has at most one for each role.

use parlour_games::{ClassCode, HomeworkId, Millis, PlayerId, RoomCode};
use serde::Deserialize;

use crate::error::Result;
use crate::model::{Link, Resource, Role};
use crate::store::{Sql, Store, sql};

/// The condition for a link that has not ended.
pub(super) const IS_LIVE: &str = "(links.expires_at IS NULL OR links.expires_at > $now)";

pub(crate) async fn find(store: &Store, resource: Resource<'_>, role: Role) -> Result<Option<Link>> {
    store
        .one(sql!("SELECT key, expires_at FROM links WHERE resource = $resource AND role = $role", resource, role))
        .await
}

/// The code of the class whose link for pupils has this key.
pub(crate) async fn class_with_key(store: &Store, key: &str) -> Result<Option<ClassCode>> {
    let text = "SELECT substr(resource, length('class:') + 1) FROM links WHERE key = $key AND role = $role";
    store.cell(sql!(text, key, role = Role::Visitor)).await
}

/// The roles that `key` gives, and those that `player` has been granted.
pub(crate) async fn roles(
    store: &Store,
    resource: Resource<'_>,
    key: Option<&str>,
    player: Option<PlayerId>,
    now: Millis,
) -> Result<Vec<Role>> {
    #[derive(Deserialize)]
    struct Row {
        role: Role,
    }
    let text = format!(
        "SELECT role FROM links WHERE resource = $resource AND key = $key AND {IS_LIVE}
        UNION ALL
        SELECT role FROM grants WHERE resource = $resource AND holder = $player
            AND (link IS NULL OR EXISTS (SELECT 1 FROM links WHERE key = link AND {IS_LIVE}))"
    );
    Ok(store
        .all::<Row>(sql!(text, resource, key, player, now))
        .await?
        .into_iter()
        .map(|row| row.role)
        .collect())
}

pub(crate) fn insert(resource: Resource, role: Role, link: &Link) -> Sql {
    let text = "INSERT INTO links (resource, role, key, expires_at) VALUES ($resource, $role, $key, $expires_at)";
    sql!(text, resource, role, key = &link.key, expires_at = link.expires_at)
}

/// The class's homework and rooms that have a private link.
pub(crate) async fn private_in_class(store: &Store, class: &ClassCode) -> Result<(Vec<HomeworkId>, Vec<RoomCode>)> {
    let homework = sql!("SELECT homework FROM class_homework WHERE class = $class", class);
    let rooms = sql!("SELECT code FROM rooms JOIN links ON resource = 'room:' || code WHERE class = $class", class);
    Ok((store.column(homework).await?, store.column(rooms).await?))
}

pub(crate) fn update(resource: Resource, role: Role, link: &Link) -> Sql {
    let text = "UPDATE links SET key = $key, expires_at = $expires_at WHERE resource = $resource AND role = $role";
    sql!(text, resource, role, key = &link.key, expires_at = link.expires_at)
}

/// Adds `time` to its end, or to `now` if it has ended.
pub(crate) fn extend(resource: Resource, role: Role, now: Millis, time: Millis) -> Sql {
    let text = "UPDATE links SET expires_at = CASE WHEN expires_at > $now THEN expires_at ELSE $now END + $time
        WHERE resource = $resource AND role = $role";
    sql!(text, resource, role, now, time)
}
