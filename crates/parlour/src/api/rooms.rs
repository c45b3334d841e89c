//! Rooms, solo and live.

use axum::Json;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use parlour_engine::{NewRoom, Report, RoundPage};
use parlour_games::{GameId, Mode, Options, SeatView, Setting, Snapshot};
use parlour_messages::{Locale, Worded};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::body::Body;
use crate::http::{self, Caller, Feed, HttpRefusal, Result, RoomCommand};

pub(super) type RoomAnswer = Json<Worded<Snapshot>>;

/// The room, with its text in the caller's language.
pub(super) fn answer(caller: &Caller, mut room: Snapshot) -> RoomAnswer {
    room.word_in(caller.locale);
    Json(caller.locale.worded(room))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game": "hangman", "options": {"lives": 6}}))]
pub(super) struct RoomRequest {
    game: GameId,
    /// `GET /games` describes them.
    #[schema(value_type = Option<std::collections::BTreeMap<String, Setting>>)]
    options: Option<Options>,
    mode: Option<Mode>,
    /// With the option `daily`, in a solo game: a date up to 365 days back, such as `2027-03-24`, to play unranked.
    day: Option<String>,
    /// A class's code, for a lesson in which its pupils join under their own names. It implies the mode `class`.
    class: Option<String>,
    /// With `class`, for somebody who is not its teacher.
    cover_key: Option<String>,
}

/// Open a room
///
/// A solo game, the default, starts at once and is private. A party or a class waits in its lobby.
#[utoipa::path(
    post, path = "/rooms", tag = "Rooms", operation_id = "create_room",
    request_body = RoomRequest,
    security(("token" = [])),
    responses((status = 201, description = "The new room", body = Snapshot))
)]
pub(super) async fn create(caller: Caller, Body(body): Body<RoomRequest>) -> Result<(StatusCode, RoomAnswer)> {
    let player = caller.require_player()?;
    let engine = caller.engine();
    let mut new = NewRoom::new(body.game, body.mode.unwrap_or_default());
    new.options = body.options.unwrap_or_default();
    new.day = body.day;
    let room = match &body.class {
        None => engine.open_room(player, new).await?,
        Some(code) => {
            let class = engine.class(code).await?;
            engine
                .open_lesson(player, &class, body.cover_key.as_deref(), new.game, new.options)
                .await?
        }
    };
    Ok((StatusCode::CREATED, answer(&caller, room)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wait {
    /// Wait up to 25 seconds for a version newer than this.
    after: Option<i64>,
}

/// Look at a room, or wait for it to change
#[utoipa::path(
    get, path = "/rooms/{code}", tag = "Rooms", operation_id = "read_room",
    params(("code" = String, Path), Wait),
    security(("token" = [])),
    responses((status = 200, description = "The room as you may see it", body = Snapshot))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<String>, Query(wait): Query<Wait>) -> Result<RoomAnswer> {
    Ok(answer(&caller, look(&caller, &code, wait).await?))
}

pub(super) async fn look(caller: &Caller, code: &str, wait: Wait) -> Result<Snapshot> {
    caller.require_player()?;
    match wait.after {
        Some(after) => http::long_poll(caller, code, after).await,
        None => caller.snapshot(code).await,
    }
}

/// Send a command
///
/// The answer comes once its effect is on disk.
#[utoipa::path(
    post, path = "/rooms/{code}/commands", tag = "Rooms", operation_id = "send_command",
    params(("code" = String, Path)),
    security(("token" = [])),
    request_body(content = RoomCommand, example = json!({"type": "play", "action": {"type": "guess", "text": "e"}})),
    responses((status = 200, description = "The room after the command", body = Snapshot))
)]
pub(super) async fn command(
    caller: Caller,
    Path(code): Path<String>,
    Body(command): Body<RoomCommand>,
) -> Result<RoomAnswer> {
    Ok(answer(&caller, caller.submit(&code, command.into()).await?))
}

struct JsonFeed(Locale);

impl Feed for JsonFeed {
    const NEEDS_EMPTY_MESSAGES: bool = false;

    async fn render(&self, snapshot: &Snapshot) -> Result<String> {
        Ok(serde_json::to_string(&self.0.worded(snapshot)).unwrap_or_default())
    }
}

/// Follow a room over a websocket
///
/// It sends a snapshot at once and after each change. Send it commands: each is answered with a snapshot, or
/// with a problem if it is refused. A browser, which cannot set a header here, adds `?token=TOKEN`.
#[utoipa::path(
    get, path = "/rooms/{code}/live", tag = "Rooms", operation_id = "follow_room",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 101, description = "The websocket is open"))
)]
pub(super) async fn live(
    caller: Caller,
    Path(code): Path<String>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    caller.require_player()?;
    let upgrade = upgrade.map_err(|_| HttpRefusal::NotAWebsocket)?;
    let feed = JsonFeed(caller.locale);
    http::socket(upgrade, caller, &code, feed).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Roster {
    seats: Vec<SeatView>,
}

/// Everybody in a room
#[utoipa::path(
    get, path = "/rooms/{code}/seats", tag = "Rooms", operation_id = "list_seats",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The seats, leaders first", body = Roster))
)]
pub(super) async fn seats(caller: Caller, Path(code): Path<String>) -> Result<Json<Roster>> {
    let player = caller.require_player()?;
    let seats = caller.in_room(&code, caller.engine().roster(Some(player), &code)).await?;
    Ok(Json(Roster { seats }))
}

/// How a class did on each word, for its host
#[utoipa::path(
    get, path = "/rooms/{code}/report", tag = "Rooms", operation_id = "read_class_report",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The report", body = Report))
)]
pub(super) async fn report(caller: Caller, Path(code): Path<String>) -> Result<Response> {
    let player = caller.require_player()?;
    let table = caller.in_room(&code, caller.engine().class_table(player, &code)).await?;
    Ok(super::report::stream(table))
}

/// Delete a class room, with its pupils' names and results
#[utoipa::path(
    delete, path = "/rooms/{code}", tag = "Rooms", operation_id = "delete_class",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(code): Path<String>) -> Result<StatusCode> {
    let player = caller.require_player()?;
    caller.in_room(&code, caller.engine().delete_class(player, &code)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A finished round
#[utoipa::path(
    get, path = "/results/{id}", tag = "Rooms", operation_id = "read_results",
    params(("id" = String, Path, description = "A snapshot's `results.id`")),
    responses((status = 200, description = "The results", body = RoundPage))
)]
pub(super) async fn results(caller: Caller, Path(id): Path<String>) -> Result<Json<RoundPage>> {
    let mut round = caller.engine().round(&id).await?;
    round.placings.iter_mut().for_each(|placing| placing.summary.word_in(caller.locale));
    Ok(Json(round))
}
