//! Writing to PostgreSQL without ever waiting for another node, which may have frozen in the middle of a write.
//!
//! A write names what it changes, and its batch tries to lock those names. One that cannot have its locks, or that
//! meets a locked row all the same, steps aside into a second queue and is tried again from there.

use std::collections::HashSet;
use std::time::Duration;

use deadpool_postgres::{Object, Pool};
use futures_util::future::{try_join, try_join_all};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;

use super::{bind, borrow};
use crate::error::Error;
use crate::store::{BATCH, Param, QUEUE, Sql, WRITE_TIMEOUT, Write, refused_by};

/// A node that freezes must not keep its locks, and a plan made while a table was small must not scan it later.
const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL lock_timeout = '50ms'; \
    SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off; \
    SET LOCAL jit = off";
const TRY_LOCKS: &str =
    "SELECT name FROM unnest($1::text[]) AS name WHERE NOT pg_try_advisory_xact_lock(hashtextextended(name, 0))";
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(2);

type PostgresResult<T> = Result<T, tokio_postgres::Error>;

/// What became of one write of a batch that was committed.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Applied,
    /// The precondition with this index selected no row.
    Refused(usize),
    GuardFailed,
    Locked,
}

/// How a batch went wrong.
enum Failure {
    /// The batch was rolled back, because a row was locked.
    Locked,
    /// It was rolled back, because of one of its writes.
    Statement(Error),
    /// It cannot be tried again: the database is down, or the commit may have gone through.
    Batch(Error),
}

pub(super) fn start(pool: &Pool, queue: mpsc::Receiver<Write>) {
    let (aside, set_aside) = mpsc::channel(QUEUE);
    tokio::spawn(serve(pool.clone(), queue, aside));
    tokio::spawn(try_again(pool.clone(), set_aside));
}

async fn serve(pool: Pool, mut queue: mpsc::Receiver<Write>, aside: mpsc::Sender<Write>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let (Ok(left) | Err(left)) = attempt(&pool, std::mem::take(&mut batch)).await;
        for write in left {
            // If that queue is full, dropping the write tells its caller that the server is busy.
            aside.try_send(write).ok();
        }
    }
}

async fn try_again(pool: Pool, mut queue: mpsc::Receiver<Write>) {
    let mut waiting = Vec::new();
    while !waiting.is_empty() || queue.recv_many(&mut waiting, BATCH).await > 0 {
        sleep(PAUSE_BETWEEN_TRIES).await;
        while waiting.len() < BATCH
            && let Ok(write) = queue.try_recv()
        {
            waiting.push(write);
        }
        match attempt(&pool, std::mem::take(&mut waiting)).await {
            Ok(locked) => waiting = locked,
            // One by one, so that a bad write fails alone, and a locked row holds up only its own.
            Err(rolled_back) => {
                for write in rolled_back {
                    let (Ok(left) | Err(left)) = attempt(&pool, vec![write]).await;
                    waiting.extend(left);
                }
            }
        }
    }
}

/// Answers the writes that it can. It gives back those that were locked out, or all as an error if it rolled back.
async fn attempt(pool: &Pool, mut batch: Vec<Write>) -> Result<Vec<Write>, Vec<Write>> {
    batch.retain(|write| !write.is_overdue());
    if batch.is_empty() {
        return Ok(batch);
    }
    // Conditions are checked before any statement runs, so deletions go last, and take what the others have added.
    batch.sort_by_key(|write| (write.is_deletion(), write.guard.as_ref().and_then(|guard| guard.in_bulk)));
    let mut locked = Vec::new();
    match commit(pool, &batch).await {
        Ok(fates) => {
            for (write, fate) in batch.into_iter().zip(fates) {
                match fate {
                    Fate::Locked => locked.push(write),
                    Fate::Refused(index) => {
                        let refusal = refused_by(&write.preconditions[index]);
                        write.answer(refusal);
                    }
                    fate => write.answer(Ok(fate == Fate::Applied)),
                }
            }
        }
        Err(Failure::Locked) => return Err(batch),
        Err(Failure::Statement(_)) if batch.len() > 1 => return Err(batch),
        Err(Failure::Statement(error) | Failure::Batch(error)) => {
            batch.into_iter().for_each(|write| write.answer(Err(error.clone())));
        }
    }
    Ok(locked)
}

