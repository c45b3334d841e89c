//! Rooms, solo and live.

use axum::Json;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_engine::{NewRoom, Report, Resource, RoundPage, Subject, snapshot_json};
use parlour_games::{ClassCode, GameId, Mode, Options, PlayerId, RoomCode, SeatView, Setting, Snapshot};
use parlour_messages::{Locale, Worded};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::body::Body;
use super::keys::{self, NewKey};
use super::report::{Answers, AnswersQuery, NameChange};
use crate::http::{self, Caller, Feed, HttpRefusal, Result, RoomCommand};

pub(super) struct RoomAnswer(Snapshot, Locale);

impl IntoResponse for RoomAnswer {
    fn into_response(self) -> Response {
        match snapshot_json(&self.0, self.1) {
            Ok(json) => ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], json).into_response(),
            Err(_) => http::Failure::from(HttpRefusal::Unreadable).into_response(),
        }
    }
}

/// The room, with its text in the caller's language.
pub(super) fn answer(caller: &Caller, room: Snapshot) -> RoomAnswer {
    RoomAnswer(room, caller.locale)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"game": "hangman", "options": {"lives": 6}}))]
pub(super) struct RoomRequest {
    game: GameId,
    /// `GET /games` describes them. `list` may be several lists' ids with dots between them.
    #[schema(value_type = Option<std::collections::BTreeMap<String, Setting>>)]
    options: Option<Options>,
    /// Without it, `solo`.
    mode: Option<Mode>,
    /// With the option `daily`, in a solo game: a date up to 365 days back, such as `2027-03-24`, to play unranked.
    day: Option<String>,
    /// A class's code, for a lesson in which its pupils join under their own names. It implies the mode `class`.
    #[schema(value_type = Option<String>)]
    class: Option<ClassCode>,
    /// With `class`: its `cover_key`, from somebody who does not teach it.
    cover_key: Option<String>,
}

/// Open a room
///
/// For any player. A solo game, the default, starts at once and is private. A party or a class waits in its lobby.
///
/// A room with `class` is a lesson, which one of the class's teachers or a holder of its `cover_key` opens. Its pupils
/// `join`, and others get 403 `not_in_class`. While a lesson is on, the answer is that one, with the game and options
/// that you sent.
///
/// A lesson is over after `end_lesson` or an hour of rest, and then answers pupils with 409 `lesson_over`. Its host can
/// start it again until another has been opened.
#[utoipa::path(
    post, path = "/rooms", tag = "Rooms", operation_id = "create_room",
    request_body = RoomRequest,
    security(("token" = [])),
    responses((status = 201, description = "The new room", body = Snapshot))
)]
pub(super) async fn create(caller: Caller, Body(body): Body<RoomRequest>) -> Result<(StatusCode, RoomAnswer)> {
    let actor = caller.known_actor()?;
    let engine = caller.engine();
    let mut new = NewRoom::new(body.game, body.mode.unwrap_or_default());
    new.options = body.options.unwrap_or_default();
    new.day = body.day;
    let room = match &body.class {
        None => engine.rooms.open_room(&actor, new).await?,
        Some(class) => {
            engine
                .classes
                .open_lesson(&actor.with_key(body.cover_key.as_deref()), class, Some(new.game), new.options)
                .await?
        }
    };
    Ok((StatusCode::CREATED, answer(&caller, room)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wait {
    /// Wait up to 25 seconds for a version newer than this. If none comes, the answer is the room as it is.
    after: Option<i64>,
}

/// Look at a room, or wait for it to change
///
/// For any player who has its code. A solo game is for its own player, and a class's lesson for its pupils and hosts. A
/// pupil who has a test in hand gets 409 `in_test` for other homework and for practice.
#[utoipa::path(
    get, path = "/rooms/{code}", tag = "Rooms", operation_id = "read_room",
    params(("code" = String, Path), Wait),
    security(("token" = [])),
    responses((status = 200, description = "The room as you may see it", body = Snapshot))
)]
pub(super) async fn read(caller: Caller, Path(code): Path<RoomCode>, Query(wait): Query<Wait>) -> Result<RoomAnswer> {
    Ok(answer(&caller, look(&caller, &code, wait).await?))
}

pub(super) async fn look(caller: &Caller, code: &RoomCode, wait: Wait) -> Result<Snapshot> {
    caller.require_player()?;
    match wait.after {
        Some(after) => http::long_poll(caller, code, after).await,
        None => caller.snapshot(code).await,
    }
}

/// Send a command
///
/// For any player who may look at the room. Most commands are for its host. The answer comes once the effect is on
/// disk.
#[utoipa::path(
    post, path = "/rooms/{code}/commands", tag = "Rooms", operation_id = "send_command",
    params(("code" = String, Path)),
    security(("token" = [])),
    request_body(content = RoomCommand, example = json!({"type": "play", "action": {"type": "guess", "text": "e"}})),
    responses((status = 200, description = "The room after the command", body = Snapshot))
)]
pub(super) async fn command(
    caller: Caller,
    Path(code): Path<RoomCode>,
    Body(command): Body<RoomCommand>,
) -> Result<RoomAnswer> {
    Ok(answer(&caller, caller.submit(&code, command.into()).await?))
}

struct JsonFeed(Locale);

impl Feed for JsonFeed {
    const NEEDS_EMPTY_MESSAGES: bool = false;

    async fn render(&self, snapshot: &Snapshot) -> Result<String> {
        let json = snapshot_json(snapshot, self.0).unwrap_or_default();
        Ok(String::from_utf8(json).unwrap_or_default())
    }
}

