//! PostgreSQL: a pool of readers, and one task that pipelines all waiting writes into one transaction.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use futures_util::future::{try_join, try_join_all};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Row, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::hints::{self, Hint};
use super::rows::Rows;
use super::{BATCH, Failure, Param, Sql, Write, answer, schema};
use crate::error::{Error, Result};

const CONNECTIONS: usize = 8;
/// A database that does not answer in this time is taken to be down.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
/// A large import is one write.
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// A node that freezes must not keep its locks, and a plan made while a table was small must not scan it later.
const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL enable_seqscan = off; \
    SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; SET LOCAL jit = off";
/// The keys of the advisory locks.
const MIGRATING: &str = "SELECT pg_advisory_xact_lock(7061726, 1)";
const WRITING_SHARED_ROWS: &str = "SELECT pg_advisory_xact_lock(7061726, 2)";

type PostgresResult<T> = std::result::Result<T, tokio_postgres::Error>;

pub(super) struct Postgres {
    pub(super) address: Address,
    pub(super) hints: mpsc::Sender<Hint>,
    pool: Pool,
}

#[derive(Clone)]
pub(super) struct Address {
    pub(super) config: tokio_postgres::Config,
    pub(super) tls: MakeRustlsConnect,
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

fn timed_out() -> Error {
    Error::Database("PostgreSQL did not answer in time".to_owned())
}

impl Address {
    /// TLS is used only where `sslmode` asks for it, and then the certificate is always verified.
    pub(super) fn parse(url: &str) -> Result<Self> {
        let url = url
            .replace("sslmode=verify-full", "sslmode=require")
            .replace("sslmode=verify-ca", "sslmode=require");
        let mut config: tokio_postgres::Config = url.parse()?;
        let mut roots = rustls::RootCertStore::empty();
        if url.contains("sslmode=require") {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        } else {
            config.ssl_mode(tokio_postgres::config::SslMode::Disable);
        }
        config.connect_timeout(ANSWER_TIMEOUT).keepalives_idle(Duration::from_secs(15));
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly with only a C compiler")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = rustls::ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()
            .map_err(|error| Error::Database(error.to_string()))?;
        Ok(Self { config, tls: MakeRustlsConnect::new(tls.with_root_certificates(roots).with_no_client_auth()) })
    }

    /// A pool on an up-to-date database.
    pub(super) async fn pool(&self) -> Result<Pool> {
        let manager = Manager::new(self.config.clone(), self.tls.clone());
        let pool = Pool::builder(manager)
            .max_size(CONNECTIONS)
            .build()
            .map_err(|error| Error::Database(error.to_string()))?;
        let mut client = borrow(&pool).await?;
        let transaction = client.transaction().await?;
        // Nodes that start together take turns here.
        transaction.batch_execute(MIGRATING).await?;
        let exists = "SELECT 1 FROM pg_tables WHERE tablename = 'schema_version' AND schemaname = current_schema()";
        let version = match transaction.query_opt(exists, &[]).await? {
            Some(_) => transaction.query_one("SELECT version FROM schema_version", &[]).await?.try_get(0)?,
            None => 0,
        };
        if let Some(upgrade) = schema::upgrade_from(version)? {
            transaction.batch_execute(&upgrade).await?;
        }
        transaction.commit().await?;
        Ok(pool)
    }
}

pub(super) async fn borrow(pool: &Pool) -> Result<Object> {
    Ok(timeout(ANSWER_TIMEOUT, pool.get()).await.map_err(|_| timed_out())??)
}

impl Postgres {
    pub(super) async fn open(url: &str, mut queue: mpsc::Receiver<Write>) -> Result<Self> {
        let address = Address::parse(url)?;
        let pool = address.pool().await?;
        let writers = pool.clone();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH).await > 0 {
                // Every node locks rows in the same order, so that batches do not deadlock.
                batch.sort_by(|a, b| guarded_key(a).cmp(&guarded_key(b)));
                let outcome = commit(&writers, &batch).await;
                for write in answer(std::mem::take(&mut batch), outcome) {
                    let outcome = commit(&writers, std::slice::from_ref(&write)).await;
                    answer(vec![write], outcome);
                }
            }
        });
        Ok(Self { address, hints: hints::announce(pool.clone()), pool })
    }

    pub(super) async fn read(&self, query: Sql) -> Result<Rows> {
        let client = borrow(&self.pool).await?;
        let read = async {
            let statement = client.prepare_cached(&query.text).await?;
            client.query(&statement, &bind(&statement, &query.params)).await
        };
        let Ok(rows) = timeout(ANSWER_TIMEOUT, read).await else {
            drop(Object::take(client));
            return Err(timed_out());
        };
        let rows = rows?;
        let Some(first) = rows.first() else { return Ok(Rows::default()) };
        let columns = first.columns().iter().map(|column| column.name().to_owned()).collect();
        Ok(Rows { columns, cells: rows.iter().map(json).collect() })
    }
}

