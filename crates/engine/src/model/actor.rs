//! Whoever an operation is done for.

use std::sync::Arc;

use parlour_games::PlayerId;

use super::Quota;
use crate::error::Result;
use crate::refusals::EngineRefusal;

/// The default is a stranger, with no player and no key.
#[derive(Clone, Default)]
pub struct Actor {
    pub(crate) player: Option<PlayerId>,
    /// The class's pupil who is looking. In a browser, the player may be the device's own.
    pub(crate) pupil: Option<PlayerId>,
    /// The key of a link that came with the request.
    pub(crate) key: Option<Arc<str>>,
    /// `None` puts no limit on what they store.
    pub(crate) quota: Option<Arc<dyn Quota>>,
    /// Names a request that came with an idempotency key.
    pub(crate) request: Option<Arc<str>>,
    pub(crate) is_operator: bool,
    /// Whether they get all of an answer, and not only what a screen draws of it.
    pub(crate) reads_json: bool,
    pub(crate) is_wall: bool,
}

impl Actor {
    pub fn new(player: impl Into<Option<PlayerId>>) -> Self {
        Self { player: player.into(), ..Self::default() }
    }

    /// Whoever has the database, and so owns everything in it.
    pub fn operator() -> Self {
        Self { is_operator: true, ..Self::default() }
    }

    pub fn with_key<'a>(self, key: impl Into<Option<&'a str>>) -> Self {
        Self { key: key.into().map(Arc::from), ..self }
    }

    pub fn with_pupil(self, pupil: Option<PlayerId>) -> Self {
        Self { pupil, ..self }
    }

    pub fn reading_json(self, reads_json: bool) -> Self {
        Self { reads_json, ..self }
    }

    pub fn with_quota(self, quota: Arc<dyn Quota>) -> Self {
        Self { quota: Some(quota), ..self }
    }

    /// If a crash has the request run again, it is handed what it created the first time.
    pub fn in_request(self, name: Arc<str>) -> Self {
        Self { request: Some(name), ..self }
    }

    /// With their own right to enter a room, and shown only what everybody in it may see.
    pub fn on_wall(self) -> Self {
        Self { is_wall: true, ..self }
    }

    /// Whose view of a room they get.
    pub(crate) fn viewer(&self) -> Option<PlayerId> {
        self.player.filter(|_| !self.is_wall)
    }

    pub(crate) fn require_player(&self) -> Result<PlayerId> {
        Ok(self.player.ok_or(EngineRefusal::UnknownPlayer)?)
    }
}
