//! The inputs that wait for one room. At most one task serves them.

use std::sync::Arc;

use parking_lot::Mutex;
use parlour_games::{Input, Overview};
use tokio::sync::oneshot;

use crate::error::{Error, Result};

const MAX_WAITING: usize = 1000;

/// Where to send the room as it is after an input, or why the input was not taken.
pub(super) type Reply = oneshot::Sender<Result<Arc<Overview>>>;

#[derive(Default)]
pub(super) struct RoomQueue(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: Vec<(Input, Reply)>,
    is_served: bool,
}

impl RoomQueue {
    /// Says whether the caller must start a task to serve the queue.
    pub(super) fn push(&self, input: Input, reply: Reply) -> Result<bool> {
        let mut state = self.0.lock();
        if state.waiting.len() >= MAX_WAITING {
            return Err(Error::Busy);
        }
        state.waiting.push((input, reply));
        let needs_a_task = !state.is_served;
        state.is_served = true;
        Ok(needs_a_task)
    }

    /// All that wait. After `None` the task must end, because the next input starts another.
    pub(super) fn take_all(&self) -> Option<(Vec<Input>, Vec<Reply>)> {
        let mut state = self.0.lock();
        state.is_served = !state.waiting.is_empty();
        state.is_served.then(|| state.waiting.drain(..).unzip())
    }

    /// For the task to hold while it serves.
    pub(super) fn reset_on_panic(&self) -> ResetOnPanic<'_> {
        ResetOnPanic(self)
    }
}

/// A bug in a game's rules must cost one batch, and not leave the room's queue unserved for ever.
pub(super) struct ResetOnPanic<'a>(&'a RoomQueue);

impl Drop for ResetOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            *self.0.0.lock() = State::default();
        }
    }
}
