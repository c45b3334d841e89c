//! Doing homework, and its marks.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::Response;
use parlour_engine::{Action, HomeworkProgress, Report, Resource, Subject};
use parlour_games::{HomeworkId, PlayerId, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::keys::{self, Key, NewKey};
use super::report::{Answers, AnswersQuery, NameChange};
use super::rooms::{RoomAnswer, answer};
use crate::http::{Caller, Result};

#[derive(Deserialize, ToSchema)]
pub(super) struct Beginning {
    /// A class's pupil needs none.
    #[serde(default)]
    #[schema(example = "Ada", max_length = 24)]
    name: String,
}

/// Begin or resume homework as a pupil
///
/// For the pupils of its classes, or any player if it has none. Play the room as any solo game, and send `restart` for
/// the words that are not done yet. After the end, `restart` deals practice.
///
/// Before it opens, the answer is 409 `not_open`. A test gets 409 `closed` after its time, and `already_sat` for a
/// second round. A pupil who has a test in hand gets 409 `in_test` for other homework.
#[utoipa::path(
    post, path = "/homework/{id}/room", tag = "Homework", operation_id = "begin_homework",
    params(("id" = String, Path)),
    request_body = Beginning,
    security(("token" = [])),
    responses((status = 200, description = "Your room", body = Snapshot))
)]
pub(super) async fn begin(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Body(body): Body<Beginning>,
) -> Result<RoomAnswer> {
    Ok(answer(&caller, caller.engine().coursework.begin_homework(&caller.known_actor()?, &id, &body.name).await?))
}

/// How far you have got with homework
///
/// For the pupils of its classes, or any player if it has none.
#[utoipa::path(
    get, path = "/homework/{id}/progress", tag = "Homework", operation_id = "read_homework_progress",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "Your progress", body = HomeworkProgress))
)]
pub(super) async fn progress(caller: Caller, Path(id): Path<HomeworkId>) -> Result<Json<HomeworkProgress>> {
    let pupil = caller.require_player()?;
    caller
        .engine()
        .access
        .authorize(&caller.actor(), Action::Play, Resource::Homework(&id))
        .await?;
    let homework = caller.engine().coursework.homework(&id).await?;
    Ok(Json(caller.engine().coursework.progress(pupil, &homework).await?))
}

#[derive(Serialize, ToSchema)]
pub(super) struct WordsToRevise {
    /// Empty until you have finished the homework, and for a test until its marks are released.
    words: Vec<WordToRevise>,
}

#[derive(Serialize, ToSchema)]
struct WordToRevise {
    word: String,
    meaning: Option<String>,
}

/// The words of a homework that you have finished
///
/// For the pupils of its classes, or any player if it has none. A pupil who has a test in hand gets 409 `in_test`.
#[utoipa::path(
    get, path = "/homework/{id}/words", tag = "Homework", operation_id = "read_homework_words",
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "To revise", body = WordsToRevise))
)]
pub(super) async fn words(caller: Caller, Path(id): Path<HomeworkId>) -> Result<Json<WordsToRevise>> {
    let mut words = Vec::new();
    if let Some(list) = caller.engine().coursework.words_to_revise(&caller.known_actor()?, &id).await? {
        caller.note_shown(&list).await;
        words.extend(
            list.entries()
                .iter()
                .map(|entry| WordToRevise { word: entry.word.clone(), meaning: entry.clue.clone() }),
        );
    }
    Ok(Json(WordsToRevise { words }))
}

/// How the pupils did on each word
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes gets the pupils
/// of those.
#[utoipa::path(
    get, path = "/homework/{id}/report", tag = "Homework", operation_id = "read_homework_report",
    params(("id" = String, Path), Key),
    security((), ("token" = [])),
    responses((status = 200, description = "The report", body = Report))
)]
pub(super) async fn report(caller: Caller, Path(id): Path<HomeworkId>, Query(key): Query<Key>) -> Result<Response> {
    Ok(super::report::stream(caller.engine().marks.report(&key.in_hands_of(&caller), Subject::Homework(&id)).await?))
}

/// Delete homework, with its pupils' names and results
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes takes it from
/// those alone.
#[utoipa::path(
    delete, path = "/homework/{id}", tag = "Homework", operation_id = "delete_homework",
    params(("id" = String, Path), Key),
    security((), ("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(id): Path<HomeworkId>, Query(key): Query<Key>) -> Result<StatusCode> {
    caller.engine().coursework.delete_homework(&key.in_hands_of(&caller), &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace a homework's `report_key`
///
/// For a teacher of all the homework's classes, or its maker if it has none. The old key stops working.
#[utoipa::path(
    post, path = "/homework/{id}/keys", tag = "Homework", operation_id = "replace_report_key",
    params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = 201, description = "The new key", body = NewKey))
)]
pub(super) async fn replace_key(caller: Caller, Path(id): Path<HomeworkId>) -> Result<(StatusCode, Json<NewKey>)> {
    keys::replace(&caller, Resource::Homework(&id)).await
}

/// What the pupils typed
///
/// For the homework's teachers, or a holder of its `report_key`. A teacher of only some of its classes gets the pupils
/// of those.
#[utoipa::path(
    get, path = "/homework/{id}/answers", tag = "Homework", operation_id = "list_homework_answers",
    params(("id" = String, Path), Key, AnswersQuery),
    security((), ("token" = [])),
    responses((status = 200, description = "Each try at a word", body = Answers))
)]
pub(super) async fn answers(
    caller: Caller,
    Path(id): Path<HomeworkId>,
    Query(key): Query<Key>,
    Query(query): Query<AnswersQuery>,
) -> Result<Json<Answers>> {
    let actor = &key.in_hands_of(&caller);
    Ok(query.run(caller.engine(), actor, Subject::Homework(&id)).await?)
}

/// Give a pupil the work of a stray name in the report
///
/// For a teacher of all the homework's classes, its maker if it has none, or a holder of its `report_key`.
#[utoipa::path(
    patch, path = "/homework/{id}/pupils/{pupil}", tag = "Homework", operation_id = "merge_homework_names",
    params(("id" = String, Path), ("pupil" = i64, Path, description = "One of the report's `pupil_ids`"), Key),
    request_body = NameChange,
    security((), ("token" = [])),
    responses((status = 204, description = "Merged"))
)]
pub(super) async fn merge_names(
    caller: Caller,
    Path((id, pupil)): Path<(HomeworkId, PlayerId)>,
    Query(key): Query<Key>,
    Body(NameChange::Merge { from }): Body<NameChange>,
) -> Result<StatusCode> {
    let actor = &key.in_hands_of(&caller);
    caller.engine().marks.merge_in_report(actor, Subject::Homework(&id), from, pupil).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a name and its work from the report
///
/// For a teacher of all the homework's classes, its maker if it has none, or a holder of its `report_key`.
#[utoipa::path(
    delete, path = "/homework/{id}/pupils/{pupil}", tag = "Homework", operation_id = "remove_homework_name",
    params(("id" = String, Path), ("pupil" = i64, Path, description = "One of the report's `pupil_ids`"), Key),
    security((), ("token" = [])),
    responses((status = 204, description = "Removed"))
)]
pub(super) async fn remove_name(
    caller: Caller,
    Path((id, pupil)): Path<(HomeworkId, PlayerId)>,
    Query(key): Query<Key>,
) -> Result<StatusCode> {
    let actor = &key.in_hands_of(&caller);
    caller.engine().marks.remove_from_report(actor, Subject::Homework(&id), pupil).await?;
    Ok(StatusCode::NO_CONTENT)
}
