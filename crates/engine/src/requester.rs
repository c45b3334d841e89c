//! Whoever the engine is working for, as far as it matters to what they may add to the database.

use std::sync::Arc;

use crate::error::Result;

/// What somebody is about to store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Addition {
    /// A step in something that has begun, such as a move.
    Step,
    /// Something new, such as a player, a round or a score.
    New,
    /// Something new that other people can be sent to: a list, a homework, a class or a live room.
    Published,
}

/// A front end knows who is calling and keeps their budget. The engine knows what each call stores.
pub trait Requester: Send + Sync {
    fn admit(&self, addition: Addition) -> Result<()>;
    /// By an estimate that errs on the high side.
    fn charge(&self, bytes: u64);
}

tokio::task_local! {
    static REQUESTER: Arc<dyn Requester>;
}

/// Runs `work`, and has `requester` answer for all that it stores.
pub fn on_behalf_of<Work: Future>(requester: Arc<dyn Requester>, work: Work) -> impl Future<Output = Work::Output> {
    REQUESTER.scope(requester, work)
}

/// `None` for the engine's own upkeep, for the operator and for a program that embeds the engine.
pub(crate) fn current() -> Option<Arc<dyn Requester>> {
    REQUESTER.try_with(Arc::clone).ok()
}
