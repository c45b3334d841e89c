//! Rooms: opening them, changing them and watching them.

mod access;
mod cache;
mod draft;
mod effects;
mod opening;
mod presence;
mod queue;
mod timers;
mod watcher;
mod write;

pub(crate) use cache::RoomCache;
pub use opening::NewRoom;
pub use watcher::Watcher;

use parlour_games::{Command, Input, Millis, Mode, PlayerId, SeatView, Snapshot, TypedMove};
use parlour_messages::Locale;

use crate::engine::Engine;
use crate::error::Result;
use crate::ownership::Owner;
use crate::refusals::EngineRefusal;
use crate::tables::rooms;

/// How lately somebody must have been in a listed room for strangers to be sent there.
const IN_USE_FOR: Millis = 2 * 60_000;

impl Engine {
    /// The room as `player` sees it now, or as a projector does.
    pub async fn snapshot(&self, player: Option<PlayerId>, code: &str) -> Result<Snapshot> {
        let (_, overview) = self.visit(player, code).await?;
        Ok(overview.snapshot(code, player, self.now()))
    }

    /// Carries out a command, and answers once its effect is on disk.
    pub async fn submit(&self, player: PlayerId, code: &str, command: Command) -> Result<Snapshot> {
        let command = match command {
            Command::Join { name: None } => Command::Join { name: self.player(player).await?.name },
            command => command,
        };
        self.send(player, code, Input::Command(player, command)).await
    }

    /// [`Self::submit`], for a move as it was typed. The caller need not know which game is being played.
    #[doc(hidden)]
    pub async fn submit_typed(&self, player: PlayerId, code: &str, typed: TypedMove) -> Result<Snapshot> {
        self.send(player, code, Input::Typed(player, typed)).await
    }

    async fn send(&self, player: PlayerId, code: &str, input: Input) -> Result<Snapshot> {
        // The write checks the version, so the cached room need not be refreshed first.
        let cached = self.cached_room(code).await?;
        self.admit(&cached, Some(player)).await?;
        let overview = self.enqueue(&cached, input).await?;
        Ok(overview.snapshot(code, Some(player), self.now()))
    }

    /// Everybody who is seated in a room.
    pub async fn roster(&self, player: Option<PlayerId>, code: &str) -> Result<Vec<SeatView>> {
        let (_, overview) = self.visit(player, code).await?;
        Ok(overview.roster())
    }

    /// For the host: the raw data of the room's round as a table, headings first.
    pub async fn export(&self, player: PlayerId, code: &str) -> Result<Vec<Vec<String>>> {
        self.export_in(Locale::English, player, code).await
    }

    #[doc(hidden)]
    pub async fn export_in(&self, locale: Locale, player: PlayerId, code: &str) -> Result<Vec<Vec<String>>> {
        let overview = self.as_host(player, code).await?;
        Ok(overview.room().export_in(locale).ok_or(EngineRefusal::NoExport)?)
    }

    /// The code of a listed room that has people in it and a seat to spare.
    pub async fn random_room(&self) -> Result<Option<String>> {
        rooms::random_listed(&self.store, self.now() - IN_USE_FOR).await
    }

    /// For the host of a class: deletes the room, and its pupils' names and results.
    pub async fn delete_class(&self, player: PlayerId, code: &str) -> Result<()> {
        if self.as_host(player, code).await?.room().mode() != Mode::Class {
            return Err(EngineRefusal::NotAClass.into());
        }
        self.delete_room(code).await
    }

    pub(crate) async fn delete_room(&self, code: &str) -> Result<()> {
        self.store.write(Owner::Room { code }.deletion()).await?;
        // Watchers here and on other nodes read the room again, and find it gone.
        self.store.announce(code, i64::MAX);
        if let Some(cached) = self.rooms.get(code) {
            cached.refresh(&self.store).await.ok();
        }
        Ok(())
    }

    /// How many rooms this node has in memory.
    pub fn rooms_in_memory(&self) -> usize {
        self.rooms.len()
    }
}
