//! Copying a whole SQLite database into PostgreSQL.

use std::time::Duration;

use futures_util::future::try_join_all;
use parlour_games::Millis;
use rusqlite::Connection;
use rusqlite::backup::Backup;
use rusqlite::types::ValueRef;

use super::backup::open_existing;
use super::postgres::{bind, borrow, connect};
use super::{Older, Param, is_postgres, migrations, sqlite};
use crate::error::{Error, Result};

const ROWS_AT_ONCE: usize = 500;

/// The database itself, or an upgraded copy if it is from an older release, whose server may still be using it.
fn up_to_date(source: Connection, now: Millis) -> Result<Connection> {
    if migrations::steps_from(sqlite::schema_version(&source)?, Older::Upgrade)?.is_empty() {
        return Ok(source);
    }
    // For an empty name, SQLite makes a private file that it deletes on closing.
    let mut copy = Connection::open("")?;
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?;
    sqlite::migrate(&mut copy, Older::Upgrade, now)?;
    Ok(copy)
}

fn count_rows(source: &Connection, table: &str) -> Result<u64> {
    let count: i64 = source.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
    Ok(count.unsigned_abs())
}

/// Copies these tables of an SQLite database into an empty PostgreSQL one, in one transaction.
pub(crate) async fn copy_tables(
    database: &str,
    url: &str,
    tables: &[&str],
    mut progress: impl FnMut(u64, u64),
) -> Result<u64> {
    if !is_postgres(url) {
        return Err(Error::Database("the destination must be a postgres:// address".to_owned()));
    }
    let now = jiff::Timestamp::now().as_millisecond();
    let source = up_to_date(open_existing(database)?, now)?;
    // One read transaction sees one moment, whatever a running server writes.
    source.execute_batch("BEGIN")?;

    let mut total = 0;
    for table in tables {
        total += count_rows(&source, table)?;
    }

    let mut client = borrow(&connect(url, Older::Refuse, now).await?.1).await?;
    let target = client.transaction().await?;
    // A server that was started on the empty database has named it. The cookies bear the source's name.
    target.batch_execute("DELETE FROM identity; DELETE FROM clock").await?;
    let mut done = 0;
    for table in tables {
        if target.query_opt(&format!("SELECT 1 FROM {table} LIMIT 1"), &[]).await?.is_some() {
            return Err(Error::Database(format!("the destination is not empty: it has {table}")));
        }
        let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
        let width = select.column_count();
        let columns = select.column_names().collect::<Vec<_>>().join(", ");
        let places = (1..=width).map(|place| format!("${place}")).collect::<Vec<_>>().join(", ");
        let insert = target.prepare(&format!("INSERT INTO {table} ({columns}) VALUES ({places})")).await?;
        let mut rows = select.query_map([], |row| (0..width).map(|index| Ok(param(row.get_ref(index)?))).collect())?;
        loop {
            let chunk: Vec<Vec<Param>> = rows.by_ref().take(ROWS_AT_ONCE).collect::<rusqlite::Result<_>>()?;
            if chunk.is_empty() {
                break;
            }
            try_join_all(chunk.iter().map(|row| target.execute_raw(&insert, bind(&insert, row)))).await?;
            done += chunk.len() as u64;
            progress(done, total);
        }
    }
    target.commit().await?;
    Ok(done)
}

fn param(value: ValueRef) -> Param {
    match value {
        ValueRef::Integer(number) => number.into(),
        ValueRef::Text(text) | ValueRef::Blob(text) => String::from_utf8_lossy(text).into_owned().into(),
        ValueRef::Null | ValueRef::Real(_) => Param::Null,
    }
}
