//! Who else teaches a class or edits a course.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use parlour_engine::{Action, Invitation, Role, Shared};
use parlour_games::{ClassCode, CourseId, Millis, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use crate::http::{Caller, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct Colleagues {
    /// All who have access. The owner comes first.
    teachers: Vec<Colleague>,
    /// Those that nobody has accepted yet. Empty for all but the owner.
    invitations: Vec<OpenInvitation>,
}

#[derive(Serialize, ToSchema)]
struct Colleague {
    #[schema(value_type = i64)]
    id: PlayerId,
    name: Option<String>,
    owner: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct OpenInvitation {
    /// One person accepts it, with `POST /invitations/{key}` or on the page `/invitations/{key}`.
    key: String,
    name: String,
    /// Whether it makes an operator.
    operator: bool,
    /// The code of the class that it is to, if it is to one.
    #[schema(value_type = Option<String>)]
    class: Option<ClassCode>,
    #[schema(value_type = Option<String>)]
    course: Option<CourseId>,
    /// In milliseconds since 1970.
    #[schema(value_type = i64)]
    expires_at: Millis,
}

impl From<Invitation> for OpenInvitation {
    fn from(Invitation { key, to, role, name, expires_at }: Invitation) -> Self {
        let (class, course) = match to {
            Shared::Server => (None, None),
            Shared::Class(code) => (Some(code), None),
            Shared::Course(id) => (None, Some(id)),
        };
        Self { key, name, operator: role == Role::Owner, class, course, expires_at }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct InvitedColleague {
    /// Whom it is for.
    #[serde(default)]
    #[schema(example = "Mr Okafor", max_length = 60)]
    name: String,
}

impl Colleagues {
    pub(super) async fn of(caller: &Caller, shared: &Shared) -> Result<Self> {
        let (invitations, actor) = (&caller.engine().invitations, &caller.actor());
        let is_owner = caller.may(Action::Manage, shared.resource()).await?;
        let open = if is_owner { invitations.open(actor, shared).await? } else { Vec::new() };
        let teachers = invitations.colleagues(actor, shared).await?.into_iter();
        Ok(Self {
            teachers: teachers
                .map(|one| Colleague { id: one.id, name: one.name, owner: one.is_owner })
                .collect(),
            invitations: open.into_iter().map(Into::into).collect(),
        })
    }
}

type Created = Result<(StatusCode, Json<OpenInvitation>)>;

async fn invite(caller: Caller, to: Shared, body: InvitedColleague) -> Created {
    let invitation = caller
        .engine()
        .invitations
        .invite_colleague(&caller.known_actor()?, to, &body.name)
        .await?;
    Ok((StatusCode::CREATED, Json(invitation.into())))
}

pub(super) async fn withdraw(caller: Caller, to: Shared, key: &str) -> Result<StatusCode> {
    caller.engine().invitations.withdraw(&caller.known_actor()?, &to, key).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn end_access(caller: Caller, to: Shared, colleague: PlayerId) -> Result<StatusCode> {
    caller.engine().invitations.end_access(&caller.known_actor()?, &to, colleague).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Accept an invitation
///
/// For any player but a pupil of a class. `key` is the end of the invitation's link.
#[utoipa::path(
    post, path = "/invitations/{key}", tag = "Players", operation_id = "accept_invitation",
    security(("token" = [])), params(("key" = String, Path)),
    responses((status = 200, description = "What it was", body = OpenInvitation))
)]
pub(super) async fn accept(caller: Caller, Path(key): Path<String>) -> Result<Json<OpenInvitation>> {
    Ok(Json(caller.engine().invitations.accept(&caller.known_actor()?, &key).await?.into()))
}

/// Invite a colleague to teach a class with you
///
/// For the class's owner.
#[utoipa::path(
    post, path = "/classes/{code}/invitations", tag = "Classes", operation_id = "invite_to_class",
    params(("code" = String, Path)), request_body = InvitedColleague, security(("token" = [])),
    responses((status = 201, description = "It works once, within two weeks", body = OpenInvitation))
)]
pub(super) async fn invite_to_class(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Body(body): Body<InvitedColleague>,
) -> Created {
    invite(caller, Shared::Class(code), body).await
}

/// Withdraw an invitation to a class
///
/// For the class's owner.
#[utoipa::path(
    delete, path = "/classes/{code}/invitations/{key}", tag = "Classes", operation_id = "withdraw_from_class",
    params(("code" = String, Path), ("key" = String, Path)), security(("token" = [])),
    responses((status = 204, description = "Withdrawn"))
)]
pub(super) async fn withdraw_from_class(
    caller: Caller,
    Path((code, key)): Path<(ClassCode, String)>,
) -> Result<StatusCode> {
    withdraw(caller, Shared::Class(code), &key).await
}

/// End a colleague's access to a class, or your own
///
/// For the class's owner, or that teacher. The class's cover ends too, and its homework's `report_key`s are replaced.
#[utoipa::path(
    delete, path = "/classes/{code}/teachers/{id}", tag = "Classes", operation_id = "end_access_to_class",
    params(("code" = String, Path), ("id" = i64, Path)), security(("token" = [])),
    responses((status = 204, description = "Ended"))
)]
pub(super) async fn end_in_class(caller: Caller, Path((code, id)): Path<(ClassCode, PlayerId)>) -> Result<StatusCode> {
    end_access(caller, Shared::Class(code), id).await
}

/// Invite a colleague to edit a course and its lists
///
/// For the course's owner.
#[utoipa::path(
    post, path = "/courses/{id}/invitations", tag = "Courses", operation_id = "invite_to_course",
    params(("id" = String, Path)), request_body = InvitedColleague, security(("token" = [])),
    responses((status = 201, description = "It works once, within two weeks", body = OpenInvitation))
)]
pub(super) async fn invite_to_course(
    caller: Caller,
    Path(id): Path<CourseId>,
    Body(body): Body<InvitedColleague>,
) -> Created {
    invite(caller, Shared::Course(id), body).await
}

/// Withdraw an invitation to a course
///
/// For the course's owner.
#[utoipa::path(
    delete, path = "/courses/{id}/invitations/{key}", tag = "Courses", operation_id = "withdraw_from_course",
    params(("id" = String, Path), ("key" = String, Path)), security(("token" = [])),
    responses((status = 204, description = "Withdrawn"))
)]
pub(super) async fn withdraw_from_course(
    caller: Caller,
    Path((id, key)): Path<(CourseId, String)>,
) -> Result<StatusCode> {
    withdraw(caller, Shared::Course(id), &key).await
}

/// End a colleague's access to a course, or your own
///
/// For the course's owner, or that editor.
#[utoipa::path(
    delete, path = "/courses/{id}/teachers/{teacher}", tag = "Courses", operation_id = "end_access_to_course",
    params(("id" = String, Path), ("teacher" = i64, Path)), security(("token" = [])),
    responses((status = 204, description = "Ended"))
)]
pub(super) async fn end_in_course(
    caller: Caller,
    Path((id, teacher)): Path<(CourseId, PlayerId)>,
) -> Result<StatusCode> {
    end_access(caller, Shared::Course(id), teacher).await
}