/// Follow a room over a websocket
///
/// For any player who may look at the room. It sends a snapshot at once and after each change, and a slow client skips
/// to the newest. Send it commands: each is answered with a snapshot, or with a problem if it is refused. A browser,
/// which cannot set a header here, adds `?token=TOKEN`.
///
/// The server pings every 20 seconds, and drops a client that misses two. It closes with 1001 when it shuts down, with
/// 1000 when the room is deleted, and with 1008 when your access ends. A request that is no websocket gets 426
/// `not_a_websocket`.
#[utoipa::path(
    get, path = "/rooms/{code}/live", tag = "Rooms", operation_id = "follow_room",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 101, description = "The websocket is open"))
)]
pub(super) async fn live(
    caller: Caller,
    Path(code): Path<RoomCode>,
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
///
/// For any player who may look at the room. A snapshot's `seats` may leave some out.
#[utoipa::path(
    get, path = "/rooms/{code}/seats", tag = "Rooms", operation_id = "list_seats",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The seats, leaders first", body = Roster))
)]
pub(super) async fn seats(caller: Caller, Path(code): Path<RoomCode>) -> Result<Json<Roster>> {
    let seats = caller.in_room(&code, caller.engine().rooms.roster(&caller.known_actor()?, &code)).await?;
    Ok(Json(Roster { seats }))
}

/// How a class did on each word
///
/// For the lesson's hosts.
#[utoipa::path(
    get, path = "/rooms/{code}/report", tag = "Rooms", operation_id = "read_class_report",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 200, description = "The report", body = Report))
)]
pub(super) async fn report(caller: Caller, Path(code): Path<RoomCode>) -> Result<Response> {
    let table = caller
        .in_room(&code, caller.engine().marks.report(&caller.known_actor()?, Subject::Room(&code)))
        .await?;
    Ok(super::report::stream(table))
}

/// Delete a lesson, with its pupils' names and results
///
/// For the lesson's hosts, but not for one who only covers the class.
#[utoipa::path(
    delete, path = "/rooms/{code}", tag = "Rooms", operation_id = "delete_class",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 204, description = "Deleted"))
)]
pub(super) async fn delete(caller: Caller, Path(code): Path<RoomCode>) -> Result<StatusCode> {
    caller
        .in_room(&code, caller.engine().rooms.delete_lesson(&caller.known_actor()?, &code))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A finished round
///
/// For anybody who has its id. But that of a lesson is for its hosts alone, and that of a homework for its pupil and
/// teachers.
#[utoipa::path(
    get, path = "/results/{id}", tag = "Rooms", operation_id = "read_results",
    params(("id" = String, Path, description = "A snapshot's `results.id`")),
    security((), ("token" = [])),
    responses((status = 200, description = "The results", body = RoundPage))
)]
pub(super) async fn results(caller: Caller, Path(id): Path<String>) -> Result<Json<Worded<RoundPage>>> {
    Ok(Json(caller.locale.worded(caller.engine().records.round(&caller.actor(), &id).await?)))
}

/// Replace a guests' lesson's `host_key`
///
/// For the lesson's maker. The old key stops working, and those who claimed the room with it are hosts no longer.
#[utoipa::path(
    post, path = "/rooms/{code}/keys", tag = "Rooms", operation_id = "replace_host_key",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = 201, description = "The new key", body = NewKey))
)]
pub(super) async fn replace_key(caller: Caller, Path(code): Path<RoomCode>) -> Result<(StatusCode, Json<NewKey>)> {
    caller.known_actor()?;
    caller.snapshot(&code).await?;
    keys::replace(&caller, Resource::Room(&code)).await
}

/// What the pupils typed
///
/// For the lesson's hosts.
#[utoipa::path(
    get, path = "/rooms/{code}/answers", tag = "Rooms", operation_id = "list_room_answers",
    params(("code" = String, Path), AnswersQuery),
    security(("token" = [])),
    responses((status = 200, description = "Each try at a word", body = Answers))
)]
pub(super) async fn answers(
    caller: Caller,
    Path(code): Path<RoomCode>,
    Query(query): Query<AnswersQuery>,
) -> Result<Json<Answers>> {
    let actor = &caller.known_actor()?;
    caller.in_room(&code, query.run(caller.engine(), actor, Subject::Room(&code))).await
}

/// Give a pupil the work of a stray name in the report
///
/// For the lesson's hosts, but not for one who only covers the class.
#[utoipa::path(
    patch, path = "/rooms/{code}/pupils/{pupil}", tag = "Rooms", operation_id = "merge_room_names",
    params(("code" = String, Path), ("pupil" = i64, Path, description = "One of the report's `pupil_ids`")),
    request_body = NameChange,
    security(("token" = [])),
    responses((status = 204, description = "Merged"))
)]
pub(super) async fn merge_names(
    caller: Caller,
    Path((code, pupil)): Path<(RoomCode, PlayerId)>,
    Body(NameChange::Merge { from }): Body<NameChange>,
) -> Result<StatusCode> {
    let actor = &caller.known_actor()?;
    caller
        .in_room(&code, caller.engine().marks.merge_in_report(actor, Subject::Room(&code), from, pupil))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a name and its work from the report
///
/// For the lesson's hosts, but not for one who only covers the class.
#[utoipa::path(
    delete, path = "/rooms/{code}/pupils/{pupil}", tag = "Rooms", operation_id = "remove_room_name",
    params(("code" = String, Path), ("pupil" = i64, Path, description = "One of the report's `pupil_ids`")),
    security(("token" = [])),
    responses((status = 204, description = "Removed"))
)]
pub(super) async fn remove_name(caller: Caller, Path((code, pupil)): Path<(RoomCode, PlayerId)>) -> Result<StatusCode> {
    let actor = &caller.known_actor()?;
    caller
        .in_room(&code, caller.engine().marks.remove_from_report(actor, Subject::Room(&code), pupil))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
