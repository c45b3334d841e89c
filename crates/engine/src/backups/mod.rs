//! The copies that a server on SQLite makes of its database, and how long they stay.

mod folder;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use folder::{Backup, USUAL_FILE, backups_in, set_aside_from, usual_folder};
use jiff::civil::Date;
use parking_lot::Mutex;
use parlour_games::Millis;

use crate::access::Access;
use crate::calendar::{DAY, HOUR};
use crate::error::{Error, Result};
use crate::model::{Action, Actor, Resource};
use crate::node::Node;
use crate::refusals::EngineRefusal;
use crate::store::{self, Store, UNFINISHED, contents_of, database_file, folder_of};

const KEPT_FOR: Millis = 14 * DAY;
/// Together they take at most a quarter of their disk.
const SHARES_OF_DISK: u64 = 4;
/// What a backup must leave free for the games.
const SPARE_BYTES: u64 = 100 << 20;

/// Windows gives a closed window five seconds.
const QUICK_TO_COPY: u64 = 100 << 20;

/// Backs the database up.
pub struct Backups {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    /// Held while a copy is made.
    pub(crate) turn: Mutex<()>,
    /// When and why the last one failed, unless one has succeeded since.
    pub(crate) failure: Mutex<Option<(Millis, String)>>,
}

#[derive(Debug)]
pub struct BackupState {
    /// Whether the database is a file, which can be copied.
    pub is_possible: bool,
    /// `None` if it makes none by itself.
    pub folder: Option<PathBuf>,
    /// The newest first.
    pub kept: Vec<Backup>,
    /// Whether there are backups of the classes or lists of a database that came before this one, and may be lost.
    pub has_earlier: bool,
    pub failure: Option<String>,
}

impl Backups {
    pub fn database(&self) -> Option<&Path> {
        database_file(&self.node.config.database)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.database().and(self.node.config.backups.as_deref())
    }

    /// This database's backups, and those of others.
    fn own_and_foreign(&self) -> (Vec<Backup>, Vec<Backup>) {
        let all = self.folder().map(backups_in).unwrap_or_default();
        all.into_iter().partition(|backup| backup.identity == self.node.identity())
    }

    fn name_for_now(&self) -> String {
        folder::name(self.node.identity(), self.node.now())
    }

