//! A school of 20 classes of 30, each in a lesson's match, with the pages that their phones and projectors show.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::time::sleep_until;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::{Connection, text};

const CLASSES: usize = 20;
const PUPILS: usize = 30;
const SECONDS_BETWEEN_TAPS: f64 = 4.0;
const WORDS: &str = "abcdefgh - the first\nhgfedcba - the second\nbadcfehg - the third";
/// Each is in every word, so each tap moves a score and changes every screen.
const LETTERS: &str = "abcdefg";

/// The version of the room on a screen, and when it arrived.
type Updates = Arc<Mutex<Vec<(i64, Instant)>>>;

struct Lesson {
    code: String,
    pupils: Vec<String>,
    screens: Vec<Updates>,
}

pub(super) async fn in_matches(run: &Run) -> Result<()> {
    compare(run, "20 classes of 30 in matches", &[("Parlour", ())], async |()| measure(run).await).await
}

async fn measure(run: &Run) -> Result<Figures> {
    let (_folder, file) = run.scratch("school.db")?;
    let server = run.parlour(&file)?;
    let mut lessons = Vec::new();
    for number in 0..CLASSES {
        lessons.push(Lesson::begin(&server.address, number).await?);
    }
    let (before, started) = (server.cpu_ms()?, Instant::now());
    let playing = lessons.iter().enumerate().map(|(number, lesson)| lesson.play(&server.address, number));
    let times = try_join_all(playing).await?.concat();
    Ok(vec![
        ("from a tap to every screen, median, ms", percentile(times.clone(), 50)),
        ("the same, p99, ms", percentile(times, 99)),
        ("share of one core, %", (server.cpu_ms()? - before) / ms(started.elapsed()) * 100.0),
        ("peak memory, MiB", server.peak_mib()?),
    ])
}

impl Lesson {
    async fn begin(address: &str, number: usize) -> Result<Self> {
        let mut connection = Connection::to(address).await?;
        let teacher = connection.player(number).await?;
        let names = Vec::from_iter((0..PUPILS).map(|pupil| format!("Pupil {pupil}")));
        let class = connection
            .post("/api/v1/classes", &teacher, json!({"name": "7B", "pupils": names}))
            .await?;
        let list = connection
            .post("/api/v1/lists", &teacher, json!({"name": "Week 1", "text": WORDS}))
            .await?;
        let lesson =
            json!({"game": "hangman", "mode": "class", "class": class["code"], "options": {"list": list["id"]}});
        let code = connection.room(&teacher, lesson).await?;

        let page = format!("/rooms/{code}/live");
        let projector = format!("/rooms/{code}/screen/live");
        let mut screens = vec![watch(address, &page, &teacher).await?, watch(address, &projector, &teacher).await?];
        let mut pupils = Vec::new();
        let sign_in = format!("/api/v1/classes/{}/sign-in", text(&class["code"])?);
        for card in class["pupils"].as_array().context("no pupils")? {
            let token =
                text(&connection.post(&sign_in, "", json!({"pupil": card["id"], "pin": card["pin"]})).await?["token"])?;
            connection.command(&token, &code, json!({"type": "join"})).await?;
            screens.push(watch(address, &page, &token).await?);
            pupils.push(token);
        }
        let options = json!({"word_count": 3, "boards": "same_word", "turns": "at_once", "game_seconds": 600});
        let rounds = json!([{"game": "hangman", "options": options}, {"game": "recall"}]);
        connection.command(&teacher, &code, json!({"type": "match", "rounds": rounds})).await?;
        Ok(Self { code, pupils, screens })
    }

    /// Returns the milliseconds from each tap to the last screen that it changed.
    async fn play(&self, address: &str, number: usize) -> Result<Vec<f64>> {
        let mut connection = Connection::to(address).await?;
        let gap = Duration::from_secs_f64(SECONDS_BETWEEN_TAPS / PUPILS as f64);
        let mut next = tokio::time::Instant::now() + gap.mul_f64(number as f64 / CLASSES as f64);
        let mut taps = Vec::new();
        for (letter, token) in LETTERS.chars().flat_map(|letter| self.pupils.iter().map(move |token| (letter, token))) {
            sleep_until(next).await;
            next += gap;
            let tapped = Instant::now();
            let guess = json!({"type": "play", "action": {"type": "guess", "text": letter}});
            let room = connection.command(token, &self.code, guess).await?;
            taps.push((room["version"].as_i64().context("no version")?, tapped));
        }
        sleep_until(next + Duration::from_secs(1)).await;

        let screens: Vec<Vec<(i64, Instant)>> =
            self.screens.iter().filter_map(|screen| Some(screen.lock().ok()?.clone())).collect();
        // A screen on which a tap changed nothing is sent nothing, and the next tap's update is not this one's.
        let wait = |&(version, tapped): &(i64, Instant)| {
            let arrival = |updates: &Vec<(i64, Instant)>| {
                updates.iter().find(|update| update.0 == version).map(|update| update.1)
            };
            Some(ms(screens.iter().filter_map(arrival).max()? - tapped))
        };
        taps.iter().map(|tap| wait(tap).context("a tap reached no screen")).collect()
    }
}

/// Opens a page's socket.
async fn watch(address: &str, path: &str, token: &str) -> Result<Updates> {
    let mut request = format!("ws://{address}{path}").into_client_request()?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(request, None, true).await?;
    let updates = Updates::default();
    let seen = updates.clone();
    tokio::spawn(async move {
        while let Some(Ok(message)) = socket.next().await {
            if let (Some(version), Ok(mut seen)) = (message.to_text().ok().and_then(version_of), seen.lock()) {
                seen.push((version, Instant::now()));
            }
        }
    });
    Ok(updates)
}

fn version_of(html: &str) -> Option<i64> {
    html.split_once("data-version=\"")?.1.split('"').next()?.parse().ok()
}
