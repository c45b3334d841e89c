//! How to open an engine.

use std::path::PathBuf;

use jiff::tz::TimeZone;
use parlour_games::Millis;
use parlour_media::VoiceCommand;
use parlour_words::Lexicon;

use crate::store::Older;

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
    /// The folder for daily backups of an SQLite file.
    pub backups: Option<PathBuf>,
    pub voice_command: Option<VoiceCommand>,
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
            backups: None,
            voice_command: None,
            older: Older::Refuse,
            clock,
        }
    }

    /// For tests that need the time to pass.
    pub fn with_clock(self, clock: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }
}
