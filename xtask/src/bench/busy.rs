//! A move while teachers keep the server busy with reports, imports and worksheets.

use std::cell::Cell;

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::try_join_all;
use serde_json::json;

use super::Run;
use super::bystander::meanwhile;
use super::figures::{Figures, compare, percentile};
use super::http::{Connection, fetch};
use super::reports::{Filled, fill, list_of};

const JOBS: usize = 16;

pub(super) async fn against_quiet(run: &Run) -> Result<()> {
    let filled = fill(run, 5000, 30).await?;
    let contenders = [("Quiet", 0), ("Sixteen jobs", JOBS)];
    compare(run, "A move beside heavy jobs", &contenders, async |jobs| measure(run, &filled, jobs).await).await
}

async fn measure(run: &Run, filled: &Filled, jobs: usize) -> Result<Figures> {
    let server = run.parlour(&filled.file)?;
    let done = Cell::new(0);
    let working = try_join_all((0..jobs).map(|number| keep_working(&server.address, filled, number, &done)));
    let waiting = tokio::time::sleep(run.stretch * 2).map(Ok);
    let ((), times) = tokio::select! {
        Err(error) = working => return Err(error),
        outcome = meanwhile(&server.address, waiting) => outcome?,
    };
    Ok(vec![
        ("median, ms", percentile(times.clone(), 50)),
        ("p99, ms", percentile(times, 99)),
        ("jobs finished meanwhile", f64::from(done.get())),
    ])
}

/// Does one kind of job again and again, on a list of 5,000 words.
async fn keep_working(address: &str, filled: &Filled, number: usize, done: &Cell<u32>) -> Result<()> {
    let report = format!("/homework/{}/{}", filled.id, filled.key);
    let downloads = [
        report.clone(),
        format!("{report}/marks.xlsx"),
        format!("{report}/report.csv"),
        format!("/lists/{}/worksheet/word-chain?sheet=1", filled.list),
        format!("/lists/{}/worksheet/anagrams?sheet=1", filled.list),
    ];
    let mut connection = Connection::to(address).await?;
    let token = connection.player(number).await?;
    let list = json!({"name": "Words", "text": list_of(5000)}).to_string();
    for _ in 0..400 {
        if let Some(path) = downloads.get(number % 8) {
            fetch(address, path, "").await?;
        } else {
            connection.send("POST /api/v1/lists", &token, &list).await?;
        }
        done.set(done.get() + 1);
    }
    Ok(())
}
