//! Players.

use axum::Json;
use axum::http::StatusCode;
use parlour_engine::{Player, Profile, Stay, card_code};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::classes::SignedIn;
use super::keys::NewKey;
use crate::http::{Caller, Result};

#[derive(Deserialize, ToSchema)]
pub(super) struct Name {
    #[schema(example = "Ada", min_length = 1, max_length = 24)]
    pub(super) name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewPlayer {
    #[serde(flatten)]
    player: Player,
    /// Shown only this once.
    token: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Me {
    #[serde(flatten)]
    player: Player,
    #[serde(flatten)]
    profile: Profile,
}

/// Make a player
///
/// For anybody.
#[utoipa::path(
    post, path = "/players", tag = "Players", operation_id = "create_player",
    request_body = Name,
    responses((status = 201, description = "The player and their token", body = NewPlayer))
)]
pub(super) async fn create(caller: Caller, Body(body): Body<Name>) -> Result<(StatusCode, Json<NewPlayer>)> {
    let (player, token) = caller.create_player(Some(&body.name)).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { player, token })))
}

/// Your games, wins and streak
///
/// For any player.
#[utoipa::path(
    get, path = "/players/me", tag = "Players", operation_id = "read_player",
    security(("token" = [])),
    responses((status = 200, description = "You", body = Me))
)]
pub(super) async fn me(caller: Caller) -> Result<Json<Me>> {
    let id = caller.require_player()?;
    let player = caller.engine().players.player(id).await?;
    let profile = caller.engine().records.profile(id).await?;
    Ok(Json(Me { player, profile }))
}

/// Delete everything that is stored about you
///
/// For any player but a pupil of a class.
#[utoipa::path(
    delete, path = "/players/me", tag = "Players", operation_id = "delete_player",
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller) -> Result<StatusCode> {
    caller.engine().delete_player(caller.require_player()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct KeyRequest {
    /// A player's key, or a pupil's `card`.
    key: String,
    /// Whether the token is to end after twelve hours.
    #[serde(default)]
    for_today: bool,
}

/// Make a key, for another device or a lost token
///
/// For any player but a pupil of a class. The key is shown only this once, and replaces any that you had.
#[utoipa::path(
    post, path = "/players/me/keys", tag = "Players", operation_id = "create_key",
    security(("token" = [])),
    responses((status = 201, description = "The key", body = NewKey))
)]
pub(super) async fn create_key(caller: Caller) -> Result<(StatusCode, Json<NewKey>)> {
    let key = caller.engine().players.new_key(caller.require_player()?).await?;
    Ok((StatusCode::CREATED, Json(NewKey { key })))
}

/// Sign in with a key, or a pupil's card
///
/// For anybody.
#[utoipa::path(
    post, path = "/players/sign-in", tag = "Players", operation_id = "sign_in",
    request_body = KeyRequest,
    responses((status = 200, description = "Another token of the key's player", body = SignedIn))
)]
pub(super) async fn sign_in(caller: Caller, Body(body): Body<KeyRequest>) -> Result<Json<SignedIn>> {
    let id = match card_code(&body.key) {
        Some(card) => caller.pupil_with_card(&card, None).await?.id,
        None => caller.engine().players.use_key(&body.key).await?,
    };
    let token = caller
        .engine()
        .players
        .new_token(id, if body.for_today { Stay::ForToday } else { Stay::SignedIn })
        .await?;
    Ok(Json(SignedIn { id, token }))
}

/// Sign out
///
/// For any player.
#[utoipa::path(
    delete, path = "/players/me/token", tag = "Players", operation_id = "sign_out",
    security(("token" = [])),
    responses((status = 204, description = "This request's token works no more"))
)]
pub(super) async fn sign_out(caller: Caller) -> Result<StatusCode> {
    caller.engine().players.end_token(caller.require_token()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign your other devices out
///
/// For any player.
#[utoipa::path(
    delete, path = "/players/me/other-tokens", tag = "Players", operation_id = "sign_others_out",
    security(("token" = [])),
    responses((status = 204, description = "Only this request's token works now"))
)]
pub(super) async fn sign_others_out(caller: Caller) -> Result<StatusCode> {
    caller.sign_others_out().await?;
    Ok(StatusCode::NO_CONTENT)
}
