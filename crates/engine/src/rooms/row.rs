//! A room's row, and the rows that are written with it.

use parlour_games::{Effect, Millis, Mode, Overview, PlayerId, Room};

use crate::calendar::DAY;
use crate::error::Result;
use crate::players::NOBODY;
use crate::store::{Sql, Store, numbered_sql};

pub(super) use crate::format::FORMAT;

/// How long a room is kept after its last change.
const SOLO_DAYS: i64 = 30;
const LIVE_DAYS: i64 = 365;

/// The indexed columns. Most moves leave them alone, which spares the indexes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Filing {
    wake_at: Option<Millis>,
    listed: bool,
    expires_at: Millis,
}

impl Filing {
    pub(super) fn of(room: &Room, now: Millis) -> Self {
        let days = if room.mode() == Mode::Solo { SOLO_DAYS } else { LIVE_DAYS };
        Self { wake_at: room.wake_at(), listed: room.is_open_to_all(), expires_at: (now / DAY + 1 + days) * DAY }
    }
}

pub(super) enum Loaded {
    Missing,
    Unchanged,
    Newer(Box<Overview>, Filing),
}

/// Reads a room, unless it is still at version `known`.
pub(super) async fn load(store: &Store, code: &str, known: i64) -> Result<Loaded> {
    let query = "SELECT version, format, wake_at, listed, expires_at, CASE WHEN version = $2 THEN NULL ELSE snapshot END \
        FROM rooms WHERE code = $1";
    type Row = (i64, i64, Option<Millis>, i64, Millis, Option<String>);
    let Some((version, format, wake_at, listed, expires_at, snapshot)) =
        store.one::<Row>(numbered_sql!(query, code, known)).await?
    else {
        return Ok(Loaded::Missing);
    };
    let Some(snapshot) = snapshot else { return Ok(Loaded::Unchanged) };
    let room = crate::format::read(&snapshot, format).map_err(|unreadable| match unreadable {
        crate::format::Unreadable::Newer => crate::refusals::EngineRefusal::NewerRoom,
        crate::format::Unreadable::Damaged => crate::refusals::EngineRefusal::DamagedRoom,
    })?;
    Ok(Loaded::Newer(Box::new(Overview::new(room, version)), Filing { wake_at, listed: listed == 1, expires_at }))
}

pub(super) fn insert(code: &str, room: &Room, filing: Filing, owner: PlayerId, slot: Option<&str>) -> Result<Sql> {
    let insert = "INSERT INTO rooms (code, version, format, wake_at, listed, expires_at, owner, live, slot, snapshot) \
        VALUES ($1, 1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
    let (owner, live) = (Some(owner).filter(|&owner| owner != NOBODY), room.mode() != Mode::Solo);
    Ok(numbered_sql!(
        insert,
        code,
        FORMAT,
        filing.wake_at,
        filing.listed,
        filing.expires_at,
        owner,
        live,
        slot,
        serde_json::to_string(room)?
    ))
}

/// Saves the room if it is still at `version`.
pub(super) fn update(code: &str, version: i64, room: &Room, before: Filing, after: Filing) -> Result<Sql> {
    let snapshot = serde_json::to_string(room)?;
    if before == after {
        return Ok(numbered_sql!(
            "UPDATE rooms SET version = version + 1, format = $3, snapshot = $4 WHERE code = $1 AND version = $2",
            code,
            version,
            FORMAT,
            snapshot
        ));
    }
    let update = "UPDATE rooms SET version = version + 1, format = $3, snapshot = $4, wake_at = $5, listed = $6, expires_at = $7 \
        WHERE code = $1 AND version = $2";
    Ok(numbered_sql!(update, code, version, FORMAT, snapshot, after.wake_at, after.listed, after.expires_at))
}

/// A class's results go with its room, after which nobody could ask for them to be deleted.
pub(crate) fn deletion(code: &str) -> Vec<Sql> {
    vec![
        numbered_sql!("DELETE FROM rooms WHERE code = $1", code),
        numbered_sql!("DELETE FROM seats WHERE room = $1", code),
        numbered_sql!("DELETE FROM scores WHERE round IN (SELECT round FROM placings WHERE report = $1)", code),
        numbered_sql!("DELETE FROM placings WHERE report = $1", code),
    ]
}

pub(super) fn seat(code: &str, player: PlayerId, now: Millis) -> Sql {
    let upsert = "INSERT INTO seats (room, player, seen_at) VALUES ($1, $2, $3) ON CONFLICT (room, player) DO UPDATE SET seen_at = $3";
    numbered_sql!(upsert, code, player, now)
}

/// Adds the statements that store the effects of the input that `room` has just taken.
pub(super) fn record(
    code: &str,
    room: &Room,
    effects: &mut Vec<Effect>,
    now: Millis,
    statements: &mut Vec<Sql>,
) -> Result<()> {
    let game = room.game().about().id;
    for effect in effects.drain(..) {
        match effect {
            Effect::Seated(player) => statements.push(seat(code, player, now)),
            Effect::DailyAttempt { player, day, round } => {
                let insert =
                    "INSERT INTO attempts (player, daily, game, round) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
                statements.push(numbered_sql!(insert, player, day, game, round));
            }
            Effect::Tally { player, name } => {
                let raise = "INSERT INTO tallies (player, name, total) VALUES ($1, $2, 1) \
                    ON CONFLICT (player, name) DO UPDATE SET total = tallies.total + 1";
                statements.push(numbered_sql!(raise, NOBODY, &name));
                statements.extend((player != NOBODY).then(|| numbered_sql!(raise, player, name)));
            }
            Effect::Finished => statements.extend(placings(code, room, now)?),
            _ => {}
        }
    }
    Ok(())
}

fn placings(code: &str, room: &Room, now: Millis) -> Result<Vec<Sql>> {
    let Some(results) = room.results() else { return Ok(Vec::new()) };
    let round = crate::tables::placings::FinishedRound {
        id: &results.id,
        room: code,
        report: room.assignment().or((room.mode() == Mode::Class).then_some(code)),
        game: room.game(),
        live: room.mode() != Mode::Solo,
        daily: results.day.as_deref(),
        finished_at: now,
    };
    let mut statements = Vec::new();
    for placing in &results.placings {
        let Some(player) = room.player_at(placing.seat).filter(|&player| player != NOBODY) else { continue };
        statements.push(crate::tables::placings::insert(&round, player, placing)?);
    }
    Ok(statements)
}
