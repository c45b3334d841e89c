//! SQLite and PostgreSQL behind three operations: read rows, write atomically, and write if a guard holds.
//!
//! Both take the same SQL, which is in `tables`. Columns are BIGINT or TEXT.

mod backup;
mod migrations;
mod postgres;
mod restore;
pub(crate) mod room_text;
mod rows;
mod sqlite;
mod statement;
mod transfer;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parlour_games::Millis;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit, mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

pub use backup::backup;
pub(crate) use backup::{BEFORE_UPGRADE, UNFINISHED, copy_over, folder_of};
pub use migrations::Older;
pub(crate) use postgres::Hint;
pub use postgres::is_postgres;
pub(crate) use restore::REPLACED;
pub use restore::{Restored, contents_of, restore};
pub(crate) use rows::flag;
pub(crate) use statement::{BYTES_PER_ROW, NamedParam, Param, Sql, sql};
pub(crate) use transfer::copy_tables;

use crate::error::{Error, Result};
use crate::refusals::EngineRefusal;

use postgres::Postgres;
use rows::Rows;
use sqlite::Sqlite;

/// How many writes may wait before more are shed.
const QUEUE: usize = 4096;
/// How many writes share one commit.
const BATCH: usize = 512;
/// How many long reads run at once. That bounds their memory, and leaves a reader for the queries that moves wait for.
const LONG_READS: usize = 2;
/// How long anybody waits for a write, its time in the queue included. A large import is one write.
pub(crate) const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Store {
    driver: Driver,
    writes: mpsc::Sender<Write>,
    long_reads: Semaphore,
    last_write_failed: AtomicBool,
    /// The last measurement, and what has been written since.
    pub(crate) bytes_in_use: AtomicU64,
    /// At the last measuring, so that the log says it once.
    pub(crate) was_full: AtomicBool,
}

enum Driver {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

/// Statements that happen together or not at all, and only if each precondition and the guard changes or selects a row.
struct Write {
    preconditions: Vec<Sql>,
    guard: Option<Sql>,
    statements: Vec<Sql>,
    deadline: Instant,
    done: oneshot::Sender<Result<bool>>,
}

impl Write {
    fn answer(self, outcome: Result<bool>) {
        self.done.send(outcome).ok();
    }

    /// Whether its caller has been told that it failed, so that it must not be begun.
    fn is_overdue(&self) -> bool {
        self.deadline <= Instant::now()
    }

    fn guard_lock(&self) -> Option<&str> {
        self.guard.as_ref()?.locks.first().map(String::as_str)
    }

    fn locks(&self) -> impl Iterator<Item = &str> {
        let all = self.preconditions.iter().chain(&self.guard).chain(&self.statements);
        all.flat_map(|statement| &statement.locks).map(String::as_str)
    }

    fn is_deletion(&self) -> bool {
        self.statements.iter().any(|statement| statement.is_deletion)
    }
}

/// The answer to a write whose precondition or guard has failed.
fn refused_by(precondition: &Sql) -> Result<bool> {
    precondition.refusal.clone().map_or(Ok(false), |refusal| Err(Error::Refused(*refusal)))
}

/// The file of the database at `address`, unless that is in memory or PostgreSQL.
pub fn database_file(address: &str) -> Option<&Path> {
    (address != sqlite::IN_MEMORY && !is_postgres(address)).then(|| Path::new(address))
}

pub(crate) fn bytes_added<'a>(statements: impl Iterator<Item = &'a Sql>) -> u64 {
    statements.map(|statement| statement.adds).sum()
}

impl Store {
    pub(crate) async fn open(address: &str, older: Older, now: Millis) -> Result<Self> {
        let (writes, queue) = mpsc::channel(QUEUE);
        let driver = match is_postgres(address) {
            true => Driver::Postgres(Box::new(Postgres::open(address, older, now, queue).await?)),
            false => Driver::Sqlite(Sqlite::open(address, older, now, queue)?),
        };
        Ok(Self {
            driver,
            writes,
            long_reads: Semaphore::new(LONG_READS),
            last_write_failed: AtomicBool::new(false),
            bytes_in_use: AtomicU64::new(0),
            was_full: AtomicBool::new(false),
        })
    }

    async fn read(&self, query: Sql) -> Result<Rows> {
        match &self.driver {
            Driver::Sqlite(sqlite) => sqlite.read(query).await,
            Driver::Postgres(postgres) => postgres.read(query).await,
        }
    }

    /// Each row as a struct whose fields have the names of the columns.
    /// Refuses if any row cannot be read, so that nothing is counted or decided from a part of them.
    pub(crate) async fn all<T: DeserializeOwned>(&self, query: Sql) -> Result<Vec<T>> {
        Ok(self.read(query).await?.decode().collect::<Option<_>>().ok_or(EngineRefusal::Damaged)?)
    }

