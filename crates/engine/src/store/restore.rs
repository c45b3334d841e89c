//! Putting a backup in the place of an SQLite database.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::backup::{copy_beside, open_existing};
use super::migrations::{self, Older};
use super::{is_postgres, sqlite};
use crate::error::{Error, Result};

/// What follows a database's name, before the time, in that of a file that a restore has replaced.
pub(crate) const REPLACED: &str = ".replaced-";

/// Whether the database `latest` went on from the backup. A copy that has led a life of its own has not.
const IS_LATER: &str = "SELECT (SELECT name FROM latest.identity) = (SELECT name FROM main.identity)
    AND (SELECT served FROM latest.clock) >= (SELECT served FROM main.clock)
    AND NOT EXISTS (SELECT 1 FROM main.players AS old JOIN latest.players AS new USING (id)
        WHERE old.seen_at > new.seen_at OR old.revision > new.revision)";

pub struct Restored {
    /// Where the database that was there has been kept, if one was.
    pub replaced: Option<PathBuf>,
    /// Whether keys, cards, links and colleagues are as that database had them.
    pub has_kept_access: bool,
}

pub fn restore(backup: &Path, database: &str) -> Result<Restored> {
    if is_postgres(database) {
        return Err(Error::Database("this is for SQLite; use pg_restore on PostgreSQL".to_owned()));
    }
    // Through a symbolic link, so that the link still leads to the data.
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.into());
    if fs::canonicalize(backup)? == database {
        return Err(Error::Database("that is the database itself".to_owned()));
    }
    let source = open_existing(&backup.to_string_lossy())?;
    migrations::steps_from(sqlite::schema_version(&source)?, Older::Upgrade)?;
    let copy = copy_beside(&source, &database)?;
    // One that was open then may have been used or withdrawn since. Older formats have none.
    Connection::open(copy.path())?.execute("DELETE FROM invitations", []).ok();
    if is_in_use(&database) {
        return Err(Error::Database("a server is using the database. Stop Parlour first".to_owned()));
    }
    // It fails if the database is missing or wrecked, or either is of an older format.
    let has_kept_access = keep_access(copy.path(), &database).unwrap_or(false);
    #[cfg(unix)]
    give_to_servers_user(copy.path(), &database)?;
    let replaced = set_aside(&database)?;
    copy.persist(&database).map_err(|failure| failure.error)?;
    Ok(Restored { replaced, has_kept_access })
}

/// So that a card that was lost, or a colleague who has left, is not let in again.
fn keep_access(copy: &Path, database: &Path) -> Result<bool> {
    // Without leave to create, so that attaching makes no file.
    let mut copy = Connection::open_with_flags(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    copy.execute("ATTACH ? AS latest", [database.to_string_lossy()])?;
    let transaction = copy.transaction()?;
    let is_later = transaction.query_row(IS_LATER, [], |row| row.get(0))?;
    if is_later {
        transaction.execute_batch(include_str!("keep-access.sql"))?;
    }
    transaction.commit()?;
    Ok(is_later)
}

/// Every connection holds a shared lock for as long as it is open.
fn is_in_use(database: &Path) -> bool {
    let lock = || {
        let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    };
    lock().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

/// For a restore that root runs. The server's user owns the folder, or in one of root's the database.
#[cfg(unix)]
fn give_to_servers_user(copy: &Path, database: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};

    let mut owners = [super::backup::folder_of(database), database].into_iter().flat_map(fs::metadata);
    match owners.find(|about| about.uid() != 0) {
        Some(owner) if fs::metadata(copy)?.uid() == 0 => chown(copy, Some(owner.uid()), Some(owner.gid())),
        _ => Ok(()),
    }
}

/// A log that stayed behind would be played into the restored file.
fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    let time = jiff::Timestamp::now().strftime("%F-%H%M%S%.3f");
    let kept = format!("{}{REPLACED}{time}", database.display());
    for ending in ["", "-wal", "-shm"] {
        let (from, to) = (format!("{}{ending}", database.display()), format!("{kept}{ending}"));
        if fs::exists(&from)? {
            fs::rename(from, &to)?;
            // Its two weeks count from now. Somebody else's file cannot be touched, and only goes sooner.
            File::options()
                .append(true)
                .open(to)
                .and_then(|file| file.set_modified(SystemTime::now()))
                .ok();
        }
    }
    Ok(fs::exists(&kept)?.then(|| kept.into()))
}

/// The numbers of classes and of lists in a backup.
pub fn contents_of(backup: &Path) -> Result<(i64, i64)> {
    let query = "SELECT (SELECT count(*) FROM classes), (SELECT count(*) FROM lists)";
    Ok(open_existing(&backup.to_string_lossy())?.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?)))?)
}
