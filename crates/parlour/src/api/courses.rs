//! Courses.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use parlour_engine::{Course, CourseChanges, Shared};
use parlour_games::{ClassCode, CourseId, ListId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::colleagues::Colleagues;
use super::lists::ListHeading;
use crate::http::{Caller, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CourseRequest {
    name: String,
    /// The ids of lists of yours, in their order.
    #[serde(default)]
    #[schema(value_type = Vec<String>)]
    units: Vec<ListId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CoursePatch {
    name: Option<String>,
    /// All its units, in their new order. Any that is new must be a list of yours.
    #[schema(value_type = Option<Vec<String>>)]
    units: Option<Vec<ListId>>,
    /// From a class's code to the id of the unit that it has got to. Null takes it off the course.
    #[serde(default)]
    #[schema(value_type = BTreeMap<String, Option<String>>)]
    places: BTreeMap<ClassCode, Option<ListId>>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CourseAnswer {
    #[schema(value_type = String)]
    id: CourseId,
    name: String,
    units: Vec<ListHeading>,
    /// From the code of a class of yours to the unit that it has got to. A lesson or homework moves it on.
    #[schema(value_type = BTreeMap<String, String>)]
    places: BTreeMap<ClassCode, ListId>,
    #[serde(flatten)]
    colleagues: Colleagues,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Courses {
    courses: Vec<CourseAnswer>,
}

async fn answer(caller: &Caller, Course { id, name, units, places }: Course) -> Result<CourseAnswer> {
    Ok(CourseAnswer {
        colleagues: Colleagues::of(caller, &Shared::Course(id.clone())).await?,
        id,
        name,
        units: units.into_iter().map(Into::into).collect(),
        places: places.into_iter().map(|place| (place.class, place.list)).collect(),
    })
}

/// Make a course
///
/// For any player. You become its owner.
#[utoipa::path(
    post, path = "/courses", tag = "Courses", operation_id = "create_course",
    request_body = CourseRequest, security(("token" = [])),
    responses((status = 201, description = "The course", body = CourseAnswer))
)]
pub(super) async fn create(
    caller: Caller,
    Body(body): Body<CourseRequest>,
) -> Result<(StatusCode, Json<CourseAnswer>)> {
    let course = caller
        .engine()
        .library
        .create_course(&caller.known_actor()?, &body.name, &body.units)
        .await?;
    Ok((StatusCode::CREATED, Json(answer(&caller, course).await?)))
}

/// The courses that you edit
///
/// For any player.
#[utoipa::path(
    get, path = "/courses", tag = "Courses", operation_id = "list_courses", security(("token" = [])),
    responses((status = 200, description = "In alphabetical order", body = Courses))
)]
pub(super) async fn list(caller: Caller) -> Result<Json<Courses>> {
    let library = &caller.engine().library;
    let mut courses = Vec::new();
    for heading in library.courses_of(caller.require_player()?).await? {
        courses.push(answer(&caller, library.course(&caller.actor(), &heading.id).await?).await?);
    }
    Ok(Json(Courses { courses }))
}

/// A course
///
/// For the course's editors.
#[utoipa::path(
    get, path = "/courses/{id}", tag = "Courses", operation_id = "read_course",
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "The course", body = CourseAnswer))
)]
pub(super) async fn read(caller: Caller, Path(id): Path<CourseId>) -> Result<Json<CourseAnswer>> {
    Ok(Json(answer(&caller, caller.engine().library.course(&caller.known_actor()?, &id).await?).await?))
}

/// Change a course's name, its units or a class's place in it
///
/// For the course's editors. You must teach each class in `places`.
#[utoipa::path(
    patch, path = "/courses/{id}", tag = "Courses", operation_id = "change_course",
    params(("id" = String, Path)), request_body = CoursePatch, security(("token" = [])),
    responses((status = 200, description = "The course", body = CourseAnswer))
)]
pub(super) async fn change(
    caller: Caller,
    Path(id): Path<CourseId>,
    Body(body): Body<CoursePatch>,
) -> Result<Json<CourseAnswer>> {
    let changes = CourseChanges { name: body.name, units: body.units, places: body.places.into_iter().collect() };
    let course = caller.engine().library.change_course(&caller.known_actor()?, &id, changes).await?;
    Ok(Json(answer(&caller, course).await?))
}

/// Delete a course. Its lists stay
///
/// For the course's owner.
#[utoipa::path(
    delete, path = "/courses/{id}", tag = "Courses", operation_id = "delete_course",
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(id): Path<CourseId>) -> Result<StatusCode> {
    caller.engine().library.delete_course(&caller.known_actor()?, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
