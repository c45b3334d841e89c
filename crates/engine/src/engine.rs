//! The engine's parts, and starting it.

use std::collections::HashMap;
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use parlour_games::{Millis, PlayerId, Random};
use parlour_words::{Lexicon, WordList};
use rand::SeedableRng;

use crate::calendar;
use crate::error::Result;
use crate::rooms::RoomCache;
use crate::signing_in::TokenCache;
use crate::store::{Older, Store};
use crate::tables::{clock, identity, schema_version, tallies};

/// How to open an [`Engine`].
pub struct Config {
    /// An SQLite file, `:memory:`, or a `postgres://` address.
    pub database: String,
    pub lexicon: Lexicon,
    /// When a new day begins.
    pub timezone: TimeZone,
    /// Makes the puzzles repeatable. Tokens and links stay random.
    pub seed: Option<u64>,
    /// In bytes. Beyond it nothing new is stored, while what has begun goes on.
    pub max_storage: Option<u64>,
    /// Only a server upgrades a database, since an older one may still be using it.
    pub older: Older,
    pub(crate) clock: Box<dyn Fn() -> Millis + Send + Sync>,
}

impl Config {
    pub fn new(database: impl Into<String>) -> Self {
        let clock = Box::new(|| jiff::Timestamp::now().as_millisecond());
        Self {
            database: database.into(),
            lexicon: Lexicon::default(),
            timezone: TimeZone::UTC,
            seed: None,
            max_storage: None,
            older: Older::Refuse,
            clock,
        }
    }

    /// For tests that need the time to pass.
    pub fn with_clock(self, clock: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }
}

/// One node's handle on a parlour. Clones share everything.
///
/// ```
/// use parlour_engine::{Actor, Config, Engine, NewRoom};
/// use parlour_games::{GameId, Mode, Phase};
///
/// # tokio::runtime::Runtime::new().unwrap().block_on(async {
/// let engine = Engine::open(Config::new(":memory:")).await?;
/// let (ada, _token) = engine.create_player(&Actor::default(), Some("Ada")).await?;
/// let game = engine.open_room(&Actor::new(ada.id), NewRoom::new(GameId::Hangman, Mode::Solo)).await?;
/// assert_eq!(game.phase, Phase::Playing);
/// # Ok::<(), parlour_engine::Error>(()) }).unwrap();
/// ```
#[derive(Clone)]
pub struct Engine(Arc<Parts>);

/// What an [`Engine`] is made of. None of it is public.
pub struct Parts {
    pub(crate) store: Store,
    pub(crate) config: Config,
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
    pub(crate) rooms: RoomCache,
    pub(crate) cached_tokens: Mutex<TokenCache>,
    /// Imported categories by id, each with its revision.
    pub(crate) cached_categories: Mutex<HashMap<String, (i64, Arc<WordList>)>>,
    random: Mutex<Random>,
}

impl Deref for Engine {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Engine {
    /// Opens the database. A server calls [`Self::keep_up`] next.
    pub async fn open(config: Config) -> Result<Self> {
        let random = match config.seed {
            Some(seed) => Random::seed_from_u64(seed),
            None => Random::from_rng(&mut rand::rng()),
        };
        let now = (config.clock)();
        let store = Store::open(&config.database, config.older, now).await?;
        let engine = Self(Arc::new(Parts {
            identity: identity::find_or_choose(&store).await?,
            everyone: tallies::everyone(&store),
            served: clock::served(&store).await?.into(),
            store,
            presence_tracked: Mutex::new(now..now),
            serving_since: now.into(),
            timers_fired_at: now.into(),
            config,
            rooms: RoomCache::default(),
            cached_tokens: Mutex::default(),
            cached_categories: Mutex::default(),
            random: Mutex::new(random),
        }));

        engine.measure_storage().await?;
        Ok(engine)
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

    /// The same on all its nodes, and unlike that of any other parlour.
    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.config.lexicon
    }

    /// Today's date, in the server's time zone.
    pub fn date(&self) -> String {
        self.today().to_string()
    }

    pub(crate) fn now(&self) -> Millis {
        (self.config.clock)()
    }

    pub(crate) fn today(&self) -> jiff::civil::Date {
        calendar::date(self.now(), &self.config.timezone)
    }

    /// A generator for one task, so that none holds the lock for long.
    pub(crate) fn fork_random(&self) -> Random {
        Random::from_rng(&mut *self.random.lock())
    }
}