    pub async fn state(&self, actor: &Actor) -> Result<BackupState> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let (kept, foreign) = self.own_and_foreign();
        let is_earlier = |other: &&Backup| kept.iter().all(|own| other.made_at <= own.made_at);
        let holds_work = |other: &Backup| contents_of(&other.path).is_ok_and(|counts| counts != (0, 0));
        Ok(BackupState {
            has_earlier: foreign.iter().filter(is_earlier).any(holds_work),
            is_possible: self.database().is_some(),
            folder: self.folder().and_then(|folder| std::path::absolute(folder).ok()),
            kept,

            failure: self.failure.lock().clone().map(|(_, cause)| cause),
        })
    }

    /// The day by which no backup holds what is deleted now. `None` if the server keeps none.
    pub fn forgotten_by(&self) -> Option<Date> {
        self.folder().map(|_| self.node.date_of(self.node.now() + KEPT_FOR))
    }

    /// Makes a backup now, and returns its name and the open file. It stays with the others, if any are kept.
    pub async fn download(self: &Arc<Self>, actor: &Actor) -> Result<(String, File)> {
        self.access.authorize(actor, Action::Manage, Resource::Server).await?;
        let backups = self.clone();
        let outcome = in_thread(move || {
            let database = backups.database().ok_or(EngineRefusal::NoFileToCopy)?;
            let passing = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(folder_of(database))?;
            let name = backups.name_for_now();
            let file = backups.folder().unwrap_or(passing.path()).join(&name);
            backups.make(&file)?;
            Ok((name, File::open(file)?))
        });
        outcome.await.map_err(|error| match error {
            Error::Refused(_) => error,
            cause => EngineRefusal::BackupFailed { cause: cause.to_string() }.into(),
        })
    }

    /// Makes the day's backup if it is due, and deletes those that are not to be kept.
    pub(crate) async fn keep_up(self: Arc<Self>) -> Result<()> {
        in_thread(move || {
            let Some(folder) = self.folder() else { return Ok(()) };
            let now = self.node.now();
            let is_within = |period, time| (now - period + 1..=now).contains(&time);
            let todays = self.own_and_foreign().0.into_iter().find(|backup| is_within(DAY, backup.made_at));
            let is_done = todays.is_some_and(|backup| !self.lacks_first_work(&backup));
            let has_just_failed = self.failure.lock().as_ref().is_some_and(|&(time, _)| is_within(HOUR, time));
            if !is_done && !has_just_failed {
                self.make(&folder.join(self.name_for_now()))?;
            }
            self.delete_surplus(folder, u64::MAX)
        })
        .await
    }

    /// A new server's first backup is empty, and its first class or list must not wait a day.
    fn lacks_first_work(&self, backup: &Backup) -> bool {
        let has_any = |file: &Path| contents_of(file).ok().map(|(classes, lists)| [classes > 0, lists > 0]);
        let both = has_any(&backup.path).zip(self.database().and_then(has_any));
        both.is_some_and(|(then, now)| then.into_iter().zip(now).any(|(then, now)| now && !then))
    }

    /// For a server that is stopping, if that will not keep anybody waiting.
    pub fn make_last(&self) -> Result<()> {
        let folder = self.folder().filter(|_| self.node.bytes_in_use() <= QUICK_TO_COPY);
        folder.map_or(Ok(()), |folder| self.make(&folder.join(self.name_for_now())))
    }

    fn make(&self, file: &Path) -> Result<()> {
        let _turn = self.turn.lock();
        let outcome = self.copy_to(file);
        *self.failure.lock() = outcome.as_ref().err().map(|error| (self.node.now(), error.to_string()));
        outcome
    }

    fn copy_to(&self, file: &Path) -> Result<()> {
        let (folder, needed) = (folder_of(file), self.node.bytes_in_use() + SPARE_BYTES);
        folder::create(folder)?;
        let older: u64 = self.own_and_foreign().0.iter().skip(1).map(|backup| backup.bytes).sum();
        // None is given up for a copy that would not fit even then.
        let Some(room_for_older) = (fs4::available_space(folder)? + older).checked_sub(needed) else {
            return Err(Error::Database("the disk has too little room".to_owned()));
        };
        let newest = self.own_and_foreign().0.first().map_or(0, |backup| backup.bytes);
        self.delete_surplus(folder, newest + room_for_older)?;
        // One of the same second gives way.
        store::copy_over(&self.node.config.database, file)?;
        tracing::info!(file = %file.display(), "backed up");
        Ok(())
    }

    /// Those that stay take no more than `room`, nor than their share of the disk.
    fn delete_surplus(&self, folder: &Path, room: u64) -> Result<()> {
        let room = room.min(fs4::total_space(folder)? / SHARES_OF_DISK);
        for backup in folder::surplus(&self.own_and_foreign().0, self.node.now(), room) {
            std::fs::remove_file(&backup.path).ok();
        }
        Ok(())
    }

    /// Deletes what an upgrade or a restore has kept, and what a crash has left, once it is two weeks old.
    pub(crate) fn expire_set_aside(&self) {
        // A copy that is being written has the name of one that a crash has left.
        let Some((database, _turn)) = self.database().zip(self.turn.try_lock()) else { return };
        for place in [folder_of(database)].into_iter().chain(self.folder()) {
            folder::delete_set_aside(place, database, self.node.now() - KEPT_FOR);
        }
    }

    /// Whether the database's file has been deleted or replaced under this server, whose writes then go nowhere.
    pub fn is_database_lost(&self) -> bool {
        self.store.is_file_lost()
    }

    /// Saves a lost database, which the server still has open, and returns where.
    pub fn rescue(&self) -> Result<PathBuf> {
        let usual = usual_folder(Path::new(&self.node.config.database));
        let save_in = |folder: &Path| {
            let file = folder.join(self.name_for_now());
            folder::create(folder)?;
            self.store.save_open_file(&file).map(|()| file)
        };
        // The whole folder may have gone.
        save_in(self.folder().unwrap_or(&usual)).or_else(|_| save_in(&std::env::temp_dir()))
    }
}

async fn in_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(Error::Busy))
}