/// A guard's first parameter, which by convention names the row that it changes.
fn guarded_key(write: &Write) -> Option<&Param> {
    write.guard.as_ref()?.params.first()
}

async fn commit(pool: &Pool, batch: &[Write]) -> std::result::Result<Vec<bool>, Failure> {
    let client = borrow(pool).await.map_err(Failure::Batch)?;
    let transaction = async {
        let applied = apply(&client, batch).await.map_err(|error| match error.as_db_error() {
            Some(_) => Failure::Statement(error.into()),
            None => Failure::Batch(error.into()),
        })?;
        client.batch_execute("COMMIT").await.map_err(|error| Failure::Batch(error.into()))?;
        Ok(applied)
    };
    let outcome = timeout(WRITE_TIMEOUT, transaction)
        .await
        .unwrap_or_else(|_| Err(Failure::Batch(timed_out())));
    if outcome.is_err() {
        // Closing the connection rolls back whatever it was doing.
        drop(Object::take(client));
    }
    outcome
}

/// Runs the writes in a new transaction, and says for each whether its guard held.
async fn apply(client: &Object, batch: &[Write]) -> PostgresResult<Vec<bool>> {
    let guards: Vec<&Sql> = batch.iter().filter_map(|write| write.guard.as_ref()).collect();
    // Joined futures are sent in order, and save a round trip.
    let ((), changed) = try_join(client.batch_execute(BEGIN), run_guards(client, &guards)).await?;
    let mut changed = changed.into_iter();

    let mut applied = Vec::with_capacity(batch.len());
    let mut statements = Vec::new();
    for write in batch {
        let holds = write.guard.is_none() || changed.next() == Some(true);
        applied.push(holds);
        if holds {
            statements.extend(&write.statements);
        }
    }
    if !statements.is_empty() {
        // These touch counters that all nodes share, in no fixed order.
        try_join(client.batch_execute(WRITING_SHARED_ROWS), pipeline(client, &statements)).await?;
    }
    Ok(applied)
}

/// Says for each whether it changed a row.
async fn run_guards(client: &Object, guards: &[&Sql]) -> PostgresResult<Vec<bool>> {
    let mut changed = Vec::new();
    for alike in guards.chunk_by(|a, b| a.in_bulk == b.in_bulk) {
        changed.extend(match alike[0].in_bulk {
            Some(text) => run_in_bulk(client, text, alike).await?,
            None => pipeline(client, alike).await?,
        });
    }
    Ok(changed)
}

/// Runs many statements as one, which spares the server most of its work for each.
async fn run_in_bulk(client: &Object, text: &str, statements: &[&Sql]) -> PostgresResult<Vec<bool>> {
    let array = |index: usize| -> Box<dyn ToSql + Send + Sync> {
        let params = statements.iter().map(|sql| &sql.params[index]);
        match statements[0].params[index] {
            Param::Int(_) => Box::new(params.map(Param::as_int).collect::<Vec<_>>()),
            _ => Box::new(params.map(Param::as_text).collect::<Vec<_>>()),
        }
    };
    let arrays: Vec<_> = (0..statements[0].params.len()).map(array).collect();
    let arrays: Vec<&(dyn ToSql + Sync)> = arrays.iter().map(|array| &**array as _).collect();
    let rows = client.query(&client.prepare_cached(text).await?, &arrays).await?;
    let changed: HashSet<Option<&str>> = rows.iter().map(|row| row.get(0)).collect();
    Ok(statements.iter().map(|sql| changed.contains(&sql.params[0].as_text())).collect())
}

/// Sends the statements in order without waiting for answers, and says for each whether it changed a row.
async fn pipeline(client: &Object, statements: &[&Sql]) -> PostgresResult<Vec<bool>> {
    let mut prepared = Vec::with_capacity(statements.len());
    for sql in statements {
        prepared.push((client.prepare_cached(&sql.text).await?, &sql.params));
    }
    let executions = prepared
        .iter()
        .map(|(statement, params)| client.execute_raw(statement, bind(statement, params)));
    let rows_changed = try_join_all(executions).await?;
    Ok(rows_changed.into_iter().map(|rows| rows > 0).collect())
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

fn json(row: &Row) -> Vec<Value> {
    let cell = |index: usize| match *row.columns()[index].type_() {
        Type::INT8 => row.try_get::<_, i64>(index).ok().into(),
        _ => row.try_get::<_, &str>(index).ok().into(),
    };
    (0..row.len()).map(cell).collect()
}
