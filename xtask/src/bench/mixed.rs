//! Memory over a long stretch of mixed play, with new players and rooms all the time.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::StreamExt;
use serde_json::json;

use super::Run;
use super::http::Connection;

/// Each visit is about 20 requests.
const VISIT_EVERY: Duration = Duration::from_millis(50);

pub(super) async fn mixed_play(run: &Run, minutes: u64) -> Result<()> {
    let (_folder, file) = run.scratch("soak.db")?;
    let server = run.parlour(&file)?;
    let mut connection = Connection::to(&server.address).await?;
    let mut ticks = tokio::time::interval(VISIT_EVERY);
    let mut visits = 0;
    println!("\nMixed play");
    for minute in 1..=minutes {
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(60) {
            ticks.tick().await;
            visit(&mut connection, &server.address).await?;
            visits += 1;
        }
        println!("  minute {minute:>3}: {:.1} MiB after {visits} visits", server.resident_mib()?);
    }
    Ok(())
}

/// A new player loads pages, plays solo and classic games, and hosts a party with a guest on a socket.
async fn visit(connection: &mut Connection, address: &str) -> Result<()> {
    let host = connection.player(1).await?;
    let guest = connection.player(2).await?;
    for path in ["/", "/hangman", "/word-chain/scores", "/monty-hall/server.php?cmd=newGame"] {
        connection.send(&format!("GET {path}"), &host, "").await?;
    }
    let board = connection.room(&host, json!({"game": "word-chain", "options": {"size": 10}})).await?;
    connection.post("/api/v1/scores", &host, json!({"room": board, "name": "Ada"})).await?;
    let party = connection.room(&host, json!({"game": "anagrams", "mode": "party"})).await?;
    let (mut socket, _) =
        tokio_tungstenite::connect_async(format!("ws://{address}/api/v1/rooms/{party}/live?token={guest}")).await?;
    connection.command(&guest, &party, json!({"type": "join"})).await?;
    connection.command(&host, &party, json!({"type": "start"})).await?;
    let words = ["a", "i", "at", "in", "tea", "one", "rest", "line"];
    for (player, word) in [&host, &guest].into_iter().cycle().zip(words) {
        connection
            .command(player, &party, json!({"type": "play", "action": {"type": "guess", "word": word}}))
            .await?;
    }
    connection.command(&host, &party, json!({"type": "end"})).await?;
    socket.next().await.transpose()?;
    Ok(())
}
