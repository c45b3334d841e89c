//! From starting the process to its first answer, and its memory at rest.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Run;
use super::figures::{compare, ms};
use super::http::Connection;
use super::moves::{SIDES, Side};

pub(super) async fn against_express(run: &Run) -> Result<()> {
    compare(run, "Start-up on a new database", &SIDES, async |side| {
        let (_folder, file) = run.scratch("start.db")?;
        let started = Instant::now();
        let server = if side == Side::Express {
            run.peer("express-sqlite.js", &file)
        } else {
            run.parlour(&file)
        }?;
        Connection::to(&server.address).await?.send("GET /healthz", "", "").await?;
        let ready = ms(started.elapsed());
        tokio::time::sleep(Duration::from_secs(2)).await;
        Ok(vec![("to the first answer, ms", ready), ("memory at rest, MiB", server.resident_mib()?)])
    })
    .await
}
