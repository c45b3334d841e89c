//! How costs grow with what is stored, and with the size of a list.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;
use tempfile::TempDir;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::Connection;
use super::moves::{self, Side};
use super::process::memory;
use super::reports::list_of;

const SIZES: [(&str, usize); 2] = [("100,000", 100_000), ("1,000,000", 1_000_000)];

/// A database of many finished games and scores, all copied from one real game.
struct Filled {
    _folder: TempDir,
    file: String,
    /// That of the real game's player.
    token: String,
}

async fn fill(run: &Run, count: usize) -> Result<Filled> {
    let (folder, file) = run.scratch("stored.db")?;
    let server = run.parlour(&file)?;
    let mut connection = Connection::to(&server.address).await?;
    let token = connection.player(0).await?;
    let code = connection.room(&token, json!({"game": "word-chain", "options": {"size": 5}})).await?;
    connection.post("/api/v1/scores", &token, json!({"room": code, "name": "Ada"})).await?;
    drop(server);

    let copy_rows = include_str!("copy-rows.sql").replace("$count", &count.to_string());
    rusqlite::Connection::open(&file)?.execute_batch(&copy_rows)?;
    Ok(Filled { _folder: folder, file, token })
}

pub(super) async fn stored(run: &Run) -> Result<()> {
    let [(small_name, small_count), (large_name, large_count)] = SIZES;
    let small = fill(run, small_count).await?;
    let large = fill(run, large_count).await?;
    let measure = async |database: &Filled| {
        let before = moves::stored_in_sqlite(Side::Parlour, &database.file)?;
        let server = run.parlour(&database.file)?;
        let reads = time_reads(&server.address, &database.token).await?;
        let (figures, acknowledged) = moves::load(run, Side::Parlour, server).await?;
        let after = moves::stored_in_sqlite(Side::Parlour, &database.file)?;
        moves::check(after - before, acknowledged)?;
        Ok([figures, reads].concat())
    };
    compare(run, "Stored games and scores", &[(small_name, &small), (large_name, &large)], measure).await
}

async fn time_reads(address: &str, token: &str) -> Result<Figures> {
    let mut connection = Connection::to(address).await?;
    let mut figures = Figures::new();
    for (name, path, token) in [
        ("leaderboard page, ms", "/api/v1/scores?game=word-chain", ""),
        ("with every filter, ms", "/api/v1/scores?game=word-chain&size=7&category=c3&period=all", ""),
        ("this week, one size, ms", "/api/v1/scores?game=word-chain&size=7&period=week", ""),
        ("with own rank, from the bottom, ms", "/api/v1/scores?game=word-chain", token),
        ("stats, ms", "/monty-hall/server.php?cmd=stats", ""),
    ] {
        let mut times = Vec::new();
        for _ in 0..200 {
            let started = Instant::now();
            connection.send(&format!("GET {path}"), token, "").await?;
            times.push(ms(started.elapsed()));
        }
        figures.push((name, percentile(times, 50)));
    }
    Ok(figures)
}

pub(super) async fn lists(run: &Run) -> Result<()> {
    compare(run, "Importing a list of words with clues", &SIZES, async |count| import(run, count).await).await
}

async fn import(run: &Run, count: usize) -> Result<Figures> {
    let (folder, file) = run.scratch("words.txt")?;
    std::fs::write(&file, list_of(count))?;

    let started = Instant::now();
    let mut command = run.binary();
    command.args(["words", "import", &file]).current_dir(folder.path());
    let mut process = command.env_clear().stdout(Stdio::null()).spawn()?;
    let mut peak = 0.0;
    while process.try_wait()?.is_none() {
        peak = memory(process.id(), "VmHWM").unwrap_or(peak);
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    ensure!(process.wait()?.success(), "the import failed");
    Ok(vec![("seconds", started.elapsed().as_secs_f64()), ("peak memory, MiB", peak)])
}
