//! The one write path: load, settle, apply, save if the version is unchanged, and only then tell anyone.
//!
//! A node queues a room's inputs and saves all that wait together, so only nodes race on the version.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{Context, Handled, Input, Mode, Overview, PlayerId, Room, Setup, Words};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::cache::{CachedRoom, SavedRoom};
use super::draft::Draft;
use super::effects;
use super::queue::Reply;
use super::text::Rewrite;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::refusals::EngineRefusal;
use crate::store::{Sql, WRITE_TIMEOUT, bytes_added};
use crate::tables::players::NOBODY;
use crate::tables::rooms::{self, IndexedColumns};

/// How often a batch is tried while other nodes keep saving first.
const MAX_SAVE_ATTEMPTS: usize = 50;

/// What became of a batch of inputs.
struct Committed {
    overview: Arc<Overview>,
    /// For each input, whether it was taken.
    outcomes: Vec<Result<()>>,
}

fn answer(outcome: Result<Committed>, replies: Vec<Reply>) {
    match outcome {
        Ok(Committed { overview, outcomes }) => {
            for (reply, outcome) in replies.into_iter().zip(outcomes) {
                reply.send(outcome.map(|()| overview.clone())).ok();
            }
        }
        Err(error) => {
            for reply in replies {
                reply.send(Err(error.clone())).ok();
            }
        }
    }
}

impl Engine {
    /// Has the room take `input`, and gives the room as it then is on disk.
    pub(crate) async fn enqueue(&self, cached: &Arc<CachedRoom>, input: Input) -> Result<Arc<Overview>> {
        let (reply, answer) = oneshot::channel();
        if cached.queue.push(input, reply)? {
            // In a task of its own, so that a client who hangs up cancels nothing half way.
            tokio::spawn(self.clone().serve(cached.clone()));
        }
        let answer = if self.store.is_shared() {
            // The batch before this input's may have used up its time.
            timeout(WRITE_TIMEOUT, answer).await.map_err(|_| Error::timed_out())?
        } else {
            answer.await
        };
        answer.unwrap_or(Err(Error::Busy))
    }

    async fn serve(self, cached: Arc<CachedRoom>) {
        let _guard = cached.queue.reset_on_panic();
        while let Some((inputs, replies)) = cached.queue.take_all() {
            match self.commit(&cached, &inputs).await {
                // One of them is from somebody who has been deleted meanwhile, and must fail alone.
                Err(error) if inputs.len() > 1 && error.is(EngineRefusal::UnknownPlayer) => {
                    for (input, reply) in inputs.into_iter().zip(replies) {
                        answer(Box::pin(self.commit(&cached, &[input])).await, vec![reply]);
                    }
                }
                outcome => answer(outcome, replies),
            }
        }
    }

    async fn commit(&self, cached: &CachedRoom, inputs: &[Input]) -> Result<Committed> {
        let mut saved = cached.saved()?;
        let are_moves = inputs.iter().all(Input::is_move);
        for _ in 0..MAX_SAVE_ATTEMPTS {
            let mut random = self.fork_random();
            let mut cx = Context::new(self.now(), &mut random, self.lexicon());
            cx.serving_since = self.serving_since.load(Relaxed);
            let mut draft = Draft::new(&cached.code, saved.overview.room(), cx, self.everyone);
            draft.settle()?;
            let mut outcomes = Vec::with_capacity(inputs.len());
            for input in inputs {
                outcomes.push(self.apply(&mut draft, input).await);
            }
            self.deal_due_round(&mut draft).await?;

            match draft.finish() {
                Some((room, statements)) => match self.save(cached, &saved, room, statements, are_moves).await? {
                    Some(overview) => return Ok(Committed { overview, outcomes }),
                    None => saved = Box::pin(cached.refresh(&self.store)).await?,
                },
                // A refusal stands only if the cached room proves to be the latest.
                None => {
                    let latest = Box::pin(cached.refresh(&self.store)).await?;
                    if latest.overview.version() == saved.overview.version() {
                        return Ok(Committed { overview: latest.overview, outcomes });
                    }
                    saved = latest;
                }
            }
        }
        Err(Error::Busy)
    }

    async fn apply(&self, draft: &mut Draft<'_>, input: &Input) -> Result<()> {
        if let Handled::NeedsWords(setup) = draft.attempt(|room, cx| room.handle(input, cx))? {
            // Boxed, because it is rare and its future is large.
            Box::pin(self.set_up(draft, setup)).await?;
        }
        Ok(())
    }

    async fn set_up(&self, draft: &mut Draft<'_>, setup: Setup) -> Result<()> {
        let mut handled = Handled::NeedsWords(setup);
        while let Handled::NeedsWords(mut setup) = handled {
            let words = self.words_for(&mut setup, draft.room().player_at(0)).await?;
            handled = draft.attempt(|room, cx| room.set_up(setup, &words, cx))?;
        }
        Ok(())
    }

    /// Nobody asked for a match's next round, so there is nobody to refuse. One that cannot be dealt is passed over.
    async fn deal_due_round(&self, draft: &mut Draft<'_>) -> Result<()> {
        while let Some(setup) = draft.due_round() {
            match Box::pin(self.set_up(draft, setup)).await {
                Err(Error::Refused(_)) => draft.pass_over_round()?,
                outcome => outcome?,
            }
        }
        Ok(())
    }

    async fn words_for(&self, setup: &mut Setup, pupil: Option<PlayerId>) -> Result<Words> {
        match self.fetch_words(&setup.plan, pupil).await {
            Err(error) if error.is(EngineRefusal::UnknownListInOptions) && setup.drop_deleted_list() => {
                self.fetch_words(&setup.plan, pupil).await
            }
            outcome => outcome,
        }
    }

    /// Stores `room` as the version after `before`, and tells the watchers. `None` if another node saved first.
    async fn save(
        &self,
        cached: &CachedRoom,
        before: &SavedRoom,
        room: Room,
        mut statements: Vec<Sql>,
        are_moves: bool,
    ) -> Result<Option<Arc<Overview>>> {
        let version = before.overview.version();
        let indexed = IndexedColumns::of(&room, self.served());
        let Rewrite { row, base, text } = before.text.rewrite(serde_json::to_string(&room)?, are_moves);
        let save = if indexed == before.indexed {
            rooms::save(&cached.code, version, row)
        } else {
            rooms::save_and_reindex(&cached.code, version, row, indexed)
        };
        let mut save = save.adding(text.bytes().saturating_sub(before.text.bytes()));
        statements.extend(rooms::change_base(&cached.code, base).into_iter().map(|change| change.adding(0)));
        if room.list() != before.overview.room().list() {
            statements.extend(effects::list_of_lesson(&room));
        }
        // A solo room is deleted with its player or its homework, which must not happen amid these statements.
        if !statements.is_empty()
            && let Some(player) = room.player_at(0).filter(|&player| room.mode() == Mode::Solo && player != NOBODY)
        {
            save = room.assignment().into_iter().fold(save.locking(player), Sql::locking);
        }
        if let Some(payer) = &*cached.payer.lock() {
            payer.charge(save.adds + bytes_added(statements.iter()));
        }
        if !self.store.write_if(save, statements).await? {
            return Ok(None);
        }

        if room.mode() != Mode::Solo {
            self.store.announce(&cached.code, version + 1);
        }
        let overview = Arc::new(Overview::new(room, version + 1));
        cached.publish(SavedRoom { overview: overview.clone(), indexed, text });
        Ok(Some(overview))
    }
}
