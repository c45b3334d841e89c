//! Copying an SQLite database to a file.

use std::path::Path;
use std::time::SystemTime;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::{is_postgres, sqlite};
use crate::error::{Error, Result};

/// What follows a database's name in that of its copy from before the last upgrade.
pub(crate) const BEFORE_UPGRADE: &str = ".before-upgrade";
/// How the name of a copy begins while it is being written.
pub(crate) const UNFINISHED: &str = ".parlour-backup-";

/// Opens it only to read.
pub(super) fn open_existing(path: &str) -> Result<Connection> {
    if is_postgres(path) {
        return Err(Error::Database("this is for SQLite; use pg_dump on PostgreSQL".to_owned()));
    }
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // A reader makes two files beside the database, which a read-only folder forbids. With no log, nobody is writing.
    if sqlite::schema_version(&connection).is_err() && !Path::new(&format!("{path}-wal")).exists() {
        let address = format!("file:{}?immutable=1", utf8_percent_encode(path, NON_ALPHANUMERIC));
        connection =
            Connection::open_with_flags(address, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    }
    if sqlite::schema_version(&connection)? == 0 {
        return Err(Error::Database("it is not a Parlour database".to_owned()));
    }
    Ok(connection)
}

/// Writes a consistent copy of the SQLite database, which may be in use, to a new file.
pub fn backup(database: &str, file: &Path) -> Result<()> {
    if file.exists() {
        return Err(Error::Database("a file of that name exists already".to_owned()));
    }
    copy_beside(&open_existing(database)?, file)?
        .persist_noclobber(file)
        .map_err(|failure| failure.error)?;
    Ok(())
}

/// As [`backup`], in the place of any file of that name.
pub(crate) fn copy_over(database: &str, file: &Path) -> Result<()> {
    save(&open_existing(database)?, file)
}

pub(super) fn save(source: &Connection, file: &Path) -> Result<()> {
    let saved = copy_beside(source, file)?.persist(file).map_err(|failure| failure.error)?;
    // Its age is told by this process's clock, which a network drive's may not match.
    saved.set_modified(SystemTime::now()).ok();
    Ok(())
}

pub(super) fn keep_before_upgrade(source: &Connection, database: &str) -> Result<()> {
    let file = Path::new(&format!("{database}{BEFORE_UPGRADE}")).to_owned();
    save(source, &file).map_err(|cause| Error::Database(format!("it cannot be copied before its upgrade: {cause}")))?;
    tracing::info!(copy = %file.display(), "upgrading the database, and keeping a copy as it was");
    Ok(())
}

/// The copy is private to its owner, and is to take the name `file` only once it is whole and has been checked.
pub(super) fn copy_beside(source: &Connection, file: &Path) -> Result<NamedTempFile> {
    let copy = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder_of(file))?;
    source.execute("VACUUM INTO ?1", [copy.path().to_string_lossy()])?;
    copy.as_file().sync_all()?;
    let reader = Connection::open_with_flags(copy.path(), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if reader.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Error::Database("the copy is damaged".to_owned()));
    }
    Ok(copy)
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
