//! The operator's routes, and invitations.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use parlour_engine::{Role, Shared, Storage};
use parlour_games::{Millis, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::colleagues::{self, OpenInvitation};
use super::keys::NewKey;
use crate::http::{Caller, Result, backup_download, removable_in};

#[derive(Serialize, ToSchema)]
pub(super) struct ServerState {
    teachers: Vec<ServersTeacher>,
    /// Those that nobody has accepted yet.
    invitations: Vec<OpenInvitation>,
    storage: Storage,
    /// In bytes.
    max_storage: Option<u64>,
    /// When the newest daily or downloaded backup was made, in milliseconds since 1970.
    #[schema(value_type = Option<i64>)]
    backed_up_at: Option<Millis>,
    /// Why the last backup failed, if it did.
    backup_failure: Option<String>,
}

/// Somebody who has been invited, or has a class.
#[derive(Serialize, ToSchema)]
struct ServersTeacher {
    #[schema(value_type = i64)]
    id: PlayerId,
    name: Option<String>,
    invited: bool,
    operator: bool,
    /// Their names.
    classes: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Invitee {
    #[schema(example = "Ms Okafor", min_length = 1, max_length = 60)]
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct RemovalRequest {
    /// To any page of a list, a homework, a room, a class, a pupil or some results, or `/players/{id}`.
    link: String,
}

/// The server's teachers, storage and backups
///
/// For an operator.
#[utoipa::path(
    get, path = "/server", tag = "Operator", operation_id = "read_server",
    security(("token" = [])),
    responses((status = 200, description = "How it stands", body = ServerState))
)]
pub(super) async fn read(caller: Caller) -> Result<Json<ServerState>> {
    let (engine, actor) = (caller.engine(), &caller.known_actor()?);
    let backups = engine.backups.state(actor).await?;
    let teachers = engine.invitations.teachers(actor).await?.into_iter().map(|teacher| ServersTeacher {
        id: teacher.id,
        name: teacher.name,
        invited: teacher.role.is_some(),
        operator: teacher.role == Some(Role::Owner),
        classes: teacher.classes,
    });
    Ok(Json(ServerState {
        teachers: teachers.collect(),
        invitations: engine
            .invitations
            .open(actor, &Shared::Server)
            .await?
            .into_iter()
            .map(Into::into)
            .collect(),
        storage: engine.storage(actor).await?,
        max_storage: engine.node.max_storage(),
        backed_up_at: backups.kept.first().map(|backup| backup.made_at),
        backup_failure: backups.failure,
    }))
}

/// Invite a teacher
///
/// For an operator.
#[utoipa::path(
    post, path = "/server/invitations", tag = "Operator", operation_id = "invite_teacher",
    security(("token" = [])), request_body = Invitee,
    responses((status = 201, description = "It works once, within two weeks", body = OpenInvitation))
)]
pub(super) async fn invite(caller: Caller, Body(body): Body<Invitee>) -> Result<(StatusCode, Json<OpenInvitation>)> {
    let invitation = caller.engine().invitations.invite_teacher(&caller.known_actor()?, &body.name).await?;
    Ok((StatusCode::CREATED, Json(invitation.into())))
}

/// Withdraw an invitation that nobody has accepted
///
/// For an operator.
#[utoipa::path(
    delete, path = "/server/invitations/{key}", tag = "Operator", operation_id = "withdraw_invitation",
    security(("token" = [])), params(("key" = String, Path)),
    responses((status = 204, description = "Withdrawn"))
)]
pub(super) async fn withdraw(caller: Caller, Path(key): Path<String>) -> Result<StatusCode> {
    colleagues::withdraw(caller, Shared::Server, &key).await
}

/// Take back a teacher's invitation. She keeps what she has made
///
/// For an operator.
#[utoipa::path(
    delete, path = "/server/teachers/{id}", tag = "Operator", operation_id = "dismiss_teacher",
    security(("token" = [])), params(("id" = i64, Path)),
    responses((status = 204, description = "Taken back"))
)]
pub(super) async fn dismiss(caller: Caller, Path(id): Path<PlayerId>) -> Result<StatusCode> {
    caller.engine().invitations.dismiss(&caller.known_actor()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Give a teacher a new key, in place of her old one
///
/// For an operator. The teacher's devices are signed out.
#[utoipa::path(
    post, path = "/server/teachers/{id}/key", tag = "Operator", operation_id = "replace_teachers_key",
    security(("token" = [])), params(("id" = i64, Path)),
    responses((status = 201, description = "Shown only this once", body = NewKey))
)]
pub(super) async fn give_key(caller: Caller, Path(id): Path<PlayerId>) -> Result<(StatusCode, Json<NewKey>)> {
    let key = caller.engine().invitations.new_key(&caller.known_actor()?, id).await?;
    Ok((StatusCode::CREATED, Json(NewKey { key })))
}

/// Remove anybody's thing, by a link to it
///
/// For an operator.
#[utoipa::path(
    post, path = "/server/removals", tag = "Operator", operation_id = "remove_by_link",
    security(("token" = [])), request_body = RemovalRequest,
    responses((status = 204, description = "Removed, with all that belongs to it"))
)]
pub(super) async fn remove(caller: Caller, Body(body): Body<RemovalRequest>) -> Result<StatusCode> {
    caller.engine().remove(&caller.known_actor()?, &removable_in(&body.link)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a backup, and download it
///
/// For an operator.
#[utoipa::path(
    post, path = "/server/backups", tag = "Operator", operation_id = "download_backup",
    security(("token" = [])),
    responses((status = 200, description = "An SQLite file", content_type = "application/vnd.sqlite3"))
)]
pub(super) async fn back_up(caller: Caller) -> Result<Response> {
    caller.require_player()?;
    backup_download(&caller).await
}
