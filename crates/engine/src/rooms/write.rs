//! The one write path: load, settle, apply, save if the version is unchanged, and only then tell anyone.
//!
//! A node queues a room's requests and saves all that wait together, so only nodes race on the version.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{Batch, Change, Context, NOBODY, Overview, PlayerId, Refusal, Request, Room};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Rooms, effects};
use crate::error::{Error, Result};
use crate::json::room_json;
use crate::refusals::EngineRefusal;
use crate::room_cache::{CachedRoom, Reply, SavedRoom};
use crate::store::room_text::Rewrite;
use crate::store::{Sql, WRITE_TIMEOUT, bytes_added};
use crate::tables::rooms::{self, IndexedColumns};

/// How often a batch is tried while other nodes keep saving first.
const MAX_SAVE_ATTEMPTS: usize = 50;

/// What became of a batch of requests.
struct Committed {
    overview: Arc<Overview>,
    /// For each request, whether it was taken.
    outcomes: Vec<std::result::Result<(), Refusal>>,
}

fn answer(outcome: Result<Committed>, replies: Vec<Reply>) {
    match outcome {
        Ok(Committed { overview, outcomes }) => {
            for (reply, outcome) in replies.into_iter().zip(outcomes) {
                reply.send(outcome.map(|()| overview.clone()).map_err(Error::Refused)).ok();
            }
        }
        Err(error) => {
            for reply in replies {
                reply.send(Err(error.clone())).ok();
            }
        }
    }
}

impl Rooms {
    /// Has the room take `request`, and gives the room as it then is on disk.
    pub(crate) async fn enqueue(&self, cached: &Arc<CachedRoom>, request: Request) -> Result<Arc<Overview>> {
        let (reply, answer) = oneshot::channel();
        if cached.queue.push(request, reply)? {
            // In a task of its own, so that a client who hangs up cancels nothing half way.
            tokio::spawn(self.clone().serve(cached.clone()));
        }
        let answer = if self.store.is_shared() {
            // The batch before this request's may have used up its time.
            timeout(WRITE_TIMEOUT, answer).await.map_err(|_| Error::timed_out())?
        } else {
            answer.await
        };
        answer.unwrap_or(Err(Error::Busy))
    }

    async fn serve(self, cached: Arc<CachedRoom>) {
        let _guard = cached.queue.reset_on_panic();
        while let Some((requests, replies)) = cached.queue.take_all() {
            match self.commit(&cached, &requests).await {
                // One of them is from somebody who has been deleted meanwhile, and must fail alone.
                Err(error) if requests.len() > 1 && error.is(EngineRefusal::UnknownPlayer) => {
                    for (request, reply) in requests.into_iter().zip(replies) {
                        answer(Box::pin(self.commit(&cached, &[request])).await, vec![reply]);
                    }
                }
                outcome => answer(outcome, replies),
            }
        }
    }

    async fn commit(&self, cached: &CachedRoom, requests: &[Request]) -> Result<Committed> {
        let mut saved = cached.saved()?;
        let are_moves = requests.iter().all(|request| request.command.is_move());
        for _ in 0..MAX_SAVE_ATTEMPTS {
            let mut random = self.node.fork_random();
            let mut cx = Context::new(self.node.now(), &mut random, self.node.lexicon());
            cx.serving_since = self.node.serving_since.load(Relaxed);
            cx.today = self.node.date_of(cx.now);
            let (now, room) = (cx.now, saved.overview.room());
            let (changes, outcomes) = self.run(Batch::new(room, requests, cx), room.player_at(0)).await?.finish();
            let mut statements = Vec::new();
            let mut changed = None;
            for Change { room, effects } in changes {
                statements.extend(effects::statements(effects, &cached.code, &room, now, &self.node)?);
                changed = Some(room);
            }

            match changed {
                Some(room) => match self.save(cached, &saved, room, statements, are_moves).await? {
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

    async fn run<'a>(&self, mut batch: Batch<'a>, first_player: Option<PlayerId>) -> Result<Batch<'a>> {
        while let Some(plan) = batch.run() {
            // Boxed, because it is rare and its future is large.
            match Box::pin(self.fetch_words(plan, first_player)).await {
                Err(Error::Refused(refusal)) => batch.supply(Err(refusal)),
                words => batch.supply(Ok(words?)),
            }
        }
        Ok(batch)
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
        let indexed = IndexedColumns::of(&room, self.node.served());
        let Rewrite { row, base, text } = before.text.rewrite(room_json(&room)?, are_moves);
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
            && let Some(player) = room.player_at(0).filter(|&player| !room.kind().is_live() && player != NOBODY)
        {
            save = room.kind().homework().into_iter().fold(save.locking(player), Sql::locking);
        }
        if let Some(payer) = &*cached.payer.lock() {
            payer.charge(save.adds + bytes_added(statements.iter()));
        }
        if !self.store.write_if(save, statements).await? {
            return Ok(None);
        }

        if room.kind().is_live() {
            self.store.announce(&cached.code, version + 1);
        }
        let overview = Arc::new(Overview::new(room, version + 1));
        cached.publish(SavedRoom { overview: overview.clone(), indexed, text });
        Ok(Some(overview))
    }
}
