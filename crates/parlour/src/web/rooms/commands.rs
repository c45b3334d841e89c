//! From a room's forms to its commands.

use axum::extract::Path;
use axum::response::Response;
use parlour_games::{Command, GameId, MatchRound, ReadyMatch, Request, RoomCode, Seat, Snapshot};

use super::live_room;
use super::page::{Audience, PLAYLIST_LENGTH};
use crate::console::room_code;
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::{options, profile};

/// A move, which is most of a room's requests, so the room is not read first.
pub(super) async fn play(
    audience: Audience,
    mut visit: Visit,
    Path(code): Path<String>,
    fields: Fields,
) -> Result<Response> {
    let code = room_code(&code).ok_or(HttpRefusal::NotFound)?;
    visit.enter_room(&code).await?;
    visit.identify().await?;
    match play_in_own_seat(&visit, &code, &fields).await {
        Err(failure) if failure.is_unknown_room() => return Err(failure),
        outcome => visit.report_refusal(outcome)?,
    };
    Ok(visit.redirect(audience.path(&code)))
}

async fn play_in_own_seat(visit: &Visit, code: &RoomCode, fields: &Fields) -> Result<Snapshot> {
    if let Some(seat) = fields.parse("as")?
        && visit.snapshot(code).await?.you.seat != Some(seat)
    {
        return Err(PageRefusal::OtherPupil.into());
    }
    visit.play(code, fields).await
}

pub(super) async fn command(
    audience: Audience,
    mut visit: Visit,
    Path(code): Path<RoomCode>,
    fields: Fields,
) -> Result<Response> {
    let pupil = visit.enter_room(&code).await?;
    let room = live_room(&visit, &code).await?;
    visit.identify().await?;
    let outcome = carry_out(&mut visit, &room, &fields).await;
    let is_done = visit.report_refusal(outcome)?.is_some();
    let has_left = is_done && fields.text("command") == "leave";
    Ok(visit.redirect(if has_left {
        pupil.map_or("/", |_| profile::PATH).to_owned()
    } else {
        audience.path(&code)
    }))
}

async fn carry_out(visit: &mut Visit, room: &Snapshot, fields: &Fields) -> Result<()> {
    let name = fields.text("name");
    if fields.text("command") == "score" {
        return visit.submit_score(&room.code, fields).await;
    }
    if let ("skip", Some(seat)) = (fields.text("command"), fields.parse("seat")?) {
        return visit
            .submit(&room.code, Request { seat: Some(seat), ..fields.request(Command::Skip)? })
            .await
            .map(drop);
    }
    let command = read_command(room, fields)?;
    // A pupil's name is kept in the lesson alone, so that deleting the class's data deletes it.
    let remembers_name = matches!(command, Command::Join { .. }) && room.kind.is_party();
    visit.submit(&room.code, fields.request(command)?).await?;
    if remembers_name {
        // It fails if the room gave out a nickname and none was typed, which is no fault.
        visit.engine().players.rename_player(visit.require_player()?, name).await.ok();
    }
    Ok(())
}

fn read_command(room: &Snapshot, fields: &Fields) -> Result<Command> {
    let name = fields.text("name").to_owned();
    Ok(match fields.text("command") {
        "join" => Command::Join { name: Some(name) },
        "leave" => Command::Leave,
        "game" => choose_game(GameId::find(fields.text("game")), room),
        "configure" => {
            let changes = options::changes(room.game.about(), &room.options, fields);
            Command::Configure { game: None, options: Some(changes) }
        }
        "start" => Command::Restart { options: None, round: None },
        "again" => Command::Again,
        "pause" => Command::Pause,
        "resume" => Command::Resume,
        "skip" => Command::Skip,
        "end" => Command::End,
        "match" => start_match(fields)?,
        "rematch" => Command::Rematch,
        "hurry" => Command::Hurry,
        "end_match" => Command::EndMatch,
        "end_lesson" => Command::EndLesson,
        "teams" => Command::Teams { count: fields.parse("teams")?.unwrap_or(0) },
        "set_team" => Command::SetTeam { seat: seat(fields)?, team: fields.parse("team")?.unwrap_or(0) },
        "set_child" => match fields.parse("child")? {
            Some(seat) => Command::SetChild { seat, child: true },
            None => Command::SetChild { seat: seat(fields)?, child: false },
        },
        "add_seat" => Command::AddSeat { name },
        "hand_to" => Command::HandTo { seat: seat(fields)? },
        "picture" => Command::SwapPicture,
        "kick" => Command::Kick { seat: seat(fields)?, ban: None },
        "ban" => Command::Kick { seat: seat(fields)?, ban: Some(true) },
        "unban" => Command::Unban { seat: seat(fields)? },
        "rename" => Command::Rename { seat: seat(fields)?, name },
        "settings" => Command::Settings {
            max_players: fields.parse("max_players")?,
            locked: fields.parse("locked")?,
            listed: fields.parse("listed")?,
            generated_names: fields.parse("generated_names")?,
        },
        _ => return Err(PageRefusal::UnknownRoomCommand.into()),
    })
}

/// Choosing the same game again keeps its rules.
fn choose_game(game: Option<GameId>, room: &Snapshot) -> Command {
    let new_game = game.filter(|&game| game != room.game);
    Command::Configure {
        game,
        options: new_game.map(|game| game.about().room_options(room.mode, room.has_local_seats())),
    }
}

fn start_match(fields: &Fields) -> Result<Command> {
    let ready = ReadyMatch::find(fields.text("ready"));
    let mut rounds = Vec::new();
    if ready.is_none() {
        rounds.extend(
            (1..=PLAYLIST_LENGTH).filter_map(|number| MatchRound::find(fields.text(&format!("round-{number}")))),
        );
        if rounds.is_empty() {
            return Err(PageRefusal::EmptyPlaylist.into());
        }
    }
    let clocks = fields.parse("clocks")?;
    Ok(Command::Match { rounds, ready, break_seconds: None, clocks, introduce: Some(true) })
}

fn seat(fields: &Fields) -> Result<Seat> {
    Ok(fields.parse("seat")?.ok_or(PageRefusal::NoSeatChosen)?)
}
