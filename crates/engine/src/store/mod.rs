//! SQLite and PostgreSQL behind three operations: read rows, write atomically, and write if a guard holds.
//!
//! Both take the same SQL, which is in `tables`. Columns are BIGINT or TEXT.

mod hints;
mod postgres;
mod rows;
mod schema;
mod sqlite;
mod statement;
mod transfer;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::de::DeserializeOwned;
use tokio::sync::{mpsc, oneshot};

pub(crate) use hints::Hint;
pub(crate) use rows::flag;
pub(crate) use statement::{NamedParam, Param, Sql, sql};
pub use transfer::{backup, transfer};

use crate::error::{Error, Result};
use postgres::Postgres;
use rows::Rows;
use sqlite::Sqlite;

/// How many writes may wait before more are shed.
const QUEUE: usize = 4096;
/// How many writes share one commit.
const BATCH: usize = 512;

pub(crate) struct Store {
    driver: Driver,
    writes: mpsc::Sender<Write>,
    last_write_failed: AtomicBool,
}

enum Driver {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

/// Statements that happen together or not at all, and only if the guard changes a row.
struct Write {
    guard: Option<Sql>,
    statements: Vec<Sql>,
    done: oneshot::Sender<Result<bool>>,
}

/// How a batch of writes went wrong.
enum Failure {
    /// It was rolled back, so each write can safely be tried on its own.
    Statement(Error),
    /// It cannot be tried again: the database is down, or the commit may have gone through.
    Batch(Error),
}

/// Answers each write of a batch, and hands back those that should be tried again one by one, so that a bad
/// write fails alone.
fn answer(batch: Vec<Write>, outcome: std::result::Result<Vec<bool>, Failure>) -> Vec<Write> {
    let results: Vec<Result<bool>> = match outcome {
        Ok(applied) => applied.into_iter().map(Ok).collect(),
        Err(Failure::Statement(_)) if batch.len() > 1 => return batch,
        Err(Failure::Statement(error) | Failure::Batch(error)) => vec![Err(error); batch.len()],
    };
    for (write, result) in batch.into_iter().zip(results) {
        write.done.send(result).ok();
    }
    Vec::new()
}

fn is_postgres(address: &str) -> bool {
    address.starts_with("postgres://") || address.starts_with("postgresql://")
}

impl Store {
    pub(crate) async fn open(address: &str) -> Result<Self> {
        let (writes, queue) = mpsc::channel(QUEUE);
        let driver = match is_postgres(address) {
            true => Driver::Postgres(Box::new(Postgres::open(address, queue).await?)),
            false => Driver::Sqlite(Sqlite::open(address, queue)?),
        };
        Ok(Self { driver, writes, last_write_failed: AtomicBool::new(false) })
    }

    async fn read(&self, query: Sql) -> Result<Rows> {
        match &self.driver {
            Driver::Sqlite(sqlite) => sqlite.read(query).await,
            Driver::Postgres(postgres) => postgres.read(query).await,
        }
    }

    /// Each row as a struct whose fields have the names of the columns.
    pub(crate) async fn all<T: DeserializeOwned>(&self, query: Sql) -> Result<Vec<T>> {
        Ok(self.read(query).await?.read())
    }

    pub(crate) async fn one<T: DeserializeOwned>(&self, query: Sql) -> Result<Option<T>> {
        Ok(self.all(query).await?.pop())
    }

    /// The texts of a query that has one column.
    pub(crate) async fn column(&self, query: Sql) -> Result<Vec<String>> {
        let rows = self.read(query).await?;
        Ok(rows.cells.iter().flatten().filter_map(|cell| cell.as_str().map(str::to_owned)).collect())
    }

    /// The number of a query that has one cell.
    pub(crate) async fn count(&self, query: Sql) -> Result<i64> {
        let rows = self.read(query).await?;
        Ok(rows.cells.iter().flatten().find_map(|cell| cell.as_i64()).unwrap_or(0))
    }

    /// Returns once the statements are on disk.
    pub(crate) async fn write(&self, statements: Vec<Sql>) -> Result<()> {
        self.submit(None, statements).await.map(drop)
    }

    /// Runs one statement, and says whether it changed a row.
    pub(crate) async fn execute(&self, statement: Sql) -> Result<bool> {
        self.write_if(statement, Vec::new()).await
    }

    /// Runs `guard`, and if it changes a row `statements` too. Says whether it did.
    pub(crate) async fn write_if(&self, guard: Sql, statements: Vec<Sql>) -> Result<bool> {
        self.submit(Some(guard), statements).await
    }

    async fn submit(&self, guard: Option<Sql>, statements: Vec<Sql>) -> Result<bool> {
        let (done, outcome) = oneshot::channel();
        self.writes.try_send(Write { guard, statements, done }).map_err(|_| Error::Busy)?;
        let outcome = outcome.await.unwrap_or(Err(Error::Busy));
        self.last_write_failed.store(outcome.is_err(), Relaxed);
        outcome
    }

    pub(crate) fn last_write_failed(&self) -> bool {
        self.last_write_failed.load(Relaxed)
    }

    /// Tells other nodes that a room has changed, if there can be any. They may not hear.
    pub(crate) fn announce(&self, code: &str, version: i64) {
        if let Driver::Postgres(postgres) = &self.driver {
            postgres.hints.try_send(Hint { code: code.to_owned(), version }).ok();
        }
    }

    /// What other nodes announce.
    pub(crate) fn listen(&self) -> Option<mpsc::Receiver<Hint>> {
        if let Driver::Postgres(postgres) = &self.driver {
            Some(hints::listen(postgres.address.clone()))
        } else {
            None
        }
    }

    /// Has what was just deleted leave SQLite's files too. PostgreSQL's own vacuum does that in its own time.
    pub(crate) async fn scrub(&self) {
        if let Driver::Sqlite(sqlite) = &self.driver {
            sqlite.empty_log().await;
        }
    }

    pub(crate) fn close(&self) {
        if let Driver::Sqlite(sqlite) = &self.driver {
            sqlite.checkpoint();
        }
    }
}
