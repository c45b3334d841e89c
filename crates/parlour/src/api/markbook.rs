//! What a class has done and knows.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use jiff::civil::Date;
use parlour_engine::MarkbookRow;
use parlour_games::{ClassCode, HomeworkId, ListId};
use serde::Serialize;
use utoipa::ToSchema;

use super::classes::own;
use crate::http::{Caller, Result};

#[derive(Serialize, ToSchema)]
pub(super) struct MarkbookAnswer {
    /// The earliest first.
    homework: Vec<HomeworkHeading>,
    pupils: Vec<MarkbookRow>,
    /// The earliest first.
    weeks: Vec<KnownInWeek>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HomeworkHeading {
    #[schema(value_type = String)]
    id: HomeworkId,
    title: String,
    #[schema(value_type = Option<String>)]
    due: Option<Date>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct KnownInWeek {
    #[schema(value_type = String)]
    monday: Date,
    /// All the pupils' known words at the week's end, added up.
    known: i64,
}

/// Each pupil's homework and known words
#[utoipa::path(
    get, path = "/classes/{code}/markbook", tag = "Classes", operation_id = "read_markbook",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The markbook", body = MarkbookAnswer))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<ClassCode>) -> Result<Json<MarkbookAnswer>> {
    let class = own(&caller, &code).await?;
    let markbook = caller.engine().marks.markbook(&class).await?;
    let homework = markbook.homework.into_iter().map(|set| HomeworkHeading {
        title: set.title().to_string(),
        id: set.id,
        due: set.due,
    });
    let weeks = markbook.weeks.into_iter().map(|(monday, known)| KnownInWeek { monday, known });
    Ok(Json(MarkbookAnswer { homework: homework.collect(), pupils: markbook.pupils, weeks: weeks.collect() }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Revision {
    /// The new list's id.
    #[schema(value_type = String)]
    list: ListId,
}

/// Make a list of the class's weakest words
#[utoipa::path(
    post, path = "/classes/{code}/revision", tag = "Classes", operation_id = "create_revision_list",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 201, description = "The list, for a lesson or homework", body = Revision))
)]
pub(super) async fn revise(caller: Caller, Path(code): Path<ClassCode>) -> Result<(StatusCode, Json<Revision>)> {
    let list = caller.list_to_revise(&own(&caller, &code).await?).await?;
    Ok((StatusCode::CREATED, Json(Revision { list: list.id })))
}
