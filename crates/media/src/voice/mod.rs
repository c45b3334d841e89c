//! The server's own voice: the operator's command, with a cache before it and limits around it.

mod command;
mod ticket;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use command::VoiceCommand;
use lru::LruCache;
use parking_lot::Mutex;
use ticket::Tickets;
use tokio::sync::{OnceCell, Semaphore};
use tokio::time::timeout;

use crate::{Clean, clean_sound};

/// For one run of the command, and again for the wait until its turn.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const RUNS_AT_ONCE: usize = 2;
const MAX_CACHED_BYTES: usize = 16 << 20;
const MAX_CACHED_SOUNDS: NonZeroUsize = NonZeroUsize::new(2_000).unwrap();
/// After this, a language in which the command failed is tried again.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(300);

/// Thirty phones that ask for one word at once wait for one run.
type Slot = Arc<OnceCell<Arc<Clean>>>;

pub struct Voice {
    command: VoiceCommand,
    tickets: Tickets,
    turns: Semaphore,
    /// By text and language.
    sounds: Mutex<LruCache<(String, String), Slot>>,
    /// For each language that has been tried: when that failed, if it did.
    trials: Mutex<HashMap<String, Option<Instant>>>,
}

impl Voice {
    /// `secret` is the same on all the nodes of a server.
    pub fn new(command: VoiceCommand, secret: &str) -> Self {
        Self {
            command,
            tickets: Tickets::new(secret),
            turns: Semaphore::new(RUNS_AT_ONCE),
            sounds: Mutex::new(LruCache::new(MAX_CACHED_SOUNDS)),
            trials: Mutex::default(),
        }
    }

    /// `None` if the command has been found not to speak the language.
    pub fn ticket(&self, text: &str, language: &str) -> Option<String> {
        let has_failed = self.trials.lock().get(language).is_some_and(Option::is_some);
        self.tickets.issue(text, language).filter(|_| !has_failed)
    }

    /// Finds out whether the command speaks the language, unless that is known.
    pub async fn try_language(&self, language: &str) {
        let trial = self.trials.lock().get(language).copied();
        if trial.is_none_or(|failure| failure.is_some_and(|time| time.elapsed() > REST_AFTER_FAILURE)) {
            let has_failed = self.say("1", language).await.is_none();
            self.trials.lock().insert(language.to_owned(), has_failed.then(Instant::now));
        }
    }

    /// `None` for a ticket that is not this server's, and if the command fails.
    pub async fn sound(&self, ticket: &str) -> Option<Arc<Clean>> {
        let (text, language) = self.tickets.open(ticket)?;
        self.say(&text, &language).await
    }

    async fn say(&self, text: &str, language: &str) -> Option<Arc<Clean>> {
        let slot = self
            .sounds
            .lock()
            .get_or_insert((text.to_owned(), language.to_owned()), Slot::default)
            .clone();
        let making = slot.get_or_try_init(async || self.make(text, language).await.map(Arc::new));
        let sound = timeout(2 * TIME_LIMIT, making).await.ok()?;
        sound
            .inspect_err(|cause| tracing::warn!(language, cause, "the voice command failed"))
            .ok()
            .cloned()
    }

    async fn make(&self, text: &str, language: &str) -> Result<Clean, String> {
        let _turn = self.turns.acquire().await;
        let output = timeout(TIME_LIMIT, self.command.run(text, language))
            .await
            .map_err(|_| "it took too long")?;
        let output = output.map_err(|error| error.to_string())?;
        self.make_room();
        Ok(clean_sound(&output).map_err(|_| "it wrote no short WAV or MP3")?)
    }

    fn make_room(&self) {
        let size = |slot: &Slot| slot.get().map_or(0, |sound| sound.bytes.len());
        let mut sounds = self.sounds.lock();
        let mut total: usize = sounds.iter().map(|(_, slot)| size(slot)).sum();
        while total > MAX_CACHED_BYTES
            && let Some((_, oldest)) = sounds.pop_lru()
        {
            total = total.saturating_sub(size(&oldest));
        }
    }
}
