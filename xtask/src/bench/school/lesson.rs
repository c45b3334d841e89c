//! A class in a lesson, with the pages that its phones, its teacher and its big screen are sent.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::time::sleep_until;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::history::{Class, PUPILS};
use crate::bench::figures::ms;
use crate::bench::http::Connection;

const SECONDS_BETWEEN_TAPS: f64 = 4.0;
/// Every word has a vowel or two of these, and none has them all.
const LETTERS: &str = "aeiouxy";

/// The version of the room on a screen, and when it arrived.
type Updates = Arc<Mutex<Vec<(i64, Instant)>>>;

#[derive(Clone, Copy)]
pub(super) enum Activity {
    Hangman,
    Test,
    Relay,
}

impl Activity {
    pub(super) const ALL: [Self; 3] = [Self::Hangman, Self::Test, Self::Relay];

    fn round(self, list: &Value) -> (&'static str, Value) {
        match self {
            Self::Hangman => ("hangman", json!({"list": list, "word_count": 3, "boards": "same_word"})),
            Self::Test => ("recall", json!({"list": list, "test": true})),
            Self::Relay => ("relay", json!({"list": list, "word_count": 30})),
        }
    }

    fn tap(self, letter: char) -> Value {
        match self {
            Self::Hangman => json!({"type": "guess", "text": letter}),
            Self::Test => json!({"type": "answer", "text": letter}),
            Self::Relay => json!({"type": "choose", "index": 0}),
        }
    }
}

pub(super) struct Lesson<'a> {
    class: &'a Class,
    activity: Activity,
    code: String,
    screens: Vec<Updates>,
}

impl<'a> Lesson<'a> {
    pub(super) async fn begin(address: &str, class: &'a Class, list: &Value, activity: Activity) -> Result<Self> {
        let mut connection = Connection::to(address).await?;
        let (game, options) = activity.round(list);
        let lesson = json!({"game": game, "mode": "class", "class": class.code, "options": options});
        let code = connection.room(&class.teacher, lesson).await?;

        let page = format!("/rooms/{code}/live");
        let big_screen = format!("/rooms/{code}/screen/live");
        let mut screens =
            vec![watch(address, &page, &class.teacher).await?, watch(address, &big_screen, &class.teacher).await?];
        for pupil in &class.pupils {
            connection.command(pupil, &code, json!({"type": "join"})).await?;
            screens.push(watch(address, &page, pupil).await?);
        }
        connection.command(&class.teacher, &code, json!({"type": "start"})).await?;
        Ok(Self { class, activity, code, screens })
    }

    /// Returns the milliseconds from each tap to the last screen that it changed. `offset` is from 0 to 1.
    pub(super) async fn play(&self, address: &str, offset: f64) -> Result<Vec<f64>> {
        let mut connection = Connection::to(address).await?;
        let gap = Duration::from_secs_f64(SECONDS_BETWEEN_TAPS / PUPILS as f64);
        let mut next = tokio::time::Instant::now() + gap.mul_f64(offset);
        let mut taps = Vec::new();
        for (letter, pupil) in LETTERS
            .chars()
            .flat_map(|letter| self.class.pupils.iter().map(move |pupil| (letter, pupil)))
        {
            sleep_until(next).await;
            next += gap;
            let tapped = Instant::now();
            let play = json!({"type": "play", "action": self.activity.tap(letter)});
            // A Relay team that has just gone wrong must wait a moment.
            if let Ok(room) = connection.command(pupil, &self.code, play).await {
                taps.push((room["version"].as_i64().context("no version")?, tapped));
            }
        }
        ensure!(taps.len() * 3 > LETTERS.len() * PUPILS, "only {} taps were taken", taps.len());
        sleep_until(next + Duration::from_secs(1)).await;

        let screens: Vec<Vec<(i64, Instant)>> =
            self.screens.iter().filter_map(|screen| Some(screen.lock().ok()?.clone())).collect();
        // A screen on which a tap changed nothing is sent nothing, and the next tap's update is not this one's.
        let wait = |&(version, tapped): &(i64, Instant)| {
            let arrival = |updates: &Vec<(i64, Instant)>| {
                updates.iter().find(|update| update.0 == version).map(|update| update.1)
            };
            // A tap that only went out with the next has waited for that.
            let with_later =
                || screens.iter().flatten().filter(|update| update.0 > version).map(|update| update.1).min();
            Some(ms(screens.iter().filter_map(arrival).max().or_else(with_later)? - tapped))
        };
        taps.iter().map(|tap| wait(tap).context("a tap reached no screen")).collect()
    }

    pub(super) async fn end(&self, address: &str) -> Result<()> {
        let mut connection = Connection::to(address).await?;
        connection
            .command(&self.class.teacher, &self.code, json!({"type": "end_lesson"}))
            .await
            .map(drop)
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
