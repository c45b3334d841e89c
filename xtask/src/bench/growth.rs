//! How costs grow with what is stored, and with the size of a list.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;
use tempfile::TempDir;

use super::Run;
use super::figures::{compare, ms, percentile};
use super::http::Connection;
use super::moves::{self, Side};
use super::process::memory;

const SIZES: [(&str, usize); 2] = [("100,000", 100_000), ("1,000,000", 1_000_000)];

/// A database of `count` finished games and scores, copied from one real game, and that game's player's token.
async fn filled(run: &Run, count: usize) -> Result<(TempDir, String, String)> {
    let (folder, file) = run.scratch("stored.db")?;
    let server = run.parlour(&file)?;
    let mut connection = Connection::to(&server.address).await?;
    let token = connection.player(0).await?;
    let code = connection.room(&token, json!({"game": "word-chain", "options": {"size": 5}})).await?;
    connection.post("/api/v1/scores", &token, json!({"room": code, "name": "Ada"})).await?;
    drop(server);
    let each = format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})");
    rusqlite::Connection::open(&file)?.execute_batch(&format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000; BEGIN;
        {each} INSERT INTO rooms SELECT lower(hex(randomblob(8))), 1, format, NULL, 0, expires_at, abs(random() >> 11), 0, NULL, snapshot
            FROM n, (SELECT * FROM rooms LIMIT 1);
        {each} INSERT INTO placings SELECT lower(hex(randomblob(12))), 0, abs(random() >> 11), room, NULL, game, 0, NULL, finished_at, won, score, placing_json, format
            FROM n, (SELECT * FROM placings LIMIT 1);
        {each} INSERT INTO scores SELECT i, 'r' || i, 0, i, game, name, abs(random() % 3000), 5 + i % 11, 'c' || (i % 26), NULL,
            date(in_day, -(i % 365) || ' days'), date(in_week, -(i % 365 / 7 * 7) || ' days'), in_month FROM n, (SELECT * FROM scores LIMIT 1);
        COMMIT; PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(TRUNCATE);"
    ))?;
    Ok((folder, file, token))
}

pub(super) async fn stored(run: &Run) -> Result<()> {
    let databases = [filled(run, SIZES[0].1).await?, filled(run, SIZES[1].1).await?];
    compare(
        run,
        "Stored games and scores",
        &[(SIZES[0].0, &databases[0]), (SIZES[1].0, &databases[1])],
        async |(_, file, token)| {
            let (before, server) = (moves::stored_in_sqlite(Side::Parlour, file)?, run.parlour(file)?);
            let (mut connection, mut figures) = (Connection::to(&server.address).await?, Vec::new());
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
            let (moving, acknowledged) = moves::load(run, Side::Parlour, server).await?;
            moves::check(moves::stored_in_sqlite(Side::Parlour, file)? - before, acknowledged)?;
            Ok([moving, figures].concat())
        },
    )
    .await
}

pub(super) async fn lists(run: &Run) -> Result<()> {
    compare(run, "Importing a list of words with clues", &SIZES, async |count| {
        let (folder, file) = run.scratch("words.txt")?;
        std::fs::write(
            &file,
            (0..count).map(|number| format!("word{number}\tthe meaning of word {number}\n")).collect::<String>(),
        )?;
        let (started, mut peak) = (Instant::now(), 0.0);
        let mut import = run
            .binary()
            .args(["words", "import", &file])
            .current_dir(folder.path())
            .env_clear()
            .stdout(Stdio::null())
            .spawn()?;
        while import.try_wait()?.is_none() {
            peak = memory(import.id(), "VmHWM").unwrap_or(peak);
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        ensure!(import.wait()?.success(), "the import failed");
        Ok(vec![("seconds", started.elapsed().as_secs_f64()), ("peak memory, MiB", peak)])
    })
    .await
}
