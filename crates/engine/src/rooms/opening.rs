//! Making rooms, and finding a player's game again.

use std::sync::Arc;

use parlour_games::{
    Context, Effect, GameId, Mode, NOBODY, Options, Overview, Plan, PlayerId, Room, RoomCode, RoomKind, Roster,
    Snapshot,
};

use super::{Rooms, effects};
use crate::error::{Error, Result};
use crate::ids;
use crate::model::{Actor, Addition, Resource, Role};
use crate::refusals::EngineRefusal;
use crate::room_cache::SavedRoom;
use crate::store::Sql;
use crate::store::room_text::RoomText;
use crate::tables::rooms::{self, IndexedColumns};
use crate::tables::{classes, grants, homework};

/// How many rooms one player may have until some expire.
const MAX_SOLO_ROOMS: i64 = 10_000;
const MAX_LIVE_ROOMS: i64 = 1_000;
/// Short codes do collide.
const MAX_CODE_DRAWS: usize = 20;

/// What to open.
#[derive(Clone, Debug)]
pub struct NewRoom {
    pub game: GameId,
    pub(crate) kind: RoomKind,
    pub options: Options,
    /// The host's name in the room, if not the player's own.
    pub name: Option<String>,
    /// With the option `daily`, in a solo game: the date of the puzzle, if not today's. A past one is not ranked.
    pub day: Option<String>,
    /// The class's teacher, who owns a lesson whoever opens it.
    pub(crate) teacher: Option<PlayerId>,
    /// For a lesson, the code of the class's last.
    pub(crate) previous_lesson: Option<RoomCode>,
}

impl NewRoom {
    pub fn new(game: GameId, mode: Mode) -> Self {
        Self::of_kind(game, mode.into())
    }

    pub(crate) fn of_kind(game: GameId, kind: RoomKind) -> Self {
        Self { game, kind, options: Options::new(), name: None, day: None, teacher: None, previous_lesson: None }
    }
}

impl Rooms {
    pub async fn open_room(&self, actor: &Actor, new: NewRoom) -> Result<Snapshot> {
        if let Some(code) = self.node.created_before(actor, "room").await? {
            return self.snapshot(actor, &code).await;
        }
        for _ in 0..MAX_CODE_DRAWS {
            let code = RoomCode(if new.kind.is_live() { ids::room_code() } else { ids::link() });
            if let Some(snapshot) = self.insert_room(actor, &code, None, &new).await? {
                return Ok(snapshot);
            }
        }
        Err(Error::Busy)
    }

    /// Opens a solo game for an actor who is [`NOBODY`], so that whoever knows its `code` can play it as them.
    pub async fn open_unowned(&self, actor: &Actor, code: &RoomCode, game: GameId) -> Result<Snapshot> {
        self.insert_room(actor, code, None, &NewRoom::new(game, Mode::Solo))
            .await?
            .ok_or(Error::Busy)
    }

    /// The code of the solo room that the player keeps in `slot`, such as the name of a page.
    pub async fn room_in_slot(&self, player: PlayerId, slot: &str) -> Result<Option<RoomCode>> {
        rooms::code_in_slot(&self.store, player, slot).await
    }

    /// The player's game in `slot`, which is opened as `new` says if there is none.
    pub async fn resume(&self, actor: &Actor, slot: &str, new: NewRoom) -> Result<Snapshot> {
        // It takes another pass when a second tab opens the game first, or when the game is damaged.
        for _ in 0..3 {
            let Some(code) = self.room_in_slot(actor.require_player()?, slot).await? else {
                match self.insert_room(actor, &RoomCode(ids::link()), Some(slot), &new).await? {
                    Some(snapshot) => return Ok(snapshot),
                    None => continue,
                }
            };
            match self.snapshot(actor, &code).await {
                // A damaged game is set aside, so that it does not hold its page for ever.
                Err(error) if error.is(EngineRefusal::DamagedRoom) => {
                    self.store.write(vec![rooms::set_aside(&code)]).await?;
                }
                outcome => return outcome,
            }
        }
        Err(Error::Busy)
    }

