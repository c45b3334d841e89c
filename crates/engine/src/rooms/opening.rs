//! Making rooms, and finding a player's game again.

use std::sync::Arc;

use parlour_games::{Context, GameId, Mode, Options, Overview, Plan, PlayerId, Refusal, Room, Snapshot};

use super::desk::Saved;
use super::row::{self, Filing};
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::players::NOBODY;
use crate::store::numbered_sql;

/// How many rooms one player may have until some expire.
const MAX_SOLO_ROOMS: i64 = 10_000;
const MAX_LIVE_ROOMS: i64 = 1_000;

/// What to open.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NewRoom {
    pub game: GameId,
    pub mode: Mode,
    pub options: Options,
    /// The host's name in the room, if not the player's own.
    pub name: Option<String>,
    pub(crate) assignment: Option<String>,
}

impl NewRoom {
    pub fn new(game: GameId, mode: Mode) -> Self {
        Self { game, mode, options: Options::new(), name: None, assignment: None }
    }
}

impl Engine {
    pub async fn open_room(&self, player: PlayerId, new: NewRoom) -> Result<Snapshot> {
        // Short codes do collide.
        for _ in 0..20 {
            let code = if new.mode == Mode::Solo { ids::link() } else { ids::room_code() };
            if let Some(snapshot) = self.insert_room(player, &code, None, &new).await? {
                return Ok(snapshot);
            }
        }
        Err(Error::Busy)
    }

    /// Opens a solo game that belongs to [`NOBODY`], so that whoever knows its `code` can play it as them.
    pub async fn open_unowned(&self, code: &str, game: GameId) -> Result<Snapshot> {
        self.insert_room(NOBODY, code, None, &NewRoom::new(game, Mode::Solo)).await?.ok_or(Error::Busy)
    }

    /// The code of the solo room that the player keeps in `slot`, such as the name of a page.
    pub async fn room_in_slot(&self, player: PlayerId, slot: &str) -> Result<Option<String>> {
        let query = numbered_sql!("SELECT code FROM rooms WHERE slot = $1 AND owner = $2", slot, player);
        Ok(self.store.one::<(String,)>(query).await?.map(|row| row.0))
    }

    /// The player's game in `slot`, which is opened as `new` says if there is none.
    pub async fn resume(&self, player: PlayerId, slot: &str, new: NewRoom) -> Result<Snapshot> {
        for _ in 0..3 {
            let Some(code) = self.room_in_slot(player, slot).await? else {
                match self.insert_room(player, &ids::link(), Some(slot), &new).await? {
                    Some(snapshot) => return Ok(snapshot),
                    None => continue,
                }
            };
            match self.snapshot(Some(player), &code).await {
                // A damaged game is set aside, so that it does not hold its page for ever.
                Err(error) if error.code() == Some("room_unreadable") => {
                    self.store.write(vec![numbered_sql!("UPDATE rooms SET slot = NULL WHERE code = $1", code)]).await?;
                }
                outcome => return outcome,
            }
        }
        Err(Error::Busy)
    }

    /// `None` if the code or the slot is taken.
    async fn insert_room(
        &self,
        player: PlayerId,
        code: &str,
        slot: Option<&str>,
        new: &NewRoom,
    ) -> Result<Option<Snapshot>> {
        let mut plan = Plan::new(new.game, new.mode, &new.options)?;
        plan.assignment.clone_from(&new.assignment);
        let own_name = if player == NOBODY { None } else { self.check_allowance(player, new.mode).await? };
        let name = new.name.clone().or(own_name).unwrap_or_default();
        let words = self.fetch_words(&plan).await?;
        let mut random = self.fork_random();
        let mut cx = Context::new(self.now(), &mut random, self.lexicon());
        let room = Room::new(new.mode, plan, player, &name, &words, &mut cx)?;

        // The host of a class has no seat, but their presence shows that the room is in use.
        let mut statements = Vec::from_iter((new.mode == Mode::Class).then(|| row::seat(code, player, cx.now)));
        row::record(code, &room, &mut cx.effects, cx.now, &mut statements)?;
        let filing = Filing::of(&room, cx.now);
        if !self.store.write_if(row::insert(code, &room, filing, player, slot)?, statements).await? {
            return Ok(None);
        }
        let overview = Arc::new(Overview::new(room, 1));
        self.keep(code, Saved { overview: overview.clone(), filing });
        Ok(Some(overview.snapshot(code, Some(player), cx.now)))
    }

    /// Refuses a player who has too many rooms, and otherwise gives their name.
    async fn check_allowance(&self, player: PlayerId, mode: Mode) -> Result<Option<String>> {
        let query =
            "SELECT name, (SELECT count(*) FROM rooms WHERE owner = $1 AND live = $2) FROM players WHERE id = $1";
        let row = self.store.one::<(Option<String>, i64)>(numbered_sql!(query, player, mode != Mode::Solo)).await?;
        let (name, rooms) = row.ok_or_else(crate::players::unknown_player)?;
        let (most, what) =
            if mode == Mode::Solo { (MAX_SOLO_ROOMS, "solo games") } else { (MAX_LIVE_ROOMS, "live rooms") };
        if rooms >= most {
            return Err(Refusal::rule(
                "too_many_rooms",
                format!("A player can have {most} {what}. Restart one of yours instead."),
            )
            .into());
        }
        Ok(name)
    }
}
