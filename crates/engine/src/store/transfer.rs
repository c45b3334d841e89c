//! Copying a whole SQLite database, to a file or into PostgreSQL.

use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use rusqlite::backup::Backup;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};

use super::postgres::{bind, borrow, connect};
use super::{Param, is_postgres, schema, sqlite};
use crate::error::{Error, Result};

const ROWS_AT_ONCE: usize = 500;

fn open_existing(path: &str) -> Result<Connection> {
    if is_postgres(path) {
        return Err(Error::Database("this is for SQLite; use pg_dump on PostgreSQL".to_owned()));
    }
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if sqlite::schema_version(&connection)? == 0 {
        return Err(Error::Database("it is not a Parlour database".to_owned()));
    }
    Ok(connection)
}

/// The database itself, or an upgraded copy if it is from an older release, whose server may still be using it.
fn up_to_date(source: Connection) -> Result<Connection> {
    let Some(upgrade) = schema::upgrade_from(sqlite::schema_version(&source)?)? else { return Ok(source) };
    // For an empty name, SQLite makes a private file that it deletes on closing.
    let mut copy = Connection::open("")?;
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?;
    copy.execute_batch(&upgrade)?;
    Ok(copy)
}

fn table_names(source: &Connection) -> Result<Vec<String>> {
    let mut select = source.prepare(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('schema_version', 'sqlite_stat1')",
    )?;
    let names = select.query_map([], |row| row.get(0))?;
    Ok(names.collect::<rusqlite::Result<_>>()?)
}

fn count_rows(source: &Connection, table: &str) -> Result<u64> {
    let count: i64 = source.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
    Ok(count.unsigned_abs())
}

/// Writes a consistent copy of the SQLite database, which may be in use, to a new file.
pub fn backup(database: &str, file: &Path) -> Result<()> {
    if file.exists() {
        return Err(Error::Database("a file of that name exists already".to_owned()));
    }
    open_existing(database)?.execute("VACUUM INTO ?1", [file.to_string_lossy()])?;
    Ok(())
}

/// Copies every row of an SQLite database into an empty PostgreSQL one, in one transaction, and says how many
/// there were. `progress` is told how many are done, and of how many.
pub async fn transfer(database: &str, url: &str, mut progress: impl FnMut(u64, u64)) -> Result<u64> {
    if !is_postgres(url) {
        return Err(Error::Database("the destination must be a postgres:// address".to_owned()));
    }
    let source = up_to_date(open_existing(database)?)?;
    // One read transaction sees one moment, whatever a running server writes.
    source.execute_batch("BEGIN")?;
    let tables = table_names(&source)?;
    let mut total = 0;
    for table in &tables {
        total += count_rows(&source, table)?;
    }

    let mut client = borrow(&connect(url).await?.1).await?;
    let target = client.transaction().await?;
    let mut done = 0;
    for table in &tables {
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
