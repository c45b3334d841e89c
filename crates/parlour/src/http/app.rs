//! The state that every request can reach.

use std::ops::Deref;
use std::sync::Arc;

use parlour_engine::{Engine, Error};
use parlour_games::Refusal;
use parlour_words::{ImportLimits, ImportOptions, Language, Warning, WordList};
use tokio::sync::{Semaphore, watch};

use super::failure::{Failure, Result};
use super::limits::Limits;
use super::metrics::Metrics;
use super::site::Site;

#[derive(Clone)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) engine: Engine,
    pub(crate) site: Site,
    pub(crate) limits: Limits,
    pub(crate) asks_email: bool,
    pub(crate) closing: watch::Sender<bool>,
    pub(super) metrics: Metrics,
    /// One heavy job at a time leaves the other cores to the games.
    workbench: Arc<Semaphore>,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    pub(crate) fn new(engine: Engine, site: Site, limits: Limits, asks_email: bool) -> Self {
        let (closing, workbench) = (watch::Sender::new(false), Arc::new(Semaphore::new(1)));
        Self(Arc::new(Shared { engine, site, limits, asks_email, closing, metrics: Metrics::default(), workbench }))
    }

    /// Completes when the server begins to shut down.
    pub(crate) async fn closed(&self) {
        self.closing.subscribe().wait_for(|&is_closing| is_closing).await.ok();
    }

    /// Runs work that takes milliseconds away from the threads that serve moves.
    pub(crate) async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn =
            tokio::time::timeout(std::time::Duration::from_secs(10), self.workbench.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Error::Busy)?;
        let outcome = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        outcome.map_err(|_| Failure::from(Refusal::invalid("unreadable", "That could not be read.")))
    }

    /// Reads an uploaded or pasted list. All the lists in one file become one.
    pub(crate) async fn import(
        &self,
        bytes: impl AsRef<[u8]> + Send + 'static,
        language: &str,
    ) -> Result<(WordList, Vec<Warning>)> {
        let language: Language =
            language.parse().map_err(|error| Refusal::invalid("bad_language", format!("{error}")))?;
        let options = ImportOptions::new(language, ImportLimits::UPLOAD);
        let import = self.compute(move || parlour_words::import(bytes.as_ref(), options)).await?;
        let import =
            import.map_err(|error| Refusal::invalid("bad_list", format!("The list cannot be used. {error}")))?;
        let list = WordList::joined(import.lists);
        Ok((if list.name().is_empty() { list.named("My words") } else { list }, import.warnings))
    }
}
