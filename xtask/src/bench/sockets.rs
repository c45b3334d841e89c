//! What an idle socket costs, and how long a move takes to reach the last screen in its room.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::Run;
use super::figures::compare;
use super::rooms::Kind;

const ROOMS: usize = 625;
const SEATS: usize = 8;
const MOVES_A_SECOND: usize = 625;
const WAVES: usize = 120;
const SOCKETS_IN_A_WAVE: usize = 2000;
/// For either server to free what the joins needed.
const SETTLING: Duration = Duration::from_secs(6);
/// Two sweeps of the server's caches.
const REST: Duration = Duration::from_secs(50);

pub(super) async fn against_colyseus(run: &Run) -> Result<()> {
    let measure = async |kind: Kind| {
        let (_folder, file) = run.scratch("sockets.db")?;
        let server = if kind == Kind::Colyseus {
            run.peer("colyseus.js", "")
        } else {
            run.parlour(&file)
        }?;
        // One room first, so that what is loaded once is not charged to the sockets.
        let _first = kind.fill(&server, 1, SEATS).await?;
        sleep(SETTLING).await;
        let before = server.resident_mib()?;
        let mut rooms = kind.fill(&server, ROOMS, SEATS).await?;
        sleep(SETTLING).await;
        let kib_a_socket = (server.resident_mib()? - before) * 1024.0 / (ROOMS * SEATS) as f64;
        let (cold, _) = kind.play(&mut rooms, MOVES_A_SECOND, run.stretch).await?;
        let (warm, _) = kind.play(&mut rooms, MOVES_A_SECOND, run.stretch).await?;
        Ok(vec![
            ("KiB an idle socket, with its share of a room", kib_a_socket),
            ("MiB in all, after the moves", server.resident_mib()?),
            ("p99 to the last screen after the joins, ms", cold),
            ("p99 to the last screen when warm, ms", warm),
        ])
    };
    let contenders = [("Colyseus", Kind::Colyseus), ("Parlour", Kind::Hangman)];
    compare(run, "5,000 sockets in rooms of 8, 625 moves a second", &contenders, measure).await
}

pub(super) async fn by_room_size(run: &Run) -> Result<()> {
    let shapes = [("1 × 30", (1, 30)), ("20 × 30", (20, 30)), ("1 × 300", (1, 300))];
    compare(run, "Rooms × seats, everyone moving every 2 s", &shapes, async |(rooms, seats)| {
        let (_folder, file) = run.scratch("seats.db")?;
        let server = run.parlour(&file)?;
        let mut filled = Kind::MontyHall.fill(&server, rooms, seats).await?;
        sleep(Duration::from_millis(300)).await;
        let before = server.cpu_ms()?;
        let (p99, updates) = Kind::MontyHall.play(&mut filled, rooms * seats / 2, run.stretch).await?;
        Ok(vec![
            ("server CPU for one update to one screen, µs", (server.cpu_ms()? - before) * 1000.0 / updates as f64),
            ("p99 to the last screen, ms", p99),
        ])
    })
    .await
}

/// In each wave every seat connects, is sent its room, and hangs up.
pub(super) async fn after_waves(run: &Run) -> Result<()> {
    let (_folder, file) = run.scratch("waves.db")?;
    let server = run.parlour(&file)?;
    let paths = Kind::Hangman.open_rooms(&server, SOCKETS_IN_A_WAVE / SEATS, SEATS).await?;
    sleep(REST).await;
    let before = server.resident_mib()?;
    for _ in 0..WAVES {
        Kind::Hangman.come_and_go(&server, &paths).await?;
    }
    sleep(REST).await;
    let (after, peak) = (server.resident_mib()?, server.peak_mib()?);
    println!("\n{WAVES} waves of {SOCKETS_IN_A_WAVE} sockets");
    println!("  {before:.1} MiB at rest before, {after:.1} after, {peak:.1} at most");
    Ok(())
}
