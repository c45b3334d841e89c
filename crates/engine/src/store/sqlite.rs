//! SQLite: one thread that commits all waiting writes together, and a few readers.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ErrorCode, Row, ToSql, TransactionBehavior, params_from_iter};
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc};

use super::rows::Rows;
use super::{BATCH, Param, Sql, Write, schema};
use crate::error::{Error, Result};

const READERS: usize = 3;
const PAGES_PER_SHRINK: usize = 1000;

type Shared = Arc<Mutex<Connection>>;

pub(super) struct Sqlite {
    writer: Shared,
    readers: Arc<[Shared]>,
    free_readers: Arc<Semaphore>,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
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
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.set_prepared_statement_cache_capacity(128);
    Ok(connection)
}

pub(super) fn schema_version(connection: &Connection) -> Result<i64> {
    if !connection.table_exists(None::<&str>, "schema_version")? {
        return Ok(0);
    }
    Ok(connection.query_row("SELECT version FROM schema_version", [], |row| row.get(0))?)
}

impl Sqlite {
    pub(super) fn open(path: &str, mut queue: mpsc::Receiver<Write>) -> Result<Self> {
        if path.trim().is_empty() || path.contains("://") {
            return Err(Error::Database("it is neither a file name nor a postgres:// address".to_owned()));
        }
        let mut writer = connect(path)?;
        // Before anything is written, so that a newer database is refused untouched.
        schema::upgrade_from(schema_version(&writer)?)?;
        // It takes effect in a new file, or with the next VACUUM.
        writer.execute_batch("PRAGMA auto_vacuum = INCREMENTAL")?;
        // FULL is what makes a commit survive a power cut in WAL mode. Deleted emails and names are overwritten.
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")?;
        // A checkpoint holds up every write, and costs little more for being rarer: busy rooms rewrite the same pages.
        writer.execute_batch("PRAGMA wal_autocheckpoint = 5000; PRAGMA cache_size = -8000;")?;
        writer.execute_batch("PRAGMA journal_size_limit = 25000000")?;
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version = schema_version(&transaction)?;
        if let Some(upgrade) = schema::upgrade_from(version)? {
            transaction.execute_batch(&upgrade)?;
        }
        // A read-only file opens well enough, so write to find out now.
        transaction.execute("UPDATE schema_version SET checked_at = checked_at", [])?;
        transaction.commit()?;
        // Format 1 left deleted names in its free pages, and could not shrink. This takes room for a second copy.
        if version == 1 {
            writer.execute_batch("VACUUM").ok();
        }

        let writer = Arc::new(Mutex::new(writer));
        let readers: Arc<[Shared]> = match path {
            ":memory:" => Arc::new([writer.clone()]),
            _ => (0..READERS).map(|_| Ok(Arc::new(Mutex::new(connect(path)?)))).collect::<Result<_>>()?,
        };
        let connection = writer.clone();
        std::thread::spawn(move || {
            let mut batch = Vec::new();
            while queue.blocking_recv_many(&mut batch, BATCH) > 0 {
                write(&mut connection.lock(), std::mem::take(&mut batch));
            }
        });
        Ok(Self { writer, free_readers: Arc::new(Semaphore::new(readers.len())), readers })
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

    pub(super) fn checkpoint(&self) {
        checkpoint(&self.writer);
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
        tokio::task::spawn_blocking(move || checkpoint(&writer)).await.ok();
    }
}

/// Says how many.
fn free_some_pages(connection: &Connection) -> rusqlite::Result<usize> {
    let mut vacuum = connection.prepare(&format!("PRAGMA incremental_vacuum({PAGES_PER_SHRINK})"))?;
    // It frees a page for each row that is read.
    vacuum.query_map([], |_| Ok(()))?.try_fold(0, |freed, row| row.map(|()| freed + 1))
}

fn checkpoint(writer: &Shared) {
    writer.lock().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
}

fn select(connection: &Connection, query: &Sql) -> Result<Rows> {
    let mut statement = connection.prepare_cached(&numbered(&query.text))?;
    let columns: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let read_cells = |row: &Row| (0..columns.len()).map(|index| row.get_ref(index).map(json)).collect();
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
        Ok(applied) => batch.into_iter().zip(applied).for_each(|(write, applied)| write.answer(Ok(applied))),
        // One by one, so that a bad write fails alone.
        Err(Failure::Statement(_)) if batch.len() > 1 => batch.into_iter().for_each(|one| write(connection, vec![one])),
        Err(Failure::Statement(error) | Failure::Batch(error)) => {
            batch.into_iter().for_each(|write| write.answer(Err(error.clone())));
        }
    }
}

/// Commits the writes together, and says for each whether its guard held.
fn commit(connection: &mut Connection, batch: &[Write]) -> std::result::Result<Vec<bool>, Failure> {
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

fn apply(connection: &Connection, write: &Write) -> rusqlite::Result<bool> {
    let run = |sql: &Sql| {
        let mut statement = connection.prepare_cached(&numbered(&sql.text))?;
        let params = params_from_iter(&sql.params);
        if statement.readonly() {
            statement.exists(params)
        } else {
            statement.execute(params).map(|rows| rows > 0)
        }
    };
    if let Some(guard) = &write.guard
        && !run(guard)?
    {
        return Ok(false);
    }
    for statement in &write.statements {
        run(statement)?;
    }
    Ok(true)
}

/// SQLite takes `$2` for a name, and `?2` for the second parameter.
fn numbered(text: &str) -> String {
    text.replace('$', "?")
}

fn json(value: ValueRef) -> Value {
    match value {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Text(text) | ValueRef::Blob(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Null | ValueRef::Real(_) => Value::Null,
    }
}
