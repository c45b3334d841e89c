//! Practice: a round of the words that are due.

use axum::extract::{Path, Query};
use parlour_engine::Action;
use parlour_games::{ClassCode, ListId, Options, Practice, Setting, Snapshot};
use serde::Deserialize;
use utoipa::IntoParams;

use super::rooms::{RoomAnswer, answer};
use crate::http::{Caller, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct How {
    /// Recall's option of that name, for a new round. Without it, the words are typed.
    #[param(example = "ladder")]
    ask: Option<String>,
}

async fn practise(caller: &Caller, practice: Practice, how: How) -> Result<RoomAnswer> {
    let options = Options::from_iter(how.ask.map(|ask| ("ask".to_owned(), Setting::Text(ask.into()))));
    Ok(answer(caller, caller.engine().coursework.practise(&caller.known_actor()?, practice, options).await?))
}

/// Practise a list
///
/// For any player who has its id. A round has the list's words that are due for you, and then those that you have never
/// met. With none, the answer is 409 `nothing_due`. A pupil who has a test in hand gets 409 `in_test`.
#[utoipa::path(
    post, path = "/lists/{id}/practice", tag = "Lists", operation_id = "practise_list",
    params(("id" = String, Path), How),
    security(("token" = [])),
    responses((status = 200, description = "A round of Recall", body = Snapshot))
)]
pub(super) async fn on_list(caller: Caller, Path(id): Path<ListId>, Query(how): Query<How>) -> Result<RoomAnswer> {
    practise(&caller, Practice::List(id), how).await
}

/// Practise your due words, as a pupil
///
/// For the class's pupils. A round has the words that are due for you. With none, the answer is 409 `nothing_due`. A
/// pupil who has a test in hand gets 409 `in_test`.
#[utoipa::path(
    post, path = "/classes/{code}/practice", tag = "Classes", operation_id = "practise",
    params(("code" = String, Path), How),
    security(("token" = [])),
    responses((status = 200, description = "A round of Recall", body = Snapshot))
)]
pub(super) async fn in_class(
    caller: Caller,
    Path(code): Path<ClassCode>,
    Query(how): Query<How>,
) -> Result<RoomAnswer> {
    let classes = &caller.engine().classes;
    let class = classes.class(&caller.known_actor()?, Action::Play, &code).await?;
    classes.pupil_in(&class, caller.require_player()?).await?;
    practise(&caller, Practice::Due, how).await
}