    /// Waits for a turn to hold many rows in memory, which lasts until the result is dropped.
    pub(crate) async fn long_read(&self) -> Result<SemaphorePermit<'_>> {
        self.long_reads.acquire().await.map_err(|_| Error::Busy)
    }

    /// What `work` makes of [`Self::all`], for a query of so many rows that they need a thread of their own.
    pub(crate) async fn digest<Row: DeserializeOwned, T: Send + 'static>(
        &self,
        query: Sql,
        work: impl FnOnce(Vec<Row>) -> T + Send + 'static,
    ) -> Result<T> {
        let rows = self.read(query.survey()).await?;
        let job = tokio::task::spawn_blocking(move || rows.decode().collect::<Option<_>>().map(work));
        Ok(job.await.map_err(|_| Error::Busy)?.ok_or(EngineRefusal::Damaged)?)
    }

    /// For a list whose rows stand alone. One that cannot be read, such as of an unknown game, is left out.
    pub(crate) async fn all_readable<T: DeserializeOwned>(&self, query: Sql) -> Result<Vec<T>> {
        Ok(self.read(query).await?.read())
    }

    pub(crate) async fn one<T: DeserializeOwned>(&self, query: Sql) -> Result<Option<T>> {
        Ok(self.all(query).await?.pop())
    }

    /// The texts of a query that has one column.
    pub(crate) async fn column<T: DeserializeOwned>(&self, query: Sql) -> Result<Vec<T>> {
        let cells = self.read(query).await?.cells.into_iter().flatten().filter(|cell| !cell.is_null());
        cells
            .map(|cell| T::deserialize(cell).map_err(|_| EngineRefusal::Damaged.into()))
            .collect()
    }

    /// The value of a query that has one cell, if it has a row and that is not null.
    pub(crate) async fn cell<T: DeserializeOwned>(&self, query: Sql) -> Result<Option<T>> {
        Ok(self.column(query).await?.pop())
    }

    pub(crate) async fn count(&self, query: Sql) -> Result<i64> {
        Ok(self.cell(query).await?.unwrap_or(0))
    }

    /// Returns once the statements are on disk.
    pub(crate) async fn write(&self, statements: Vec<Sql>) -> Result<()> {
        self.submit(None, statements).await.map(drop)
    }

    /// Runs one statement, and returns whether it changed a row.
    pub(crate) async fn execute(&self, statement: Sql) -> Result<bool> {
        self.write_if(statement, Vec::new()).await
    }

    /// Runs `guard`, and if it changes or selects a row `statements` too. Returns whether it did.
    pub(crate) async fn write_if(&self, guard: Sql, statements: Vec<Sql>) -> Result<bool> {
        self.submit(Some(guard), statements).await
    }

    pub(crate) async fn submit(&self, guard: Option<Sql>, mut statements: Vec<Sql>) -> Result<bool> {
        let preconditions = statements.extract_if(.., |statement| statement.refusal.is_some()).collect();
        // Before the write, so that many at once cannot all pass a limit together.
        self.bytes_in_use.fetch_add(bytes_added(guard.iter().chain(&statements)), Relaxed);
        let (done, outcome) = oneshot::channel();
        let deadline = Instant::now() + WRITE_TIMEOUT;
        self.writes
            .try_send(Write { preconditions, guard, statements, deadline, done })
            .map_err(|_| Error::Busy)?;
        let outcome = match &self.driver {
            Driver::Sqlite(_) => outcome.await,
            Driver::Postgres(_) => timeout_at(deadline, outcome).await.unwrap_or_else(|_| Ok(Err(Error::timed_out()))),
        };
        let outcome = outcome.unwrap_or(Err(Error::Busy));
        self.last_write_failed.store(!matches!(outcome, Ok(_) | Err(Error::Refused(_))), Relaxed);
        outcome
    }

    pub(crate) fn last_write_failed(&self) -> bool {
        self.last_write_failed.load(Relaxed)
    }

    /// Whether other nodes may be using it.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.driver, Driver::Postgres(_))
    }

    /// Tells other nodes that a room has changed, if there can be any. They may not hear.
    pub(crate) fn announce(&self, code: &str, version: i64) {
        if let Driver::Postgres(postgres) = &self.driver {
            postgres.announce(Hint { code: code.to_owned(), version });
        }
    }

    /// What other nodes announce.
    pub(crate) fn listen(&self) -> Option<mpsc::Receiver<Hint>> {
        if let Driver::Postgres(postgres) = &self.driver {
            Some(postgres.listen())
        } else {
            None
        }
    }

    /// Has what was just deleted leave SQLite's files too. PostgreSQL's own vacuum does that in its own time.
    pub(crate) async fn scrub(&self) {
        if let Driver::Sqlite(sqlite) = &self.driver {
            sqlite.shrink().await;
            sqlite.empty_log().await;
        }
    }

    /// Tries again, if a reader such as a backup was in the way of the last scrub.
    pub(crate) async fn finish_scrub(&self) {
        if let Driver::Sqlite(sqlite) = &self.driver
            && sqlite.is_scrub_owed()
        {
            sqlite.empty_log().await;
        }
    }

    /// Whether an SQLite database's file has been deleted or replaced since it was opened.
    pub(crate) fn is_file_lost(&self) -> bool {
        matches!(&self.driver, Driver::Sqlite(sqlite) if sqlite.is_file_lost())
    }

    /// Copies an SQLite database through the connection that has it open. Every write waits meanwhile.
    pub(crate) fn save_open_file(&self, copy: &Path) -> Result<()> {
        match &self.driver {
            Driver::Sqlite(sqlite) => sqlite.save(copy),
            Driver::Postgres(_) => Err(Error::Database("PostgreSQL has no file to copy".to_owned())),
        }
    }

    /// In bytes, with indexes.
    pub(crate) async fn size(&self) -> Result<u64> {
        let text = if self.is_shared() {
            "SELECT CAST(sum(pg_total_relation_size(oid)) AS BIGINT) FROM pg_class
            WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"
        } else {
            "SELECT (page_count - freelist_count) * page_size \
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        };
        Ok(self.count(sql!(text)).await?.unsigned_abs())
    }

    pub(crate) fn close(&self) {
        if let Driver::Sqlite(sqlite) = &self.driver {
            sqlite.checkpoint();
        }
    }
}
