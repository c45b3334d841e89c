//! The state that every request can reach.

use std::ops::Deref;
use std::sync::Arc;

use parlour_engine::Engine;
use tokio::sync::watch;

use super::heavy::Turns;
use super::limits::Limits;
use super::metrics::Metrics;
use super::site::Site;
use crate::https::Https;

#[derive(Clone)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) engine: Engine,
    pub(crate) site: Site,
    pub(crate) limits: Limits,
    pub(crate) policy: Policy,
    pub(crate) https: Option<Arc<Https>>,
    pub(crate) closing: watch::Sender<bool>,
    pub(super) metrics: Metrics,
    /// One at a time, since each may need much memory.
    pub(super) computing: Turns,
    /// Fewer than SQLite has readers, so that a game never waits for one behind a long query.
    pub(super) reading: Turns,
}

/// What the operator asks of visitors.
#[derive(Default)]
pub(crate) struct Policy {
    pub(crate) asks_email: bool,
    /// For creating lists, classes, homework and live rooms. Those who are invited need none.
    pub(crate) password: Option<String>,
    /// Whether creating lists, classes and homework takes an invitation, or else the password.
    pub(crate) needs_invitation: bool,
    /// There, `/metrics` is only for an operator, and photos and recordings only for those who are invited.
    pub(crate) is_on_internet: bool,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    pub(crate) fn new(engine: Engine, site: Site, limits: Limits, policy: Policy, https: Option<Arc<Https>>) -> Self {
        Self(Arc::new(Shared {
            engine,
            site,
            limits,
            policy,
            https,
            closing: watch::Sender::new(false),
            metrics: Metrics::default(),
            computing: Turns::at_a_time(1),
            reading: Turns::at_a_time(2),
        }))
    }

    /// Completes when the server begins to shut down.
    pub(crate) async fn closed(&self) {
        self.closing.subscribe().wait_for(|&is_closing| is_closing).await.ok();
    }
}
