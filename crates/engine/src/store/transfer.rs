//! Copying a whole SQLite database, to a file or into PostgreSQL.

use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rusqlite::backup::Backup;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};

use super::postgres::{bind, borrow, connect};
use super::{Param, is_postgres, schema, sqlite};
use crate::error::{Error, Result};
use crate::ownership::TABLES;

const ROWS_AT_ONCE: usize = 500;

fn open_existing(path: &str) -> Result<Connection> {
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

/// The database itself, or an upgraded copy if it is from an older release, whose server may still be using it.
fn up_to_date(source: Connection) -> Result<Connection> {
    let Some(upgrade) = schema::upgrade_from(sqlite::schema_version(&source)?)? else { return Ok(source) };
    // For an empty name, SQLite makes a private file that it deletes on closing.
    let mut copy = Connection::open("")?;
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?;
    copy.execute_batch(&upgrade)?;
    Ok(copy)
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
    let source = open_existing(database)?;
    let file_error = |error: std::io::Error| Error::Database(error.to_string());
    // It is private to its owner, and takes its name only once it is whole.
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let copy = tempfile::Builder::new()
        .prefix(".parlour-backup-")
        .tempfile_in(folder)
        .map_err(file_error)?;
    source.execute("VACUUM INTO ?1", [copy.path().to_string_lossy()])?;
    copy.as_file().sync_all().map_err(file_error)?;
    copy.persist_noclobber(file).map_err(|failure| file_error(failure.error))?;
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
    // Another tool may keep tables of its own there.
    let tables = Vec::from_iter(TABLES.iter().map(|table| table.name).filter(|&name| name != "schema_version"));
    let mut total = 0;
    for table in &tables {
        total += count_rows(&source, table)?;
    }

    let mut client = borrow(&connect(url).await?.1).await?;
    let target = client.transaction().await?;
    // A server that was started on the empty database has named it. The cookies bear the source's name.
    target.batch_execute("DELETE FROM identity").await?;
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
