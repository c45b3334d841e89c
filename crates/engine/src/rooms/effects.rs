//! The rows that are written together with a room.

use parlour_games::{Effect, Millis, Mode, Room};

use crate::error::{Error, Result};
use crate::store::Sql;
use crate::tables::placings::{self, FinishedRound};
use crate::tables::players::NOBODY;
use crate::tables::{attempts, kept_rounds, seats, tallies};

/// The statements that store the effects of the input that `room` has just taken.
pub(super) fn statements(effects: Vec<Effect>, code: &str, room: &Room, now: Millis) -> Result<Vec<Sql>> {
    let mut statements = Vec::new();
    for effect in effects {
        match effect {
            Effect::Seated(player) => statements.push(seats::insert_or_mark_seen(code, player, now)),
            Effect::DailyAttempt { player, day, round } => {
                statements.push(attempts::insert(player, &day, room.game(), &round, room.counts_for_streak()));
            }
            Effect::Tally { player, name } => {
                statements.push(tallies::raise(NOBODY, &name));
                if player != NOBODY {
                    statements.push(tallies::raise(player, &name));
                }
            }
            Effect::Finished => statements.extend(results(code, room, now)?),
            Effect::Renamed { player, name } => statements.push(placings::rename(code, player, &name)),
            Effect::Banned { player, is_banned } => statements.push(placings::set_banned(code, player, is_banned)),
            Effect::KeepRound { number, oldest } => {
                statements.push(kept_rounds::delete_before(code, oldest));
                if let Some(round) = room.round_to_keep() {
                    statements.push(kept_rounds::insert(code, number, &round)?);
                }
            }
            // `Effect` is non-exhaustive, so the compiler cannot point out a new one. This fails its first test.
            _ => return Err(Error::Database("a room had an effect that the engine cannot store".to_owned())),
        }
    }
    Ok(statements)
}

fn results(code: &str, room: &Room, now: Millis) -> Result<Vec<Sql>> {
    let Some(results) = room.results() else { return Ok(Vec::new()) };
    let round = FinishedRound {
        id: &results.id,
        room: code,
        report: if room.mode() == Mode::Class { Some(code) } else { room.assignment() },
        game: room.game(),
        live: room.mode() != Mode::Solo,
        daily: results.day.as_deref(),
        finished_at: now,
    };
    let mut statements = Vec::new();
    for placing in &results.placings {
        if let Some(player) = room.player_at(placing.seat)
            && player != NOBODY
        {
            statements.push(placings::insert(&round, player, placing)?);
        }
    }
    Ok(statements)
}
