//! Rooms: opening them, changing them and watching them.

mod desk;
mod opening;
mod presence;
mod row;
mod timers;
mod watcher;
mod write;

pub(crate) use desk::Desk;
pub use opening::NewRoom;
pub use watcher::Watcher;

use parlour_games::{Command, Input, Mode, PlayerId, Refusal, SeatView, Snapshot};

use crate::engine::Engine;
use crate::error::Result;
use crate::store::numbered_sql;

/// How lately somebody must have been in a listed room for strangers to be sent there.
const STILL_THERE: i64 = 2 * 60_000;

impl Engine {
    /// The room as `player` sees it now, or as a projector does.
    pub async fn snapshot(&self, player: Option<PlayerId>, code: &str) -> Result<Snapshot> {
        let (desk, overview) = self.visit(player, code).await?;
        Ok(overview.snapshot(&desk.code, player, self.now()))
    }

    /// Carries out a command, and answers once its effect is on disk.
    pub async fn submit(&self, player: PlayerId, code: &str, mut command: Command) -> Result<Snapshot> {
        if let Command::Join { name: name @ None } = &mut command {
            *name = self.player(player).await?.name;
        }
        // The write checks the version, so the cached room need not be checked first.
        let desk = self.desk(code).await?;
        self.admit(&desk, Some(player)).await?;
        let overview = self.enqueue(&desk, Input::Command(player, command)).await?;
        Ok(overview.snapshot(code, Some(player), self.now()))
    }

    /// Everybody who is seated in a room.
    pub async fn roster(&self, player: Option<PlayerId>, code: &str) -> Result<Vec<SeatView>> {
        Ok(self.visit(player, code).await?.1.roster())
    }

    /// For the host: the raw data of the room's round as a table, headings first.
    pub async fn export(&self, player: PlayerId, code: &str) -> Result<Vec<Vec<String>>> {
        let overview = self.as_host(player, code).await?;
        Ok(overview
            .room()
            .export()
            .ok_or_else(|| Refusal::missing("no_export", "This round has no rows to download."))?)
    }

    /// The code of a listed room that has people in it and a seat to spare.
    pub async fn random_room(&self) -> Result<Option<String>> {
        let listed = "SELECT code FROM rooms WHERE listed = 1 \
            AND EXISTS (SELECT 1 FROM seats WHERE room = code AND seen_at > $1) ORDER BY random() LIMIT 1";
        Ok(self.store.one::<(String,)>(numbered_sql!(listed, self.now() - STILL_THERE)).await?.map(|row| row.0))
    }

    /// For the host of a class: deletes the room, and its pupils' names and results.
    pub async fn delete_class(&self, player: PlayerId, code: &str) -> Result<()> {
        if self.as_host(player, code).await?.room().mode() != Mode::Class {
            return Err(Refusal::rule("not_a_class", "Only a class room can be deleted.").into());
        }
        self.delete_room(code).await
    }

    pub(crate) async fn delete_room(&self, code: &str) -> Result<()> {
        self.store.write(row::deletion(code)).await?;
        self.store.announce(code, i64::MAX);
        self.refresh_if_known(code).await;
        Ok(())
    }
}
