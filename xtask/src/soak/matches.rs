//! A party that plays one match after another. Its rounds follow each other by the server's timers.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::client::{Seat, World, text};

/// Enough that the room is stored as edits to a base, which a small one is not.
const PLAYERS: usize = 12;
const ROUNDS: u64 = 3;
const THINKING_TIME: Duration = Duration::from_millis(50);

/// Returns the number of rounds.
pub(super) async fn play(world: &World) -> Result<u64> {
    let players = world.players(PLAYERS).await?;
    let host = &players[0];
    let code = text(&host.create("/rooms", json!({"game": "anagrams", "mode": "party"})).await?["code"])?;
    let mut seats = try_join_all(players.iter().map(|player| player.join(&code))).await?;
    let mut rounds = 0;
    while !world.is_over() {
        // Without clocks, a round ends when all have played, so each has a result for everybody.
        let playlist = vec![json!({"game": "anagrams"}); ROUNDS as usize];
        let order = json!({"type": "match", "rounds": playlist, "break_seconds": 1, "clocks": false, "round": rounds});
        // A repeat is refused. So is the order of a host who has been replaced during an outage.
        for player in &players {
            player.command(&code, order.clone()).await?.ok();
        }
        let podiums = try_join_all(seats.iter_mut().map(play_to_podium)).await?;
        rounds += ROUNDS;
        for room in podiums {
            ensure!(room["round"] == rounds, "{} rounds were dealt, of {rounds}", room["round"]);
            ensure!(room["match"]["standings"].as_array().is_some_and(|all| all.len() == PLAYERS), "{}", room["match"]);
        }
    }

    for seat in &seats {
        seat.check().await?;
        let played = &seat.player.get("/players/me").await?["games"][0]["played"];
        ensure!(*played == rounds, "a player has {played} results, for {rounds} rounds");
    }
    Ok(rounds)
}

async fn play_to_podium(seat: &mut Seat<'_>) -> Result<Value> {
    loop {
        let room = seat.check().await?;
        if room["match"]["over"] == true {
            return Ok(room);
        }
        if room["phase"] == "playing" && room["view"]["over"] == false {
            for action in [
                json!({"type": "guess", "word": "zzz"}),
                json!({"type": "guess", "word": "qqq"}),
                json!({"type": "quit"}),
            ] {
                ensure!(seat.play(action).await?.is_some(), "a move in a match was refused");
            }
        }
        tokio::time::sleep(THINKING_TIME).await;
    }
}
