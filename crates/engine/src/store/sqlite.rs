//! SQLite: one thread that commits all waiting writes together, and a few readers.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;
use parlour_games::Millis;
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, Row, ToSql, TransactionBehavior, params_from_iter};
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc};

use super::migrations::{self, Older, Step};
use super::rows::Rows;
use super::{BATCH, Param, Sql, Write, backup, refused_by};
use crate::error::{Error, Result};

const READERS: usize = 3;
const PAGES_PER_SHRINK: usize = 1000;

pub(super) const IN_MEMORY: &str = ":memory:";
const WAIT_FOR_OTHER_WRITERS: Duration = Duration::from_secs(5);
/// Every move waits meanwhile. This outlasts a page's query, and not a backup.
const WAIT_FOR_READERS: Duration = Duration::from_millis(20);

type Shared = Arc<Mutex<Connection>>;

pub(super) struct Sqlite {
    writer: Shared,
    readers: Arc<[Shared]>,
    free_readers: Arc<Semaphore>,
    path: String,
    file: Option<u64>,
    /// Whether the log may hold rows that have been deleted.
    is_scrub_owed: AtomicBool,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Corrupt(error.to_string()),
            _ => Self::Database(error.to_string()),
        }
    }
}

impl ToSql for Param {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => None::<i64>.to_sql(place),
            Self::Int(number) => number.to_sql(place),
            Self::Text(text) => text.to_sql(place),
        }
    }
}

fn connect(path: &str) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(WAIT_FOR_OTHER_WRITERS)?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

pub(super) fn schema_version(connection: &Connection) -> Result<i64> {
    if !connection.table_exists(None::<&str>, "schema_version")? {
        return Ok(0);
    }
    Ok(connection.query_row("SELECT version FROM schema_version", [], |row| row.get(0))?)
}

/// Creates the file if it is missing, and keeps other users of the machine out of it and its side files. SQLite gives
/// a new side file the permissions of the database.
#[cfg(unix)]
fn make_private(path: &str) {
    use std::fs::{File, Permissions, set_permissions};
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    // If this fails, opening the database says why.
    File::options().write(true).create_new(true).mode(0o600).open(path).ok();
    let Ok(path) = std::fs::canonicalize(path) else { return };
    for file in ["", "-wal", "-shm"].map(|ending| format!("{}{ending}", path.display())) {
        if let Ok(about) = std::fs::metadata(&file)
            && about.is_file()
            && let mode = about.permissions().mode()
            && mode & 0o077 != 0
            && let Err(error) = set_permissions(&file, Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(file, %error, "only its owner can keep other users out of this file");
        }
    }
}

#[cfg(unix)]
fn inode(path: &str) -> Option<u64> {
    Some(std::os::unix::fs::MetadataExt::ino(&std::fs::metadata(path).ok()?))
}

/// Windows lets nobody delete a file that is open.
#[cfg(windows)]
fn inode(_: &str) -> Option<u64> {
    None
}

/// Brings the schema up to date, in one transaction.
pub(super) fn migrate(connection: &mut Connection, older: Older, now: Millis) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for step in migrations::steps_from(schema_version(&transaction)?, older)? {
        match *step {
            Step::Sql(text) => transaction.execute_batch(text)?,
            Step::Rust { query, rewrite } => {
                for statement in rewrite(select(&transaction, &Sql::new(query, Vec::new()))?, now) {
                    run(&transaction, &statement)?;
                }
            }
        }
    }
    // Even with no step to take, since a read-only file opens well enough and only a write finds it out.
    transaction.execute_batch(&migrations::note_version())?;
    Ok(transaction.commit()?)
}

impl Sqlite {
    pub(super) fn open(path: &str, older: Older, now: Millis, mut queue: mpsc::Receiver<Write>) -> Result<Self> {
        if path.trim().is_empty() || path.contains("://") {
            return Err(Error::Database("it is neither a file name nor a postgres:// address".to_owned()));
        }
        #[cfg(unix)]
        if path != IN_MEMORY {
            make_private(path);
        }
        let mut writer = connect(path)?;
        // Before anything is written, so that a database that is refused stays untouched.
        let version = schema_version(&writer)?;
        if !migrations::steps_from(version, older)?.is_empty() && version > 0 {
            backup::keep_before_upgrade(&writer, path)?;
        }
        // It takes effect in a new file, or with the next VACUUM.
        writer.execute_batch("PRAGMA auto_vacuum = INCREMENTAL")?;
        // FULL is what makes a commit survive a power cut in WAL mode. Deleted emails and names are overwritten.
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")?;
        // A checkpoint holds up every write, and costs little more for being rarer: busy rooms rewrite the same pages.
        writer.execute_batch("PRAGMA wal_autocheckpoint = 5000")?;
        writer.execute_batch("PRAGMA journal_size_limit = 25000000")?;
        migrate(&mut writer, older, now)?;
        // Format 1 left deleted names in its free pages, and could not shrink. This takes room for a second copy.
        if version == 1 {
            writer.execute_batch("VACUUM").ok();
        }

        // Any write empties a reader's cache, so a large one would only take memory.
        let reader = || {
            let reader = connect(path)?;
            reader.execute_batch("PRAGMA cache_size = -500")?;
            Ok(Arc::new(Mutex::new(reader)))
        };
        let writer = Arc::new(Mutex::new(writer));
        let readers: Arc<[Shared]> = match path {
            IN_MEMORY => Arc::new([writer.clone()]),
            _ => (0..READERS).map(|_| reader()).collect::<Result<_>>()?,
        };
        let connection = writer.clone();
        std::thread::spawn(move || {
            let mut batch = Vec::new();
            while queue.blocking_recv_many(&mut batch, BATCH) > 0 {
                write(&mut connection.lock(), std::mem::take(&mut batch));
            }
        });
        Ok(Self {
            writer,
            free_readers: Arc::new(Semaphore::new(readers.len())),
            readers,
            path: path.to_owned(),
            file: inode(path),
            is_scrub_owed: AtomicBool::new(false),
        })
    }

