//! What an answer costs that is recorded in a lesson, beside a move in a solo game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::json;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::Connection;
use super::moves::{self, CONNECTIONS, Side};
use super::reports::{list_of, word};

const PUPILS: usize = 30;
const WORDS: usize = 25;

pub(super) async fn against_solo_moves(run: &Run) -> Result<()> {
    let contenders = [("Solo", false), ("In a lesson", true)];
    compare(run, "A move of Hangman, and a word of Recall", &contenders, async |is_lesson| {
        let (_folder, file) = run.scratch("answers.db")?;
        let server = run.parlour(&file)?;
        if !is_lesson {
            return Ok(moves::load(run, Side::Parlour, server).await?.0);
        }
        let mut lessons = Vec::new();
        for _ in 0..CONNECTIONS {
            lessons.push(Lesson::begin(&server.address).await?);
        }
        let warm_up = answer_for(&mut lessons, run.stretch / 2).await?;
        let started = Instant::now();
        let times = answer_for(&mut lessons, run.stretch).await?;
        let rate = times.len() as f64 / started.elapsed().as_secs_f64();
        drop(server);
        let count = "SELECT count(*) FROM answers WHERE verdict = 'right'";
        let stored = rusqlite::Connection::open(file)?.query_row(count, [], |row| row.get(0))?;
        moves::check(stored, (warm_up.len() + times.len()) as i64)?;
        Ok::<Figures, _>(vec![("moves a second", rate), ("p99, ms", percentile(times, 99))])
    })
    .await
}

/// Returns the milliseconds of every answer.
async fn answer_for(lessons: &mut [Lesson], duration: Duration) -> Result<Vec<f64>> {
    let end = Instant::now() + duration;
    Ok(try_join_all(lessons.iter_mut().map(|lesson| lesson.answer_until(end))).await?.concat())
}

/// One connection, whose pupils answer in turn. So no two of a room's answers are saved together.
struct Lesson {
    connection: Connection,
    code: String,
    teacher: String,
    /// Each one's token, and the word that they are asked.
    pupils: Vec<(String, Option<String>)>,
    answers: usize,
}

impl Lesson {
    async fn begin(address: &str) -> Result<Self> {
        let mut connection = Connection::to(address).await?;
        let teacher = connection.player(0).await?;
        let names = Vec::from_iter((0..PUPILS).map(|number| format!("Pupil {number}")));
        let class = connection
            .post("/api/v1/classes", &teacher, json!({"name": "7B", "pupils": names}))
            .await?;
        let list = connection
            .post("/api/v1/lists", &teacher, json!({"name": "Week 1", "text": list_of(WORDS)}))
            .await?;
        let lesson =
            json!({"game": "recall", "mode": "class", "class": class["code"], "options": {"list": list["id"]}});
        let code = connection.room(&teacher, lesson).await?;
        let mut pupils = Vec::new();
        for pupil in class["pupils"].as_array().context("no pupils")? {
            let token = connection.sign_in(pupil).await?;
            connection.command(&token, &code, json!({"type": "join"})).await?;
            pupils.push((token, None));
        }
        let mut lesson = Self { connection, code, teacher, pupils, answers: 0 };
        lesson.deal().await?;
        Ok(lesson)
    }

    async fn deal(&mut self) -> Result<()> {
        self.connection.command(&self.teacher, &self.code, json!({"type": "restart"})).await?;
        for (token, word) in &mut self.pupils {
            *word = word_asked(self.connection.send(&format!("GET /api/v1/rooms/{}", self.code), token, "").await?);
        }
        Ok(())
    }

    async fn answer_until(&mut self, end: Instant) -> Result<Vec<f64>> {
        let request = format!("POST /api/v1/rooms/{}/commands", self.code);
        let mut times = Vec::new();
        while Instant::now() < end {
            let (token, word) = &mut self.pupils[self.answers % PUPILS];
            let text = word.as_ref().context("no word is asked")?;
            let body = format!(r#"{{"type":"play","action":{{"type":"answer","text":"{text}"}}}}"#);
            let started = Instant::now();
            *word = word_asked(self.connection.send(&request, token, &body).await?);
            times.push(ms(started.elapsed()));
            self.answers += 1;
            if self.answers.is_multiple_of(PUPILS * WORDS) {
                self.deal().await?;
            }
        }
        Ok(times)
    }
}

fn word_asked(snapshot: &str) -> Option<String> {
    let (_, rest) = snapshot.split_once(r#""clue":"the meaning of word "#)?;
    Some(word(rest.split('"').next()?.parse().ok()?))
}
