//! What one move costs in a room of 30 and in one of 300.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::{Connection, text};

/// None is in the word, so nobody's game ends.
const WRONG_LETTERS: &str = "bcdefghiklmnopqr";
/// The boards have this many tries on them before the timing begins.
const TRIES_BEFORE: usize = 6;

pub(super) async fn by_seats(run: &Run) -> Result<()> {
    let sizes = [("30", 30), ("300", 300)];
    compare(run, "A move in a race of Hangman, by seats", &sizes, async |seats| measure(run, seats).await).await
}

async fn measure(run: &Run, seats: usize) -> Result<Figures> {
    let (_folder, file) = run.scratch("cost.db")?;
    let server = run.parlour(&file)?;
    let mut connection = Connection::to(&server.address).await?;
    let host = connection.player(seats).await?;
    let list = connection.post("/api/v1/lists", &host, json!({"name": "Music", "text": "jazz"})).await?;
    let options = json!({"list": text(&list["id"])?, "boards": "same_word", "turns": "at_once", "lives": null});
    let code = connection
        .room(&host, json!({"game": "hangman", "mode": "class", "options": options}))
        .await?;
    let mut tokens = Vec::new();
    for number in 0..seats {
        tokens.push(connection.player(number).await?);
        connection.command(&tokens[number], &code, json!({"type": "join"})).await?;
    }
    connection.command(&host, &code, json!({"type": "start"})).await?;

    let request = format!("POST /api/v1/rooms/{code}/commands");
    let mut play = async |letters: &str| -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for letter in letters.chars() {
            let body = json!({"type": "play", "action": {"type": "guess", "text": letter}}).to_string();
            for token in &tokens {
                let started = Instant::now();
                connection.send(&request, token, &body).await?;
                times.push(ms(started.elapsed()));
            }
        }
        Ok(times)
    };
    play(&WRONG_LETTERS[..TRIES_BEFORE]).await?;
    let before = server.bytes_written()?;
    let times = play(&WRONG_LETTERS[TRIES_BEFORE..]).await?;
    let count = times.len() as f64;
    Ok(vec![
        ("KB written to disk", (server.bytes_written()? - before) / count / 1000.0),
        ("mean time to its answer, ms", times.iter().sum::<f64>() / count),
        ("p99, ms", percentile(times, 99)),
    ])
}
