//! The requests that wait for one room. At most one task serves them.

use std::sync::Arc;

use parking_lot::Mutex;
use parlour_games::{Overview, Request};
use tokio::sync::oneshot;

use crate::error::{Error, Result};

const MAX_WAITING: usize = 1000;

/// Where to send the room as it is after a request, or why the request was not taken.
pub(crate) type Reply = oneshot::Sender<Result<Arc<Overview>>>;

#[derive(Default)]
pub(crate) struct RoomQueue(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: Vec<(Request, Reply)>,
    is_served: bool,
}

impl RoomQueue {
    /// Returns whether the caller must start a task to serve the queue.
    pub(crate) fn push(&self, request: Request, reply: Reply) -> Result<bool> {
        let mut state = self.0.lock();
        if state.waiting.len() >= MAX_WAITING {
            return Err(Error::Busy);
        }
        state.waiting.push((request, reply));
        let needs_a_task = !state.is_served;
        state.is_served = true;
        Ok(needs_a_task)
    }

    /// All that wait. After `None` the task must end, because the next request starts another.
    pub(crate) fn take_all(&self) -> Option<(Vec<Request>, Vec<Reply>)> {
        let mut state = self.0.lock();
        state.is_served = !state.waiting.is_empty();
        state.is_served.then(|| state.waiting.drain(..).unzip())
    }

    /// For the task to hold while it serves.
    pub(crate) fn reset_on_panic(&self) -> ResetOnPanic<'_> {
        ResetOnPanic(self)
    }
}

/// A bug in a game's rules must cost one batch, and not leave the room's queue unserved for ever.
pub(crate) struct ResetOnPanic<'a>(&'a RoomQueue);

impl Drop for ResetOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            *self.0.0.lock() = State::default();
        }
    }
}