    pub(super) async fn read(&self, query: Sql) -> Result<Rows> {
        let permit = self.free_readers.clone().acquire_owned().await.map_err(|_| Error::Busy)?;
        let readers = self.readers.clone();
        let read = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            let free_reader = readers.iter().find_map(|reader| reader.try_lock());
            select(&free_reader.unwrap_or_else(|| readers[0].lock()), &query)
        });
        read.await.unwrap_or(Err(Error::Busy))
    }

    pub(super) fn is_file_lost(&self) -> bool {
        self.file.is_some()
            && (matches!(std::fs::exists(&self.path), Ok(false))
                || inode(&self.path).is_some_and(|now| Some(now) != self.file))
    }

    pub(super) fn save(&self, copy: &Path) -> Result<()> {
        backup::save(&self.writer.lock(), copy)
    }

    pub(super) fn checkpoint(&self) {
        checkpoint(&self.writer.lock()).ok();
    }

    /// In steps, so that moves get their turns between them.
    pub(super) async fn shrink(&self) {
        loop {
            let writer = self.writer.clone();
            let step = tokio::task::spawn_blocking(move || free_some_pages(&writer.lock()));
            if !matches!(step.await, Ok(Ok(PAGES_PER_SHRINK))) {
                return;
            }
        }
    }

    /// The log holds old copies of pages, with the rows that have been deleted since.
    pub(super) async fn empty_log(&self) {
        let writer = self.writer.clone();
        self.is_scrub_owed.store(false, Relaxed);
        let is_empty = tokio::task::spawn_blocking(move || checkpoint(&writer.lock())).await;
        if !matches!(is_empty, Ok(Ok(true))) {
            self.is_scrub_owed.store(true, Relaxed);
        }
    }

    pub(super) fn is_scrub_owed(&self) -> bool {
        self.is_scrub_owed.load(Relaxed)
    }
}

/// Returns the number of pages.
fn free_some_pages(connection: &Connection) -> rusqlite::Result<usize> {
    let mut vacuum = connection.prepare(&format!("PRAGMA incremental_vacuum({PAGES_PER_SHRINK})"))?;
    // It frees a page for each row that is read.
    vacuum.query_map([], |_| Ok(()))?.try_fold(0, |freed, row| row.map(|()| freed + 1))
}

/// Empties the log. Returns false if a reader still needs it.
fn checkpoint(writer: &Connection) -> rusqlite::Result<bool> {
    writer.busy_timeout(WAIT_FOR_READERS)?;
    let is_blocked = writer.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    writer.busy_timeout(WAIT_FOR_OTHER_WRITERS)?;
    Ok(!is_blocked?)
}

fn select(connection: &Connection, query: &Sql) -> Result<Rows> {
    let mut statement = connection.prepare_cached(&query.text)?;
    let columns: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let read_cells =
        |row: &Row| Ok((0..columns.len()).map(|index| row.get_ref(index).map_or(Value::Null, json)).collect());
    let cells = statement
        .query_map(params_from_iter(&query.params), read_cells)?
        .collect::<rusqlite::Result<_>>()?;
    Ok(Rows { columns, cells })
}

/// How a batch of writes went wrong.
enum Failure {
    /// It was rolled back, so each write can safely be tried on its own.
    Statement(Error),
    /// It cannot be tried again: the commit may have gone through.
    Batch(Error),
}

fn write(connection: &mut Connection, batch: Vec<Write>) {
    match commit(connection, &batch) {
        Ok(applied) => batch.into_iter().zip(applied).for_each(|(write, applied)| write.answer(applied)),
        // One by one, so that a bad write fails alone.
        Err(Failure::Statement(_)) if batch.len() > 1 => batch.into_iter().for_each(|one| write(connection, vec![one])),
        Err(Failure::Statement(error) | Failure::Batch(error)) => {
            batch.into_iter().for_each(|write| write.answer(Err(error.clone())));
        }
    }
}

/// Commits the writes together, and returns the answer to each.
fn commit(connection: &mut Connection, batch: &[Write]) -> std::result::Result<Vec<Result<bool>>, Failure> {
    let batch_failure = |error: rusqlite::Error| Failure::Batch(error.into());
    let transaction = connection
        .transaction_with_behavior(TransactionBehavior::Immediate)
        .map_err(batch_failure)?;
    let mut applied = Vec::with_capacity(batch.len());
    for write in batch {
        applied.push(apply(&transaction, write).map_err(|error| Failure::Statement(error.into()))?);
    }
    transaction.commit().map_err(batch_failure)?;
    Ok(applied)
}

fn apply(connection: &Connection, write: &Write) -> rusqlite::Result<Result<bool>> {
    for condition in write.preconditions.iter().chain(&write.guard) {
        if !run(connection, condition)? {
            return Ok(refused_by(condition));
        }
    }
    for statement in &write.statements {
        run(connection, statement)?;
    }
    Ok(Ok(true))
}

/// Returns whether the statement selected or changed a row.
fn run(connection: &Connection, sql: &Sql) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare_cached(&sql.text)?;
    let params = params_from_iter(&sql.params);
    if statement.readonly() {
        statement.exists(params)
    } else {
        statement.execute(params).map(|rows| rows > 0)
    }
}

fn json(value: ValueRef) -> Value {
    match value {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Text(text) | ValueRef::Blob(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Null | ValueRef::Real(_) => Value::Null,
    }
}
