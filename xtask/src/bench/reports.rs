//! What a report costs at the size of a class, and of a school.

use std::time::Instant;

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::json;
use tempfile::TempDir;

use super::Run;
use super::bystander::meanwhile;
use super::figures::{Figures, compare, percentile};
use super::http::{Connection, fetch, text};

/// A database with one homework, in which every pupil has a mark for every word.
pub(super) struct Filled {
    _folder: TempDir,
    pub(super) file: String,
    pub(super) list: String,
    pub(super) id: String,
    pub(super) key: String,
}

/// A different word for each number.
pub(super) fn word(number: usize) -> String {
    let digits = format!("{number:04}");
    digits
        .bytes()
        .map(|digit| ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"][usize::from(digit - b'0')])
        .collect()
}

pub(super) fn list_of(words: usize) -> String {
    (0..words)
        .map(|number| format!("{}\tthe meaning of word {number}\n", word(number)))
        .collect()
}

pub(super) async fn fill(run: &Run, words: usize, pupils: usize) -> Result<Filled> {
    let (folder, file) = run.scratch("report.db")?;
    let server = run.parlour(&file)?;
    let mut connection = Connection::to(&server.address).await?;
    let token = connection.player(0).await?;
    let list = connection
        .post("/api/v1/lists", &token, json!({"name": "Words", "text": list_of(words)}))
        .await?;
    let homework = connection
        .post("/api/v1/homework", &token, json!({"list": list["id"], "game": "recall"}))
        .await?;
    drop(server);

    let fill_report = include_str!("fill-report.sql").replace("$pupils", &pupils.to_string());
    rusqlite::Connection::open(&file)?.execute_batch(&fill_report)?;
    Ok(Filled {
        _folder: folder,
        file,
        list: text(&list["id"])?,
        id: text(&homework["id"])?,
        key: text(&homework["report_key"])?,
    })
}

pub(super) async fn by_size(run: &Run) -> Result<()> {
    let class = fill(run, 25, 30).await?;
    let school = fill(run, 500, 300).await?;
    let sizes = [("25 × 30", &class), ("500 × 300", &school)];
    compare(run, "A report of so many words and pupils", &sizes, async |filled| measure(run, filled).await).await
}

async fn measure(run: &Run, Filled { file, id, key, .. }: &Filled) -> Result<Figures> {
    let server = run.parlour(file)?;
    let page = format!("/homework/{id}/{key}");
    let mut times = Vec::new();
    let mut kib = 0.0;
    for number in 0..20 {
        let fetched = fetch(&server.address, &format!("{page}?words={number}&pupils={number}"), "").await?;
        times.push(fetched.ms);
        kib = fetched.kib.max(kib);
    }
    try_join_all([&page; 4].map(|page| fetch(&server.address, page, ""))).await?;
    let after_pages = server.peak_mib()?;

    let api = format!("/api/v1/homework/{id}/report?key={key}");
    let downloads = [format!("{page}/marks.xlsx"), format!("{page}/marks.csv"), format!("{page}/report.csv"), api];
    let started = Instant::now();
    let downloading = try_join_all(downloads.iter().map(|path| fetch(&server.address, path, "")));
    let (_, waits) = meanwhile(&server.address, downloading).await?;
    Ok(vec![
        ("a page, ms", percentile(times, 50)),
        ("a page, KiB", kib),
        ("peak memory with four pages at once, MiB", after_pages),
        ("four downloads at once, s", started.elapsed().as_secs_f64()),
        ("peak memory with those, MiB", server.peak_mib()?),
        ("somebody else's move meanwhile, p99, ms", percentile(waits, 99)),
    ])
}
