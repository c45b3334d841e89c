//! Somebody who plays on while the server is busy with something else.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;

use super::figures::ms;
use super::http::Connection;

const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(10);
const MAX_MOVES: usize = 100_000;

/// Does `work`, and also returns the milliseconds of each move that was made meanwhile.
pub(super) async fn meanwhile<T>(address: &str, work: impl Future<Output = Result<T>>) -> Result<(T, Vec<f64>)> {
    let mut connection = Connection::to(address).await?;
    let token = connection.player(1).await?;
    let code = connection.room(&token, json!({"game": "hangman"})).await?;
    let is_done = std::cell::Cell::new(false);
    let working = async {
        let outcome = work.await;
        is_done.set(true);
        outcome
    };
    // The move that is under way at the end is waited for, since it may be the slowest.
    let playing = async {
        let mut times = Vec::new();
        while times.len() < MAX_MOVES {
            let started = Instant::now();
            connection.command(&token, &code, json!({"type": "restart"})).await?;
            times.push(ms(started.elapsed()));
            if is_done.get() {
                return Ok(times);
            }
            tokio::time::sleep(PAUSE_BETWEEN_MOVES).await;
        }
        bail!("the work never ended")
    };
    tokio::try_join!(working, playing)
}

/// [`meanwhile`], with only the slowest move.
pub(super) async fn slowest_move<T>(address: &str, work: impl Future<Output = Result<T>>) -> Result<(T, f64)> {
    let (outcome, times) = meanwhile(address, work).await?;
    Ok((outcome, times.into_iter().fold(0.0, f64::max)))
}
