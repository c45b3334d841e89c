//! Making rooms, and finding a player's game again.

use std::sync::Arc;

use parlour_games::{Context, Effect, GameId, Mode, Options, Overview, Plan, PlayerId, Practice, Room, Snapshot};

use super::cache::SavedRoom;
use super::effects;
use super::text::RoomText;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::requester::Addition;
use crate::tables::players::NOBODY;
use crate::tables::rooms::{self, IndexedColumns};

/// How many rooms one player may have until some expire.
const MAX_SOLO_ROOMS: i64 = 10_000;
const MAX_LIVE_ROOMS: i64 = 1_000;
/// Short codes do collide.
const MAX_CODE_DRAWS: usize = 20;

/// What to open.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NewRoom {
    pub game: GameId,
    pub mode: Mode,
    pub options: Options,
    /// The host's name in the room, if not the player's own.
    pub name: Option<String>,
    /// With the option `daily`, in a solo game: the date of the puzzle, if not today's. A past one is not ranked.
    pub day: Option<String>,
    pub(crate) assignment: Option<String>,
    /// The code of the class whose lesson, homework or practice it is.
    pub(crate) class: Option<String>,
    pub(crate) practice: Option<Practice>,
    /// The class's teacher, who is a host of a lesson whoever opens it.
    pub(crate) second_host: Option<PlayerId>,
}

impl NewRoom {
    pub fn new(game: GameId, mode: Mode) -> Self {
        Self {
            game,
            mode,
            options: Options::new(),
            name: None,
            day: None,
            assignment: None,
            class: None,
            practice: None,
            second_host: None,
        }
    }
}

impl Engine {
    pub async fn open_room(&self, player: PlayerId, new: NewRoom) -> Result<Snapshot> {
        if let Some(code) = self.created_before("room").await? {
            return self.snapshot(Some(player), &code).await;
        }
        for _ in 0..MAX_CODE_DRAWS {
            let code = match new.mode {
                Mode::Solo => ids::link(),
                _ if new.class.is_some() => ids::lesson_code(),
                _ => ids::room_code(),
            };
            if let Some(snapshot) = self.insert_room(player, &code, None, &new).await? {
                return Ok(snapshot);
            }
        }
        Err(Error::Busy)
    }

    /// Opens a solo game that belongs to [`NOBODY`], so that whoever knows its `code` can play it as them.
    pub async fn open_unowned(&self, code: &str, game: GameId) -> Result<Snapshot> {
        self.insert_room(NOBODY, code, None, &NewRoom::new(game, Mode::Solo))
            .await?
            .ok_or(Error::Busy)
    }

    /// The code of the solo room that the player keeps in `slot`, such as the name of a page.
    pub async fn room_in_slot(&self, player: PlayerId, slot: &str) -> Result<Option<String>> {
        rooms::code_in_slot(&self.store, player, slot).await
    }

    /// The player's game in `slot`, which is opened as `new` says if there is none.
    pub async fn resume(&self, player: PlayerId, slot: &str, new: NewRoom) -> Result<Snapshot> {
        // It takes another pass when a second tab opens the game first, or when the game is damaged.
        for _ in 0..3 {
            let Some(code) = self.room_in_slot(player, slot).await? else {
                match self.insert_room(player, &ids::link(), Some(slot), &new).await? {
                    Some(snapshot) => return Ok(snapshot),
                    None => continue,
                }
            };
            match self.snapshot(Some(player), &code).await {
                // A damaged game is set aside, so that it does not hold its page for ever.
                Err(error) if error.is(EngineRefusal::DamagedRoom) => {
                    self.store.write(vec![rooms::clear_slot(&code)]).await?;
                }
                outcome => return outcome,
            }
        }
        Err(Error::Busy)
    }

    /// `None` if the code or the slot is taken, or if another request has just taken the last of the player's rooms.
    async fn insert_room(
        &self,
        player: PlayerId,
        code: &str,
        slot: Option<&str>,
        new: &NewRoom,
    ) -> Result<Option<Snapshot>> {
        let mut plan = Plan::new(new.game, new.mode, &new.options)?;
        plan.assignment.clone_from(&new.assignment);
        plan.class.clone_from(&new.class);
        plan.practice.clone_from(&new.practice);
        if let Some(day) = &new.day {
            plan.past_day = self.past_day(day, &plan, new.mode)?;
        }
        let is_live = new.mode != Mode::Solo;
        self.check_may_add(if is_live { Addition::Published } else { Addition::New })?;
        let own_name = if player == NOBODY {
            None
        } else {
            self.check_may_open(player, new.mode).await?
        };
        let name = new.name.clone().or(own_name).unwrap_or_default();
        let words = self.fetch_words(&plan, Some(player)).await?;

        let now = self.now();
        let mut random = self.fork_random();
        let mut cx = Context::new(now, &mut random, self.lexicon());
        let mut room = Room::new(new.mode, plan, player, &name, &words, &mut cx)?;
        if let Some(teacher) = new.second_host {
            room.add_host(teacher);
            cx.effects.push(Effect::Seated(teacher));
        }
        // The host of a class has no seat, but their presence shows that the room is in use.
        if new.mode == Mode::Class {
            cx.effects.push(Effect::Seated(player));
        }

        let indexed = IndexedColumns::of(&room, self.served());
        let mut statements = effects::statements(cx.effects, code, &room, now, self.everyone)?;
        // A slot is found again by its name.
        if slot.is_none() {
            statements.extend(self.note_creation("room", code));
        }
        let limit = if is_live { MAX_LIVE_ROOMS } else { MAX_SOLO_ROOMS };
        let insert = rooms::insert(code, &room, indexed, player, slot, limit)?;
        let text = RoomText::InRow { bytes: insert.adds as usize };
        if !self.store.write_if(insert, statements).await? {
            return Ok(None);
        }
        let overview = Arc::new(Overview::new(room, 1));
        self.rooms.insert(code, SavedRoom { overview: overview.clone(), indexed, text });
        Ok(Some(overview.snapshot(code, Some(player), now)))
    }

    /// Refuses a player who has too many rooms. Otherwise it gives their name, which the same query reads.
    async fn check_may_open(&self, player: PlayerId, mode: Mode) -> Result<Option<String>> {
        let is_live = mode != Mode::Solo;
        let owner = rooms::owner(&self.store, player, is_live).await?.ok_or(EngineRefusal::UnknownPlayer)?;
        if is_live && owner.rooms >= MAX_LIVE_ROOMS {
            return Err(EngineRefusal::TooManyLiveRooms { limit: MAX_LIVE_ROOMS }.into());
        }
        if !is_live && owner.rooms >= MAX_SOLO_ROOMS {
            return Err(EngineRefusal::TooManySoloRooms { limit: MAX_SOLO_ROOMS }.into());
        }
        Ok(owner.name)
    }
}
