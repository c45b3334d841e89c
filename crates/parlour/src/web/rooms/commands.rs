//! From a room's forms to its commands.

use axum::extract::Path;
use axum::response::Response;
use parlour_games::{Command, GameId, Mode, Refusal, Snapshot};

use super::{live_room, path};
use crate::http::{Fields, Result};
use crate::web::visit::Visit;
use crate::web::{options, solo};

pub(super) async fn play(mut visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    let room = live_room(&visit, &code).await?;
    visit.identify().await?;
    let outcome = async { visit.submit(&code, solo::play(room.game, &fields)?).await }.await;
    visit.explain(outcome)?;
    Ok(visit.redirect(path(&code)))
}

pub(super) async fn obey(mut visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    let room = live_room(&visit, &code).await?;
    let player = visit.identify().await?;
    if fields.text("command") == "score" {
        let outcome = visit.submit_score(&code, fields.text("name")).await;
        visit.explain(outcome)?;
        return Ok(visit.redirect(path(&code)));
    }
    let outcome = async { visit.submit(&code, command(&room, &fields)?).await }.await;
    let is_done = visit.explain(outcome)?.is_some();
    match fields.text("command") {
        "leave" if is_done => return Ok(visit.redirect("/")),
        // A pupil's name stays in the class room alone, so that deleting the class's data deletes it.
        "join" if is_done && room.mode == Mode::Party => {
            drop(visit.engine().rename_player(player, fields.text("name")).await)
        }
        _ => {}
    }
    Ok(visit.redirect(path(&code)))
}

fn command(room: &Snapshot, fields: &Fields) -> Result<Command> {
    let seat = || {
        Ok::<_, crate::http::Failure>(
            fields.parse("seat")?.ok_or_else(|| Refusal::invalid("bad_field", "Choose a player first."))?,
        )
    };
    let name = || fields.text("name").to_owned();
    Ok(match fields.text("command") {
        "join" => Command::Join { name: Some(name()) },
        "leave" => Command::Leave,
        "game" => Command::Configure { game: GameId::find(fields.text("game")), options: None },
        "configure" => {
            Command::Configure { game: None, options: Some(options::changes(room.game.about(), &room.options, fields)) }
        }
        "start" => Command::Restart { options: None, round: fields.parse("round")? },
        "again" => Command::Again,
        "pause" => Command::Pause,
        "resume" => Command::Resume,
        "skip" => Command::Skip,
        "end" => Command::End,
        "kick" => Command::Kick { seat: seat()?, ban: None },
        "ban" => Command::Kick { seat: seat()?, ban: Some(true) },
        "unban" => Command::Unban { seat: seat()? },
        "rename" => Command::Rename { seat: seat()?, name: name() },
        "settings" => Command::Settings {
            max_players: fields.parse("max_players")?,
            locked: fields.parse("locked")?,
            listed: fields.parse("listed")?,
            generated_names: fields.parse("generated_names")?,
        },
        _ => return Err(Refusal::invalid("unknown_command", "A room has no such command.").into()),
    })
}
