//! Telling other nodes that a room has changed.
//!
//! NOTIFY holds a cluster-wide lock through its commit, so hints are sent in batches and outside the move's
//! transaction. They are lost across a reconnect and do not pass PgBouncer in transaction mode, so they only
//! make updates quick: re-reading watched rooms is what makes them certain.

use std::time::Duration;

use deadpool_postgres::Pool;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_postgres::AsyncMessage;

use super::{Address, borrow};
use crate::error::Result;
use crate::store::QUEUE;

/// A notification holds under 8,000 bytes.
const HINTS_PER_NOTIFICATION: usize = 200;

pub(crate) struct Hint {
    pub(crate) code: String,
    pub(crate) version: i64,
}

pub(super) fn announce(pool: Pool) -> mpsc::Sender<Hint> {
    let (hints, mut queue) = mpsc::channel::<Hint>(QUEUE);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, HINTS_PER_NOTIFICATION).await > 0 {
            let payload: String = batch.drain(..).map(|hint| format!("{}:{} ", hint.code, hint.version)).collect();
            if let Ok(client) = borrow(&pool).await {
                timeout(Duration::from_secs(3), client.execute("SELECT pg_notify('parlour', $1)", &[&payload]))
                    .await
                    .ok();
            }
            sleep(Duration::from_millis(5)).await;
        }
    });
    hints
}

pub(super) fn listen(address: Address) -> mpsc::Receiver<Hint> {
    let (hints, heard) = mpsc::channel(QUEUE);
    tokio::spawn(async move {
        while !hints.is_closed() {
            if let Err(error) = relay(&address, &hints).await {
                tracing::debug!(%error, "not hearing from other nodes");
            }
            sleep(Duration::from_secs(1)).await;
        }
    });
    heard
}

/// Passes on what one connection hears, until it breaks.
async fn relay(address: &Address, hints: &mpsc::Sender<Hint>) -> Result<()> {
    let (client, mut connection) = address.config.connect(address.tls.clone()).await?;
    let hear = async {
        while let Some(message) = std::future::poll_fn(|cx| connection.poll_message(cx)).await {
            let AsyncMessage::Notification(notification) = message? else { continue };
            for (code, version) in notification.payload().split(' ').filter_map(|hint| hint.split_once(':')) {
                hints
                    .try_send(Hint { code: code.to_owned(), version: version.parse().unwrap_or(i64::MAX) })
                    .ok();
            }
        }
        Ok(())
    };
    tokio::try_join!(client.batch_execute("LISTEN parlour"), hear)?;
    Ok(())
}
