//! The classic Monty Hall API, kept to the letter: every number is a string, and the wording is fixed.

use std::num::IntErrorKind;

use axum::Json;
use axum::extract::{FromRequest, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::IntoResponse;
use parlour_engine::{Actor, Engine};
use parlour_games::monty_hall::{self, Counts, Host};
use parlour_games::{Command, GameId, NOBODY, RoomCode, Snapshot, View};
use parlour_messages::Message;
use serde_json::{Value, json};

use crate::http::{Agent, App, Budget, Caller, Failure, Fields, Result};

/// Ids stay below this, so that JavaScript's numbers hold them exactly.
const MAX_ID: i64 = 1 << 53;

/// Clients compare these words, so they are the same in every language.
fn failure(status: StatusCode, text: impl Into<String>) -> Failure {
    Failure { status, code: "classic", message: Message::verbatim(text) }
}

pub(super) async fn serve(State(app): State<App>, request: Request) -> Result<Json<Value>> {
    let (parts, body) = request.into_parts();
    let caller = Caller::anonymous(&parts, &app);
    app.limits.spend(Budget::ClassicRequests(caller.address))?;
    let is_robot = Agent::of(&parts) == Agent::Robot;
    let fields = Fields::from_request(Request::from_parts(parts, body), &()).await?;
    let nobody = &Actor::new(NOBODY).with_quota(std::sync::Arc::new(caller.account));
    let (message, data) = match fields.text("cmd") {
        "newGame" | "firstChoice" | "finalChoice" if is_robot => {
            return Err(failure(StatusCode::BAD_REQUEST, "use POST to play from a program that calls itself a bot"));
        }
        "newGame" => ("new game created", new_game(&app.engine, nobody).await?),
        "firstChoice" => ("opened door", first_choice(&app.engine, nobody, &fields).await?),
        "finalChoice" => final_choice(&app.engine, nobody, &fields).await?,
        "stats" => ("stats", stats(&app.engine).await?),
        _ => return Err(failure(StatusCode::BAD_REQUEST, "invalid command")),
    };
    Ok(Json(json!({ "message": message, "data": data })))
}

pub(super) async fn preflight(headers: HeaderMap) -> impl IntoResponse {
    let wanted = headers.get(header::ACCESS_CONTROL_REQUEST_HEADERS).cloned();
    let allowed = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, POST")),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, wanted.unwrap_or(HeaderValue::from_static("content-type"))),
    ];
    (StatusCode::NO_CONTENT, allowed)
}

fn code(id: i64) -> RoomCode {
    RoomCode(format!("classic-{id}"))
}

fn no_game() -> Failure {
    failure(StatusCode::NOT_FOUND, "no matching game found")
}

fn view(snapshot: &Snapshot) -> Result<&monty_hall::View> {
    if let Some(View::MontyHall(view)) = &snapshot.view {
        Ok(view)
    } else {
        Err(no_game())
    }
}

fn describe(id: i64, view: &monty_hall::View) -> Value {
    let text = |door: Option<u8>| door.map(|door| door.to_string());
    let mut data = json!({
        "game_id": id.to_string(),
        "opened_door": text(view.opened.first().copied()),
        "initial_selected": text(view.first_pick),
        "final_selected": text(view.final_pick),
    });
    if let Some(prize) = text(view.prize_door) {
        data["prize_door"] = prize.into();
    }
    data
}

/// The game's id and the door, checked in the protocol's order.
fn parameters(fields: &Fields) -> Result<(i64, i64)> {
    let id = required(fields, "game_id")?;
    let choice = required(fields, "choice")?;
    let id = integer("game_id", id)?;
    let choice = integer("choice", choice)?;
    if !(0..=2).contains(&choice) {
        return Err(failure(StatusCode::BAD_REQUEST, "choice must be 0, 1 or 2"));
    }
    Ok((id, choice))
}

fn required<'a>(fields: &'a Fields, name: &str) -> Result<&'a str> {
    fields
        .get(name)
        .ok_or_else(|| failure(StatusCode::BAD_REQUEST, format!("{name} parameter is required")))
}

fn integer(name: &str, text: &str) -> Result<i64> {
    text.trim().parse::<i64>().or_else(|error| match error.kind() {
        // Too many digits still make an integer, though no game or door has it.
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(-1),
        _ => Err(failure(StatusCode::BAD_REQUEST, format!("{name} must be an integer"))),
    })
}

/// The two choices are moves 1 and 2, so a repeat changes nothing and is answered with what is stored.
async fn pick(engine: &Engine, nobody: &Actor, fields: &Fields, number: u32) -> Result<(i64, Snapshot)> {
    let (id, door) = parameters(fields)?;
    let command = Command::Play { action: json!({ "type": "pick", "door": door }), number: Some(number) };
    let snapshot = engine
        .rooms
        .submit(nobody, &code(id), command)
        .await
        .map_err(|error| match error.code() {
            Some("unknown_room") => no_game(),
            Some("move_too_high") => failure(StatusCode::CONFLICT, "first choice not made"),
            Some("door_opened") => failure(StatusCode::CONFLICT, "cannot choose opened door"),
            _ => error.into(),
        })?;
    Ok((id, snapshot))
}

async fn new_game(engine: &Engine, nobody: &Actor) -> Result<Value> {
    let id = rand::random_range(1..MAX_ID);
    let snapshot = engine.rooms.open_unowned(nobody, &code(id), GameId::MontyHall).await?;
    Ok(describe(id, view(&snapshot)?))
}

async fn first_choice(engine: &Engine, nobody: &Actor, fields: &Fields) -> Result<Value> {
    let (id, snapshot) = pick(engine, nobody, fields, 1).await?;
    let view = view(&snapshot)?;
    if view.over {
        return Err(failure(StatusCode::CONFLICT, "game complete"));
    }
    Ok(describe(id, view))
}

async fn final_choice(engine: &Engine, nobody: &Actor, fields: &Fields) -> Result<(&'static str, Value)> {
    let (id, snapshot) = pick(engine, nobody, fields, 2).await?;
    let view = view(&snapshot)?;
    let message = if view.won == Some(true) { "you won" } else { "you lost" };
    Ok((message, describe(id, view)))
}

async fn stats(engine: &Engine) -> Result<Value> {
    let tallies = engine.records.tallies(NOBODY, GameId::MontyHall).await?.unwrap_or_default();
    let Counts { stick, switch, .. } = Counts::from_tallies(&tallies.everyone, 3, Host::Knowing);
    Ok(json!({
        "switchWins": switch.wins.to_string(),
        "switchLoss": switch.losses().to_string(),
        "noSwitchWins": stick.wins.to_string(),
        "noSwitchLoss": stick.losses().to_string(),
    }))
}
