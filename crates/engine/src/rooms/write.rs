//! The one write path: load, settle, apply, save if the version is unchanged, and only then tell anyone.
//!
//! A node queues a room's inputs and saves all that wait together, so only nodes race on the version.

use std::sync::Arc;

use parlour_games::{Context, Handled, Input, Overview, Room};
use tokio::sync::oneshot;

use super::desk::{Desk, Saved};
use super::row::{self, Filing};
use crate::engine::Engine;
use crate::error::{Error, Result};

/// How many inputs may wait for one room.
const MAX_WAITING: usize = 1000;
/// How often a batch is tried while other nodes keep saving first.
const MAX_SAVE_ATTEMPTS: usize = 50;

#[derive(Default)]
pub(super) struct Queue {
    waiting: Vec<(Input, oneshot::Sender<Result<Arc<Overview>>>)>,
    is_served: bool,
}

impl Engine {
    /// Has the room take `input`, and gives the room as it then is on disk.
    pub(crate) async fn enqueue(&self, desk: &Arc<Desk>, input: Input) -> Result<Arc<Overview>> {
        let (done, outcome) = oneshot::channel();
        {
            let mut queue = desk.queue.lock();
            if queue.waiting.len() >= MAX_WAITING {
                return Err(Error::Busy);
            }
            queue.waiting.push((input, done));
            if !std::mem::replace(&mut queue.is_served, true) {
                // In a task of its own, so that a client who hangs up cancels nothing half way.
                tokio::spawn(self.clone().serve(desk.clone()));
            }
        }
        outcome.await.unwrap_or(Err(Error::Busy))
    }

    async fn serve(self, desk: Arc<Desk>) {
        let _guard = ReleaseOnPanic(&desk);
        loop {
            let (inputs, askers): (Vec<_>, Vec<_>) = {
                let mut queue = desk.queue.lock();
                queue.is_served = !queue.waiting.is_empty();
                std::mem::take(&mut queue.waiting).into_iter().unzip()
            };
            if inputs.is_empty() {
                return;
            }
            let outcomes = self.commit(&desk, &inputs).await.unwrap_or_else(|error| vec![Err(error); inputs.len()]);
            for (asker, outcome) in askers.into_iter().zip(outcomes) {
                asker.send(outcome).ok();
            }
        }
    }

    async fn commit(&self, desk: &Desk, inputs: &[Input]) -> Result<Vec<Result<Arc<Overview>>>> {
        let mut saved = desk.saved()?;
        for _ in 0..MAX_SAVE_ATTEMPTS {
            let (mut room, version) = (saved.overview.room().clone(), saved.overview.version());
            let mut random = self.fork_random();
            let mut cx = Context::new(self.now(), &mut random, self.lexicon());
            let (mut statements, mut outcomes) = (Vec::new(), Vec::with_capacity(inputs.len()));
            let mut is_changed = room.settle(&mut cx);
            row::record(&desk.code, &room, &mut cx.effects, cx.now, &mut statements)?;
            for input in inputs {
                let outcome = self.apply(&mut room, input, &mut cx).await;
                is_changed |= matches!(outcome, Ok(true));
                row::record(&desk.code, &room, &mut cx.effects, cx.now, &mut statements)?;
                outcomes.push(outcome);
            }
            let answer = |overview: &Arc<Overview>| {
                outcomes.iter().map(|outcome| outcome.clone().map(|_| overview.clone())).collect()
            };
            if is_changed {
                let filing = Filing::of(&room, cx.now);
                if self
                    .store
                    .write_if(row::update(&desk.code, version, &room, saved.filing, filing)?, statements)
                    .await?
                {
                    if room.mode() != parlour_games::Mode::Solo {
                        self.store.announce(&desk.code, version + 1);
                    }
                    let overview = Arc::new(Overview::new(room, version + 1));
                    desk.publish(Saved { overview: overview.clone(), filing });
                    return Ok(answer(&overview));
                }
            }
            // A refusal is right only if the cached room was the latest.
            saved = self.refresh(desk).await?;
            if !is_changed && saved.overview.version() == version {
                return Ok(answer(&saved.overview));
            }
        }
        Err(Error::Busy)
    }

    async fn apply(&self, room: &mut Room, input: &Input, cx: &mut Context<'_>) -> Result<bool> {
        match room.handle(input, cx)? {
            Handled::Changed => Ok(true),
            Handled::Unchanged => Ok(false),
            Handled::NeedsWords(setup) => {
                // Boxed, because it is rare and its future is large.
                let words = Box::pin(self.fetch_words(&setup.plan)).await?;
                room.set_up(setup, &words, cx)?;
                Ok(true)
            }
        }
    }
}

/// A bug in a game's rules must cost one batch, and not leave the room's queue unserved for ever.
struct ReleaseOnPanic<'a>(&'a Desk);

impl Drop for ReleaseOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            *self.0.queue.lock() = Queue::default();
        }
    }
}
