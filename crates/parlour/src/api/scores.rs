//! The leaderboard.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use parlour_engine::{Leaderboard, Score, ScoreFilter};
use parlour_games::RoomCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::Body;
use super::players::Name;
use crate::http::{Caller, Result};

#[derive(Deserialize, ToSchema)]
pub(super) struct ScoreRequest {
    /// The code of your game.
    #[schema(value_type = String)]
    room: RoomCode,
    name: String,
    /// The snapshot's `round`. If the room has moved on since, the answer is 409 `stale_round`.
    #[schema(maximum = 2147483647)]
    round: Option<u32>,
}

/// A page of the leaderboard
///
/// For anybody. With a token, it also has your `best`.
#[utoipa::path(
    get, path = "/scores", tag = "Scores", operation_id = "list_scores",
    params(ScoreFilter),
    security((), ("token" = [])),
    responses((status = 200, description = "Scores, best first", body = Leaderboard))
)]
pub(super) async fn list(caller: Caller, Query(filter): Query<ScoreFilter>) -> Result<Json<Leaderboard>> {
    Ok(Json(caller.engine().records.leaderboard(caller.player, &filter).await?))
}

/// Put a game on the leaderboard
///
/// For a player whose snapshot has `you.ranked`. The server supplies the score, and ends the game if it is still going
/// on. A game goes on once, and then gets 409 `already_submitted`.
#[utoipa::path(
    post, path = "/scores", tag = "Scores", operation_id = "submit_score",
    request_body = ScoreRequest,
    security(("token" = [])),
    responses((status = 201, description = "The new row", body = Score))
)]
pub(super) async fn submit(caller: Caller, Body(body): Body<ScoreRequest>) -> Result<(StatusCode, Json<Score>)> {
    let actor = caller.known_actor()?;
    let submitting = caller.engine().records.submit_score(&actor, &body.room, &body.name, body.round);
    Ok((StatusCode::CREATED, Json(caller.in_room(&body.room, submitting).await?)))
}

/// Change the name on one of your scores
///
/// For the player whose score it is.
#[utoipa::path(
    patch, path = "/scores/{id}", tag = "Scores", operation_id = "rename_score",
    params(("id" = i64, Path)),
    request_body = Name,
    security(("token" = [])),
    responses((status = 200, description = "The row", body = Score))
)]
pub(super) async fn rename(caller: Caller, Path(id): Path<i64>, Body(body): Body<Name>) -> Result<Json<Score>> {
    Ok(Json(caller.engine().records.rename_score(&caller.known_actor()?, id, &body.name).await?))
}

/// Delete one of your scores
///
/// For the player whose score it is.
#[utoipa::path(
    delete, path = "/scores/{id}", tag = "Scores", operation_id = "delete_score",
    params(("id" = i64, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(id): Path<i64>) -> Result<StatusCode> {
    caller.engine().records.delete_score(&caller.known_actor()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
