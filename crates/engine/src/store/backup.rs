//! Copying an SQLite database to a file.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::{is_postgres, sqlite};
use crate::error::{Error, Result};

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

/// The file that holds `database` as it was before its last upgrade.
pub(super) fn before_upgrade(database: &str) -> PathBuf {
    format!("{database}.before-upgrade").into()
}

pub(super) fn keep_before_upgrade(source: &Connection, database: &str) -> Result<()> {
    let file = before_upgrade(database);
    let keep = || Ok(copy_beside(source, &file)?.persist(&file).map_err(|failure| failure.error)?);
    keep().map_err(|cause: Error| Error::Database(format!("it cannot be copied before its upgrade: {cause}")))?;
    tracing::info!(copy = %file.display(), "upgrading the database, and keeping a copy as it was");
    Ok(())
}

/// The copy is private to its owner, and is to take the name `file` only once it is whole.
fn copy_beside(source: &Connection, file: &Path) -> Result<NamedTempFile> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let copy = tempfile::Builder::new().prefix(".parlour-backup-").tempfile_in(folder)?;
    source.execute("VACUUM INTO ?1", [copy.path().to_string_lossy()])?;
    copy.as_file().sync_all()?;
    Ok(copy)
}
