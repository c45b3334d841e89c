//! A head of department's pages: 50 classes and 500 lists, and one class of 300 that has done 400 homeworks.

use std::time::Instant;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::Run;
use super::figures::{Figures, compare, ms};
use super::http::{Connection, text};
use super::reports::list_of;

const CLASSES: usize = 50;
const LISTS: usize = 500;
const HOMEWORKS: usize = 400;
const PUPILS_AT_ONCE: usize = 30;

pub(super) async fn pages(run: &Run) -> Result<()> {
    compare(run, "A department", &[("Parlour", ())], async |()| measure(run).await).await
}

/// Returns the teacher's token, and the large class.
async fn fill(run: &Run, file: &str) -> Result<(String, Value)> {
    let server = run.parlour(file)?;
    let mut connection = Connection::to(&server.address).await?;
    let teacher = connection.player(0).await?;
    let mut classes = Vec::new();
    for number in 0..CLASSES {
        let pupils = Vec::from_iter((0..if number == 0 { 300 } else { 30 }).map(|pupil| format!("Pupil {pupil}")));
        classes.push(
            connection
                .post("/api/v1/classes", &teacher, json!({"name": format!("Class {number}"), "pupils": pupils}))
                .await?,
        );
    }
    let words = list_of(LISTS * 10);
    for (number, lines) in Vec::from_iter(words.lines()).chunks(10).enumerate() {
        let list = json!({"name": format!("Unit {number}"), "text": lines.join("\n")});
        let list = connection.post("/api/v1/lists", &teacher, list).await?;
        let class = &classes[if number < HOMEWORKS { 0 } else { 1 + number % (CLASSES - 1) }];
        connection
            .post("/api/v1/homework", &teacher, json!({"list": list["id"], "game": "recall", "class": class["code"]}))
            .await?;
    }
    drop(server);
    let class = classes.swap_remove(0);
    rusqlite::Connection::open(file)?
        .execute_batch(&include_str!("fill-class.sql").replace("$class", &text(&class["code"])?))?;
    Ok((teacher, class))
}

/// The time that a page takes, and its size in KiB.
async fn fetch(address: &str, path: &str, token: &str) -> Result<(f64, f64)> {
    let mut connection = Connection::to(address).await?;
    let started = Instant::now();
    let bytes = connection.send(&format!("GET {path}"), token, "").await?.len();
    Ok((ms(started.elapsed()), bytes as f64 / 1024.0))
}

/// The slowest of the pupils' pages, and the slowest of the moves that somebody else makes meanwhile.
async fn open_agendas(address: &str, pupils: &[String]) -> Result<(f64, f64)> {
    let mut connection = Connection::to(address).await?;
    let player = connection.player(1).await?;
    let room = connection.room(&player, json!({"game": "hangman"})).await?;
    let mut moves = Vec::new();
    let playing = async {
        for _ in 0..100_000 {
            let started = Instant::now();
            connection.command(&player, &room, json!({"type": "restart"})).await?;
            moves.push(ms(started.elapsed()));
        }
        anyhow::bail!("the pages were never answered")
    };
    let pages = try_join_all(pupils.iter().map(|token| fetch(address, "/api/v1/players/me/agenda", token)));
    let pages = tokio::select! { pages = pages => pages?, failure = playing => return failure };
    Ok((pages.iter().map(|page| page.0).fold(0.0, f64::max), moves.into_iter().fold(0.0, f64::max)))
}

async fn measure(run: &Run) -> Result<Figures> {
    let (_folder, file) = run.scratch("department.db")?;
    let (teacher, class) = fill(run, &file).await?;
    let server = run.parlour(&file)?;
    let address = &server.address;
    let mut connection = Connection::to(address).await?;
    let mut pupils = Vec::new();
    for card in class["pupils"].as_array().context("no pupils")?.iter().take(PUPILS_AT_ONCE) {
        pupils
            .push(text(&connection.post("/api/v1/players/sign-in", "", json!({"key": card["card"]})).await?["token"])?);
    }
    fetch(address, "/teach", &teacher).await?;
    let (teach, search) =
        (fetch(address, "/teach", &teacher).await?, fetch(address, "/teach?q=unit+49", &teacher).await?);
    let (first, again) = (open_agendas(address, &pupils).await?, open_agendas(address, &pupils).await?);
    let markbook = format!("/classes/{}/markbook", text(&class["code"])?);
    let (derived, kept) = (fetch(address, &markbook, &teacher).await?, fetch(address, &markbook, &teacher).await?);
    Ok(vec![
        ("Teach, ms", teach.0),
        ("a search there, ms", search.0),
        ("30 pupils' pages at once, each after new answers, the slowest, ms", first.0),
        ("somebody else's slowest move meanwhile, ms", first.1),
        ("the same pages again, ms", again.0),
        ("the slowest move meanwhile, ms", again.1),
        ("the markbook, with 270 pupils' figures to derive, ms", derived.0),
        ("the markbook again, ms", kept.0),
        ("its size, KiB", kept.1),
    ])
}
