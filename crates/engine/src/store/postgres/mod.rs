//! PostgreSQL: a pool of readers, and tasks that pipeline all waiting writes into one transaction.

mod address;
mod hints;
mod tls;
mod writer;

use std::time::Duration;

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use parlour_games::Millis;
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Row, Statement};

pub use address::is_postgres;
pub(crate) use hints::Hint;

use super::migrations::{self, Older, Step};
use super::rows::Rows;
use super::{Param, Sql, Write};
use crate::error::{Error, Result};
use address::Address;

const CONNECTIONS: usize = 8;
/// A database that does not answer in this time is taken to be down.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
/// For a query that reads whole tables.
const SURVEY_TIMEOUT: Duration = Duration::from_secs(600);
const LOCK_FOR_MIGRATING: &str = "SELECT pg_advisory_xact_lock(7061726, 1)";

pub(super) struct Postgres {
    address: Address,
    hints: mpsc::Sender<Hint>,
    pool: Pool,
    /// Drives the connections, whichever runtime asks for one: a caller's may be a slow one.
    home: Handle,
}

impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        // Only the message: a server's detail can quote a row.
        match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(fault), _) if *fault.code() == SqlState::DISK_FULL => Self::DiskFull,
            (Some(fault), _) => Self::Database(fault.message().to_owned()),
            (None, Some(cause)) => Self::Database(format!("{error}: {cause}")),
            (None, None) => Self::Database(error.to_string()),
        }
    }
}

impl From<PoolError> for Error {
    fn from(error: PoolError) -> Self {
        if let PoolError::Backend(error) = error {
            error.into()
        } else {
            Self::Database(error.to_string())
        }
    }
}

/// A pool on an up-to-date database.
pub(super) async fn connect(text: &str, older: Older, now: Millis) -> Result<(Address, Pool)> {
    let mut first_error = None;
    for address in address::ways_to_connect(text, |name| std::env::var(name).ok())? {
        let manager = Manager::new(address.config.clone(), address.tls.clone());
        let pool = Pool::builder(manager).max_size(CONNECTIONS).build();
        let pool = pool.map_err(|error| Error::Database(error.to_string()))?;
        match borrow(&pool).await {
            Ok(client) => return migrate(client, older, now).await.map(|()| (address, pool)),
            Err(error) => first_error = first_error.or(Some(address.with_remedy(error))),
        }
    }
    Err(first_error.unwrap_or_else(Error::timed_out))
}

async fn migrate(mut client: Object, older: Older, now: Millis) -> Result<()> {
    let transaction = client.transaction().await?;
    // Nodes that start together take turns here.
    transaction.batch_execute(LOCK_FOR_MIGRATING).await?;
    let exists = "SELECT 1 FROM pg_tables WHERE tablename = 'schema_version' AND schemaname = current_schema()";
    let version = match transaction.query_opt(exists, &[]).await? {
        Some(_) => transaction.query_one("SELECT version FROM schema_version", &[]).await?.try_get(0)?,
        None => 0,
    };
    check_encoding(transaction.query_one("SHOW server_encoding", &[]).await?.try_get(0)?, version)?;
    for step in migrations::steps_from(version, older)? {
        match *step {
            Step::Sql(text) => transaction.batch_execute(text).await?,
            Step::Rust { query, rewrite } => {
                for sql in rewrite(rows(&transaction.query(query, &[]).await?), now) {
                    let statement = transaction.prepare_cached(&sql.text).await?;
                    transaction.execute(&statement, &bind(&statement, &sql.params)).await?;
                }
            }
        }
    }
    transaction.batch_execute(&migrations::note_version()).await?;
    Ok(transaction.commit().await?)
}

/// A database that is in use already must go on opening, so it gets only a warning.
fn check_encoding(encoding: &str, version: i64) -> Result<()> {
    let fault = format!(
        "its encoding is {encoding}, and names in every language need UTF8: \
        make one with `createdb --encoding UTF8 --template template0`"
    );
    match (encoding, version) {
        ("UTF8", _) => {}
        (_, 0) => return Err(Error::Database(fault)),
        _ => tracing::warn!("the database may refuse some text: {fault}, and restore a dump into it"),
    }
    Ok(())
}

pub(super) async fn borrow(pool: &Pool) -> Result<Object> {
    Ok(timeout(ANSWER_TIMEOUT, pool.get()).await.map_err(|_| Error::timed_out())??)
}

impl Postgres {
    pub(super) async fn open(text: &str, older: Older, now: Millis, queue: mpsc::Receiver<Write>) -> Result<Self> {
        let (address, pool) = connect(text, older, now).await?;
        writer::start(&pool, queue);
        Ok(Self { address, hints: hints::announce(pool.clone()), pool, home: Handle::current() })
    }

    pub(super) async fn read(&self, query: Sql) -> Result<Rows> {
        let deadline = Instant::now() + if query.is_survey { SURVEY_TIMEOUT } else { ANSWER_TIMEOUT };
        let pool = self.pool.clone();
        let client = self.home.spawn(async move { borrow(&pool).await }).await.map_err(|_| Error::Busy)??;
        let read = async {
            let statement = client.prepare_cached(&query.text).await?;
            client.query(&statement, &bind(&statement, &query.params)).await
        };
        let Ok(found) = timeout_at(deadline, read).await else {
            drop(Object::take(client));
            return Err(Error::timed_out());
        };
        Ok(rows(&found?))
    }

    pub(super) fn announce(&self, hint: Hint) {
        self.hints.try_send(hint).ok();
    }

    pub(super) fn listen(&self) -> mpsc::Receiver<Hint> {
        hints::listen(self.address.clone())
    }
}

pub(super) fn bind<'a>(statement: &Statement, params: &'a [Param]) -> Vec<&'a (dyn ToSql + Sync)> {
    let bind = |(param, kind): (&'a Param, &Type)| -> &'a (dyn ToSql + Sync) {
        match param {
            Param::Int(number) => number,
            Param::Text(text) => text,
            Param::Null if *kind == Type::INT8 => &None::<i64>,
            Param::Null => &None::<&str>,
        }
    };
    params.iter().zip(statement.params()).map(bind).collect()
}

fn rows(found: &[Row]) -> Rows {
    let Some(first) = found.first() else { return Rows::default() };
    let columns = first.columns().iter().map(|column| column.name().to_owned()).collect();
    Rows { columns, cells: found.iter().map(json).collect() }
}

fn json(row: &Row) -> Vec<Value> {
    let cell = |index: usize| match *row.columns()[index].type_() {
        Type::INT8 => row.try_get::<_, i64>(index).ok().into(),
        _ => row.try_get::<_, &str>(index).ok().into(),
    };
    (0..row.len()).map(cell).collect()
}
