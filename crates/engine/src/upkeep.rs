//! What a serving node does by itself.

use std::time::Duration;

use parlour_games::{PlayerId, RoomCode};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::engine::Engine;
use crate::error::Result;
use crate::expiry::EXPIRY_PERIOD;
use crate::players::TOKENS_HINT;

impl Engine {
    /// Starts the tasks that fire timers, follow other nodes, track presence and delete what has expired.
    pub fn keep_up(&self) {
        let seconds = Duration::from_secs;
        self.every(Duration::from_millis(200), "timers", |engine| async move { engine.rooms.watch_timers().await });
        self.every(seconds(2), "watched rooms", |engine| async move { engine.rooms.reread_watched().await });
        self.every(seconds(5), "grants", |engine| async move { engine.links.drop_ended_grants().await });
        self.every(seconds(5), "presence", |engine| async move { engine.rooms.check_presence().await });
        self.every(EXPIRY_PERIOD, "expiry", |engine| async move { engine.expire().await });
        self.every(seconds(60), "backups", |engine| engine.backups.keep_up());
        self.every(seconds(30), "deletions", |engine| async move { engine.finish_deletions().await });
        self.every(seconds(30), "digests", |engine| async move { engine.marks.renew_digests().await });
        self.every(seconds(1), "scrubbing", |engine| async move {
            engine.store.finish_scrub().await;
            Ok(())
        });
        let measuring_period = seconds(if self.store.is_shared() { 15 } else { 2 });
        self.every(measuring_period, "storage", |engine| async move { engine.measure_storage().await });

        self.every(seconds(20), "caches", |engine| async move {
            engine.rooms.cache.sweep();
            engine.players.noted_sights.lock().clear();
            // In case the hint was lost that a token has ended on another node.
            engine.players.cached_tokens.lock().clear();
            Ok(())
        });
        if let Some(mut hints) = self.store.listen() {
            let engine = self.clone();
            tokio::spawn(async move {
                while let Some(hint) = hints.recv().await {
                    match hint.code.as_str() {
                        TOKENS_HINT => engine.players.cached_tokens.lock().forget(PlayerId(hint.version)),
                        _ => engine.rooms.take_hint(&RoomCode(hint.code), hint.version),
                    }
                }
            });
        }
    }

    fn every<Work>(&self, period: Duration, chore: &'static str, work: fn(Engine) -> Work)
    where
        Work: Future<Output = Result<()>> + Send + 'static,
    {
        let engine = self.clone();
        tokio::spawn(async move {
            // Soon, but after start-up: a server that runs for one lesson a day must still clean up.
            let mut ticks = interval_at(Instant::now() + period.min(Duration::from_secs(5)), period);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            let mut was_failing = false;
            loop {
                ticks.tick().await;
                let outcome = work(engine.clone()).await;
                // Once for each spell of failure, or an outage would fill the log.
                if let Err(error) = &outcome
                    && !was_failing
                {
                    tracing::warn!(chore, %error, "upkeep is failing, and will keep trying");
                }
                was_failing = outcome.is_err();
            }
        });
    }
}