    /// `None` if the code or the slot is taken, or if another request has just taken the last of the player's rooms.
    async fn insert_room(
        &self,
        actor: &Actor,
        code: &RoomCode,
        slot: Option<&str>,
        new: &NewRoom,
    ) -> Result<Option<Snapshot>> {
        let player = actor.require_player()?;
        let owner = new.teacher.unwrap_or(player);
        let mut plan = Plan::new(new.game, new.kind.clone(), &new.options)?;
        if let Some(day) = &new.day {
            plan.past_day = self.library.past_day(day, &plan)?;
        }
        let is_live = new.kind.is_live();
        let addition = match new.kind {
            RoomKind::Lesson(Roster::Open) => Addition::Published,
            _ if is_live => Addition::Room,
            _ => Addition::New,
        };
        self.node.check_may_add(actor, addition)?;
        let own_name = if player == NOBODY { None } else { self.check_may_open(owner, is_live).await? };
        let name = new.name.clone().or(own_name).unwrap_or_default();
        let words = self.fetch_words(&plan, Some(player)).await?;

        let now = self.node.now();
        let mut random = self.node.fork_random();
        let mut cx = Context::new(now, &mut random, self.node.lexicon());
        let mut room = Room::new(plan, player, &name, &words, &mut cx)?;
        if owner != player {
            room.add_host(owner);
            cx.effects.push(Effect::Seated(owner));
        }
        // The host of a class has no seat, but their presence shows that the room is in use.
        if new.kind.is_lesson() {
            cx.effects.push(Effect::Seated(player));
        }

        let indexed = IndexedColumns::of(&room, self.node.served());
        let mut statements = effects::statements(cx.effects, code, &room, now, &self.node)?;
        statements.extend(room.kind().class().map(classes::must_exist));
        statements.extend(room.kind().homework().map(homework::must_exist));
        if let Some(class) = room.kind().class_of_lesson() {
            statements.push(classes::must_be_current(class));
            statements.extend(classes::set_lesson(class, new.previous_lesson.as_ref(), code));
        }
        statements.extend(self.access_to(actor, code, &room, owner));
        // A slot is found again by its name.
        if slot.is_none() {
            statements.extend(self.node.note_creation(actor, "room", code));
        }
        let limit = if is_live { MAX_LIVE_ROOMS } else { MAX_SOLO_ROOMS };
        let insert = rooms::insert(code, &room, indexed, owner, slot, limit)?;
        let text = RoomText::InRow { bytes: insert.adds as usize };
        if !self.node.write_for(actor, Some(insert), statements).await? {
            return Ok(None);
        }
        if new.kind.is_lesson() {
            self.players.forget_tokens_of(player);
        }
        let overview = Arc::new(Overview::new(room, 1));
        self.cache.insert(code, SavedRoom { overview: overview.clone(), indexed, text });
        self.seen_by(actor, code, &overview).await.map(Some)
    }

    /// A new lesson with guests gets a host link. A lesson has none, and a colleague runs it by their cover link.
    fn access_to(&self, actor: &Actor, code: &RoomCode, room: &Room, owner: PlayerId) -> Vec<Sql> {
        let resource = Resource::Room(code);
        if !room.kind().is_closed_lesson() {
            return Vec::from_iter(room.kind().is_lesson().then(|| self.access.first_link(resource, Role::Colleague)));
        }
        Self::cover_grant(actor, code, owner)
            .into_iter()
            .chain(effects::list_of_lesson(room))
            .collect()
    }

    /// For a colleague who comes to a lesson with the class's cover key.
    pub(crate) fn cover_grant(actor: &Actor, lesson: &RoomCode, teacher: PlayerId) -> Option<Sql> {
        let colleague = actor.player.filter(|&player| player != teacher)?;
        Some(grants::insert_or_replace(Resource::Room(lesson), colleague, Role::Cover, actor.key.as_deref()?))
    }

    /// Refuses a player who has too many rooms. Otherwise it gives their name, which the same query reads.
    async fn check_may_open(&self, player: PlayerId, is_live: bool) -> Result<Option<String>> {
        let owner = rooms::of_owner(&self.store, player, is_live).await?.ok_or(EngineRefusal::UnknownPlayer)?;
        if is_live && owner.rooms >= MAX_LIVE_ROOMS {
            return Err(EngineRefusal::TooManyLiveRooms { limit: MAX_LIVE_ROOMS }.into());
        }
        if !is_live && owner.rooms >= MAX_SOLO_ROOMS {
            return Err(EngineRefusal::TooManySoloRooms { limit: MAX_SOLO_ROOMS }.into());
        }
        Ok(owner.name)
    }
}