async fn commit(pool: &Pool, batch: &[Write]) -> Result<Vec<Fate>, Failure> {
    let client = borrow(pool).await.map_err(Failure::Batch)?;
    let transaction = async {
        let fates = apply(&client, batch).await.map_err(|error| match error.code() {
            Some(&SqlState::LOCK_NOT_AVAILABLE | &SqlState::T_R_DEADLOCK_DETECTED) => Failure::Locked,
            Some(_) => Failure::Statement(error.into()),
            None => Failure::Batch(error.into()),
        });
        let end = if fates.is_ok() { "COMMIT" } else { "ROLLBACK" };
        client.batch_execute(end).await.map_err(|error| Failure::Batch(error.into()))?;
        fates
    };
    let outcome = timeout(WRITE_TIMEOUT, transaction).await;
    let outcome = outcome.unwrap_or_else(|_| Err(Failure::Batch(Error::timed_out())));
    if let Err(Failure::Batch(_)) = outcome {
        // Closing the connection rolls back whatever it was doing.
        drop(Object::take(client));
    }
    outcome
}

/// Runs the writes in a new transaction.
async fn apply(client: &Object, batch: &[Write]) -> PostgresResult<Vec<Fate>> {
    let mut fates = begin(client, batch).await?;
    check_preconditions(client, batch, &mut fates).await?;
    let guarded = batch.iter().zip(&mut fates).filter(|(_, fate)| **fate == Fate::Applied);
    let (guards, guarded): (Vec<&Sql>, Vec<&mut Fate>) =
        guarded.filter_map(|(write, fate)| Some((write.guard.as_ref()?, fate))).unzip();
    for (fate, holds) in guarded.into_iter().zip(run_guards(client, &guards).await?) {
        *fate = if holds { Fate::Applied } else { Fate::GuardFailed };
    }
    let applied = batch.iter().zip(&fates).filter(|(_, fate)| **fate == Fate::Applied);
    pipeline(client, &Vec::from_iter(applied.flat_map(|(write, _)| &write.statements))).await?;
    Ok(fates)
}

/// Begins the transaction, and says which writes are locked out of it.
async fn begin(client: &Object, batch: &[Write]) -> PostgresResult<Vec<Fate>> {
    let names = Vec::from_iter(batch.iter().flat_map(Write::locks).collect::<HashSet<&str>>());
    let try_locks = client.prepare_cached(TRY_LOCKS).await?;
    // Joined futures are sent in order, and save a round trip.
    let ((), rows) = try_join(client.batch_execute(BEGIN), client.query(&try_locks, &[&names])).await?;
    let taken: HashSet<&str> = rows.iter().map(|row| row.get(0)).collect();

    // All conditions are checked first, so a second guard or deletion under one name would not see the first's work.
    let mut guarded = HashSet::new();
    let mut deleted = HashSet::new();
    let mut fate = |write| {
        let is_locked = Write::locks(write).any(|name| taken.contains(name))
            || Write::guard_lock(write).is_some_and(|name| !guarded.insert(name))
            || (write.is_deletion() && write.locks().any(|name| deleted.contains(name)));
        if write.is_deletion() {
            deleted.extend(write.locks());
        }
        if is_locked { Fate::Locked } else { Fate::Applied }
    };
    Ok(batch.iter().map(&mut fate).collect())
}

async fn check_preconditions(client: &Object, batch: &[Write], fates: &mut [Fate]) -> PostgresResult<()> {
    let mut places = Vec::new();
    let mut conditions = Vec::new();
    for (place, write) in batch.iter().enumerate().filter(|&(place, _)| fates[place] == Fate::Applied) {
        places.extend((0..write.preconditions.len()).map(|index| (place, index)));
        conditions.extend(&write.preconditions);
    }
    for ((place, index), holds) in places.into_iter().zip(pipeline(client, &conditions).await?) {
        if !holds && fates[place] == Fate::Applied {
            fates[place] = Fate::Refused(index);
        }
    }
    Ok(())
}

/// Returns, for each guard, whether it changed a row.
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
    Ok(statements
        .iter()
        .map(|sql| changed.contains(&sql.locks.first().map(String::as_str)))
        .collect())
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
