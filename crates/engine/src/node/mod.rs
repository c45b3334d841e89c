//! What every service stands on: the store, the clock and the settings of this process.

mod config;
mod notes;
mod quota;
mod requests;
mod voice;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

pub use config::Config;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use parlour_games::{Millis, PlayerId, Random};
use parlour_media::Voice;
use parlour_words::Lexicon;
use rand::SeedableRng;
pub use requests::{Claim, KeyedRequest};
pub use voice::VOICE_PATH;

use crate::calendar;
use crate::calendar::DAY;
use crate::error::Result;
use crate::model::Class;
use crate::store::{Sql, Store};
use crate::tables::{clock, files, identity, schema_version, tallies};

/// Use is noted no more often than this, so that reading seldom writes.
const NOTE_USE_AFTER: Millis = 7 * DAY;

/// One process of a parlour.
pub struct Node {
    pub(crate) store: Arc<Store>,
    pub(crate) config: Config,
    pub(crate) voice: Option<Arc<Voice>>,
    identity: String,
    /// What this node stores everyone's tallies under.
    pub(crate) everyone: PlayerId,
    /// The stretch of time in which this node has been storing presence without a break.
    pub(crate) presence_tracked: Mutex<Range<Millis>>,
    /// When this node started, or last came back from an outage.
    pub(crate) serving_since: AtomicI64,
    pub(crate) timers_fired_at: AtomicI64,
    /// The last reading of the clock by which things expire.
    pub(crate) served: AtomicI64,
    random: Mutex<Random>,
}

impl Node {
    pub(crate) async fn open(mut config: Config) -> Result<Self> {
        let random = match config.seed {
            Some(seed) => Random::seed_from_u64(seed),
            None => Random::from_rng(&mut rand::rng()),
        };
        let now = (config.clock)();
        let store = Store::open(&config.database, config.older, now).await?;
        let voice = voice::set_up(&mut config, &store, now).await?;
        Ok(Self {
            voice,
            identity: identity::find_or_choose(&store).await?,
            everyone: tallies::everyone(&store),
            served: clock::served(&store).await?.into(),
            store: Arc::new(store),
            presence_tracked: Mutex::new(now..now),
            serving_since: now.into(),
            timers_fired_at: now.into(),
            config,
            random: Mutex::new(random),
        })
    }

    /// After a deletion: deletes the files that nothing uses any more, and leaves no trace on the disk.
    pub(crate) async fn clear_away(&self) -> Result<()> {
        self.store.write(files::sweep(self.now())).await?;
        self.store.scrub().await;
        Ok(())
    }

    /// Succeeds if the database answers and its last write did not fail.
    pub async fn check_health(&self) -> Result<()> {
        schema_version::read(&self.store).await?;
        if self.store.last_write_failed() {
            self.store.write(vec![schema_version::touch(self.now())]).await?;
        }
        Ok(())
    }

    /// Leaves an SQLite database as one file. Skipping it loses nothing.
    pub fn close(&self) {
        self.store.close();
    }

    /// The parlour's id, which all its nodes share.
    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.config.lexicon
    }

    pub(crate) fn now(&self) -> Millis {
        (self.config.clock)()
    }

    /// In the server's time zone.
    pub fn today(&self) -> Date {
        self.date_of(self.now())
    }

    /// In the server's time zone.
    pub fn date_of(&self, time: Millis) -> Date {
        calendar::date(time, &self.config.timezone)
    }

    /// Without a class, the server's.
    pub fn zone_of(&self, class: Option<&Class>) -> TimeZone {
        let own = class.and_then(|class| TimeZone::get(class.timezone.as_deref()?).ok());
        own.unwrap_or_else(|| self.config.timezone.clone())
    }

    pub fn today_in(&self, class: &Class) -> Date {
        calendar::date(self.now(), &self.zone_of(Some(class)))
    }

    /// The reading of the clock that use is stamped with.
    pub(crate) fn served(&self) -> Millis {
        self.served.load(Relaxed)
    }

    /// `mark_used` is run unless that was done lately. A failure is ignored: reading must go on when the disk is full.
    pub(crate) async fn note_use(&self, used_at: Millis, mark_used: impl FnOnce(Millis) -> Sql) {
        if used_at < self.served() - NOTE_USE_AFTER {
            self.store.execute(mark_used(self.served())).await.ok();
        }
    }

    /// A generator for one task, so that none holds the lock for long.
    pub(crate) fn fork_random(&self) -> Random {
        Random::from_rng(&mut *self.random.lock())
    }
}
