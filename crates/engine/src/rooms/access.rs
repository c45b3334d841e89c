//! Finding a room, and who may see it.

use std::sync::Arc;

use parlour_games::{Input, Mode, Overview, PlayerId, Refusal};

use super::cache::CachedRoom;
use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;

impl Engine {
    /// The room in the cache, which may be behind the database.
    pub(crate) async fn cached_room(&self, code: &str) -> Result<Arc<CachedRoom>> {
        match self.rooms.get(code) {
            Some(cached) => Ok(cached),
            // The rare steps here are boxed, so that a move does not carry their state.
            None => Box::pin(self.rooms.load(&self.store, code)).await,
        }
    }

    /// The cached room, without a visit, which would have the player there again.
    pub(crate) async fn peek(&self, code: &str) -> Result<Arc<Overview>> {
        Ok(self.cached_room(code).await?.saved()?.overview)
    }

    /// The room as the database has it, for a viewer who may see it.
    pub(crate) async fn visit(&self, player: Option<PlayerId>, code: &str) -> Result<(Arc<CachedRoom>, Arc<Overview>)> {
        if let Some(cached) = self.rooms.get(code) {
            cached.refresh(&self.store).await?;
        }
        let cached = self.cached_room(code).await?;
        let overview = self.admit(&cached, player).await?;
        Ok((cached, overview))
    }

    /// Checks that `player` may see the room, and notes that they are here.
    pub(super) async fn admit(&self, cached: &Arc<CachedRoom>, player: Option<PlayerId>) -> Result<Arc<Overview>> {
        let overview = cached.saved()?.overview;
        let room = overview.room();
        if room.mode() == Mode::Solo {
            // Nobody else may learn even that it exists.
            let is_own = player.is_some_and(|player| room.is_host(player));
            return if is_own { Ok(overview) } else { Err(EngineRefusal::UnknownRoom.into()) };
        }
        let Some(player) = player else { return Ok(overview) };
        // A lesson shows its pupils' real names.
        if room.is_lesson() && !room.is_host(player) && room.players().all(|(seated, _)| seated != player) {
            Box::pin(self.pupil_in_lesson(player, room)).await?;
        }
        cached.visitors.lock().entry(player).or_default();
        if room.players().any(|(seated, is_away)| seated == player && is_away) {
            return Box::pin(self.enqueue(cached, Input::Back(player))).await;
        }
        Ok(overview)
    }

    pub(crate) async fn as_host(&self, player: PlayerId, code: &str) -> Result<Arc<Overview>> {
        let (_, overview) = self.visit(Some(player), code).await?;
        if overview.room().is_host(player) {
            Ok(overview)
        } else {
            Err(Refusal::not_host().into())
        }
    }
}
