//! Class rooms at Monty Hall, where any two picks make a game that everyone's totals count.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use serde_json::json;

use super::client::{Seat, World, text};

const PUPILS: usize = 6;
const GAMES_IN_A_ROOM: usize = 200;
const THINKING_TIME: Duration = Duration::from_millis(10);

/// Returns the number of games.
pub(super) async fn play(world: &World) -> Result<u64> {
    let players = world.players(1 + PUPILS).await?;
    let (teacher, pupils) = (&players[0], &players[1..]);
    let mut all_seats = Vec::new();
    while !world.is_over() {
        let room = json!({"game": "monty-hall", "mode": "class", "options": {"vote_first": false}});
        let code = text(&teacher.create("/rooms", room).await?["code"])?;
        let mut seats = try_join_all(pupils.iter().map(|pupil| pupil.join(&code))).await?;
        // A repeat is refused, since the round has begun.
        teacher.command(&code, json!({"type": "start"})).await?.ok();
        try_join_all(seats.iter_mut().map(|seat| pick_doors(world, seat))).await?;
        all_seats.extend(seats);
    }

    try_join_all(all_seats.iter().map(Seat::check)).await?;
    let games: u64 = all_seats.iter().map(|seat| seat.moves / 2).sum();
    let totals = world.stranger().fetch("monty-hall/server.php?cmd=stats").await?;
    let counts = totals["data"].as_object().into_iter().flat_map(|counts| counts.values());
    let counted: u64 = counts.filter_map(|count| count.as_str()?.parse::<u64>().ok()).sum();
    ensure!(counted == games, "the totals have {counted} games, of {games}");
    Ok(games)
}

async fn pick_doors(world: &World, seat: &mut Seat<'_>) -> Result<()> {
    for _ in (0..2 * GAMES_IN_A_ROOM).take_while(|_| !world.is_over()) {
        ensure!(seat.play(json!({"type": "pick", "door": 0})).await?.is_some(), "a pick was refused");
        tokio::time::sleep(THINKING_TIME).await;
    }
    Ok(())
}
