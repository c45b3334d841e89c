//! Rooms: opening them, changing them and watching them.

mod access;
mod dealing;
mod effects;
mod opening;
mod presence;
mod timers;
mod watcher;
mod write;

pub(crate) use dealing::School;
pub use opening::NewRoom;
pub use watcher::Watcher;

use std::sync::Arc;

use parlour_games::{Command, Millis, PlayerId, Request, RoomCode, SeatView, Snapshot};
use parlour_messages::Locale;

use crate::access::Access;
use crate::error::{Result, unless_refused};
use crate::library::Library;
use crate::model::{Action, Actor, Addition, Resource};
use crate::node::Node;
use crate::players::Players;
use crate::refusals::EngineRefusal;
use crate::room_cache::RoomCache;
use crate::store::{Sql, Store};
use crate::tables::ownership::Owner;
use crate::tables::{kept_rounds, rooms, seats, tests};

/// How lately somebody must have been in a listed room for strangers to be sent there.
const IN_USE_FOR: Millis = 2 * 60_000;

/// Opens rooms, changes them and follows them.
#[derive(Clone)]
pub struct Rooms {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) cache: Arc<RoomCache>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
    pub(crate) library: Arc<Library>,
    pub(crate) school: Arc<dyn School>,
}

impl Rooms {
    /// The room, for the actor to look at. Its words are noted as seen.
    pub async fn snapshot(&self, actor: &Actor, code: &RoomCode) -> Result<Snapshot> {
        let (_, overview) = self.visit(actor, code).await?;
        self.seen_by(actor, code, &overview).await
    }

    /// Carries out a command, and answers once its effect is on disk.
    pub async fn submit(&self, actor: &Actor, code: &RoomCode, command: Command) -> Result<Snapshot> {
        self.request(actor, code, Request::new(command)).await
    }

    /// [`Self::submit`], for a request that says what it was made on, or a move as it was typed.
    pub async fn request(&self, actor: &Actor, code: &RoomCode, mut request: Request) -> Result<Snapshot> {
        let player = actor.require_player()?;
        // The write checks the version, so the cached room need not be refreshed first.
        let cached = self.cache.room(code).await?;
        let overview = self.admit(actor, &cached).await?;
        let room = overview.room();
        match request.command {
            Command::Leave => {}
            _ if request.command.starts_a_round() && !room.is_in_match() => {
                self.node.check_may_add(actor, Addition::New)?
            }
            _ => self.node.check_may_add(actor, Addition::Step)?,
        }
        request.player = player;
        if !request.command.is_move() || room.is_homework_to_do() {
            self.school.vet(code, room, &request).await?;
        }
        cached.payer.lock().clone_from(&actor.quota);
        if let Command::Join { name } = &mut request.command {
            if room.kind().is_closed_lesson() && !room.is_host(player) {
                let pupil = Box::pin(self.players.pupil(player)).await?.ok_or(EngineRefusal::NotInClass)?;
                request.command = Command::JoinAsPupil { name: pupil.name, extra_time: pupil.extra_time };
            } else if name.is_none() {
                *name = match room.played_as(player) {
                    Some(former) => Some(former.to_owned()),
                    None => Box::pin(self.players.player(player)).await?.name,
                };
            }
        }
        let overview = match &request.command {
            Command::Claim { key } => Box::pin(self.claim(actor, code, key)).await?,

            _ => self.enqueue(&cached, request).await?,
        };
        self.seen_by(actor, code, &overview).await
    }

    /// Everybody who is seated in a room.
    pub async fn roster(&self, actor: &Actor, code: &RoomCode) -> Result<Vec<SeatView>> {
        let (_, overview) = self.visit(actor, code).await?;
        Ok(overview.roster(actor.viewer(), self.node.now()))
    }

    /// For the host: the raw data of the room's round as a table, headings first.
    /// `round` is one of a snapshot's `kept_rounds`, or `None` for the current one.
    pub async fn export(
        &self,
        actor: &Actor,
        code: &RoomCode,
        round: Option<u32>,
        locale: Locale,
    ) -> Result<Vec<Vec<String>>> {
        self.access.authorize(actor, Action::Teach, Resource::Room(code)).await?;
        let (_, overview) = self.visit(actor, code).await?;
        let table = match round {
            None => overview.room().export(locale),
            Some(number) => {
                let kept = kept_rounds::find(&self.store, code, number).await?;
                kept.and_then(|round| overview.room().export_kept(&round, locale))
            }
        };
        Ok(table.ok_or(EngineRefusal::NoExport)?)
    }

    /// The code of a listed room that has people in it and a seat to spare.
    pub async fn random_room(&self) -> Result<Option<RoomCode>> {
        rooms::random_listed(&self.store, self.node.now() - IN_USE_FOR).await
    }

    /// For the host of a lesson: deletes the room, and its pupils' names and results.
    pub async fn delete_lesson(&self, actor: &Actor, code: &RoomCode) -> Result<()> {
        self.access.authorize(actor, Action::Teach, Resource::Room(code)).await?;
        if !self.cache.peek(code).await?.room().kind().is_lesson() {
            return Err(EngineRefusal::NotAClass.into());
        }
        // Its marks are the class's, which only its teachers may delete.
        if let Some(class) = rooms::class_of(&self.store, code).await? {
            self.access.authorize(actor, Action::Change, Resource::Class(&class)).await?;
        }
        self.drop_room(code).await?;
        self.node.clear_away().await
    }

    /// The live rooms that the player is in or runs, each with when they were last there. The latest first.
    pub async fn rooms_of(&self, player: PlayerId, limit: u8) -> Result<Vec<(Snapshot, Millis)>> {
        let mut rooms = Vec::new();
        for seat in seats::latest_of(&self.store, player, limit.into()).await? {
            let Some(overview) = unless_refused(self.cache.peek(&seat.room).await)? else { continue };
            let room = overview.snapshot(&seat.room, Some(player), self.node.now());
            if room.you.is_inside() {
                rooms.push((room, seat.seen_at));
            }
        }
        Ok(rooms)
    }

    /// The statements that delete a room, with any tests that guests sat in it.
    async fn deletion_of(&self, code: &RoomCode) -> Result<Vec<Sql>> {
        let tests = tests::of_guests_in(&self.store, code).await?;
        let owners = tests.iter().map(|id| Owner::Homework { id }).chain([Owner::Room { code }]);
        Ok(owners.flat_map(Owner::deletion).collect())
    }

    pub(crate) async fn drop_room(&self, code: &RoomCode) -> Result<()> {
        self.store.write(self.deletion_of(code).await?).await?;
        // Watchers here and on other nodes read the room again, and find it gone.
        self.store.announce(code, i64::MAX);
        if let Some(cached) = self.cache.get(code) {
            cached.refresh(&self.store).await.ok();
        }
        Ok(())
    }

    /// How many rooms this node has in memory.
    pub fn rooms_in_memory(&self) -> usize {
        self.cache.len()
    }
}
