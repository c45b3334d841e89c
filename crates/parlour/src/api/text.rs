//! A live room as lines of text, for a client in a terminal.

use axum::Json;
use axum::extract::{Path, Query};
use parlour_games::{Options, RoomCode, Serial, TERMINAL_COLUMNS};

use super::body::Body;
use super::rooms::{Wait, look};
use crate::console::{Console, Seen, Stage, TextScreen, TypedLine};
use crate::http::{Caller, Result};

fn console(caller: &Caller) -> Result<Console<'_>> {
    Ok(Console {
        engine: caller.engine(),
        player: caller.require_player()?,
        actor: caller.actor(),
        locale: caller.locale,
        columns: TERMINAL_COLUMNS,
        options: Options::new(),
    })
}

/// Look at a room as text, or wait for it to change
///
/// For any player who may look at the room.
#[utoipa::path(
    get, path = "/rooms/{code}/text", tag = "Rooms", operation_id = "read_room_as_text",
    params(("code" = String, Path), Wait),
    security(("token" = [])),
    responses((status = 200, description = "The room as the console shows it", body = TextScreen))
)]
pub(super) async fn read(
    caller: Caller,
    Path(code): Path<RoomCode>,
    Query(wait): Query<Wait>,
) -> Result<Json<TextScreen>> {
    let room = look(&caller, &code, wait).await?;
    Ok(Json(console(&caller)?.room_screen(room, false).await?.into()))
}

/// Type a line in a room
///
/// For any player who may look at the room. The line is read as the console reads it. If it is refused, the first line
/// of the answer says why.
#[utoipa::path(
    post, path = "/rooms/{code}/text", tag = "Rooms", operation_id = "type_in_room",
    params(("code" = String, Path)),
    request_body(content = TypedLine, example = json!({"line": "e"})),
    security(("token" = [])),
    responses((status = 200, description = "The room after the line", body = TextScreen))
)]
pub(super) async fn write(
    caller: Caller,
    Path(code): Path<RoomCode>,
    Body(typed): Body<TypedLine>,
) -> Result<Json<TextScreen>> {
    let seen = Seen {
        round: typed.round,
        word: typed.word,
        next_move: typed.next_move,
        serial: typed.serial.map(Serial::from),
    };
    let console = console(&caller)?;
    let screen = caller.in_room(&code, console.read(Stage::Room(code.clone()), &typed.line, seen)).await?;
    Ok(Json(screen.into()))
}
