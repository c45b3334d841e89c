//! Keeping a client up to date, over a websocket or by long polling. Each update is the whole current view,
//! so reconnecting is connecting.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use parlour_engine::Watcher;
use parlour_games::{Command, Refusal, Snapshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::caller::Caller;
use super::failure::Result;

const MAX_POLL_TIME: Duration = Duration::from_secs(25);
const HEARTBEAT: Duration = Duration::from_secs(20);
/// A client that has missed this many heartbeats has gone.
const MAX_MISSED_BEATS: u8 = 2;
/// A client that takes longer to accept one message is not reading.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_MESSAGE_BYTES: usize = 16 << 10;

/// Turns snapshots into what one kind of client is sent.
pub(crate) trait Feed: Send + Sync + 'static {
    /// A browser's script cannot see pings, so it needs a message to know that the line is alive.
    const SPEAKS_HEARTBEAT: bool;

    fn render(&self, snapshot: &Snapshot) -> impl Future<Output = Result<String>> + Send;
}

/// The room, as soon as it is newer than version `after`, or as it is when time is up.
pub(crate) async fn long_poll(caller: &Caller, code: &str, after: i64) -> Result<Snapshot> {
    let _permit = caller.app.limits.open_feed(caller.budget())?;
    let mut watcher = caller.watch(code).await?;
    let deadline = Instant::now() + MAX_POLL_TIME;
    loop {
        let snapshot = watcher.snapshot()?;
        if snapshot.version > after {
            return Ok(snapshot);
        }
        tokio::select! {
            () = watcher.changed() => continue,
            () = sleep_until(deadline) => {}
            () = caller.app.closed() => {}
        }
        return Ok(watcher.snapshot()?);
    }
}

pub(crate) async fn socket(upgrade: WebSocketUpgrade, caller: Caller, code: &str, feed: impl Feed) -> Result<Response> {
    let permit = caller.app.limits.open_feed(caller.budget())?;
    let watcher = caller.watch(code).await?;
    // The default buffers cost 134 KiB a socket.
    let upgrade = upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut line = Line { socket, caller, watcher, feed, sent: None, missed_beats: 0 };
        // A task of its own, so that what the handshake needed is freed.
        tokio::spawn(async move {
            line.run().await;
            drop(permit);
        });
    }))
}

struct Line<F> {
    socket: WebSocket,
    caller: Caller,
    watcher: Watcher,
    feed: F,
    /// The fingerprint of the last snapshot sent.
    sent: Option<u64>,
    missed_beats: u8,
}

/// Each step gives `None` when the line is dead. The busy ones are boxed to keep an idle socket small.
impl<F: Feed> Line<F> {
    async fn run(&mut self) -> Option<()> {
        Box::pin(self.update()).await?;
        let mut next_beat = Instant::now() + HEARTBEAT;
        loop {
            let message = tokio::select! {
                () = self.watcher.changed() => None,
                message = self.socket.recv() => Some(message?),
                () = sleep_until(next_beat) => {
                    next_beat += HEARTBEAT;
                    Box::pin(self.beat()).await?;
                    continue;
                }
            };
            match message {
                None => Box::pin(self.update()).await?,
                Some(message) => Box::pin(self.receive(message)).await?,
            }
        }
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(SEND_TIMEOUT, self.socket.send(message)).await.ok()?.ok()
    }

    async fn beat(&mut self) -> Option<()> {
        self.missed_beats = Some(self.missed_beats + 1).filter(|&missed| missed <= MAX_MISSED_BEATS)?;
        if F::SPEAKS_HEARTBEAT {
            self.send(Message::text("")).await?;
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn update(&mut self) -> Option<()> {
        let snapshot = self.watcher.snapshot().ok()?;
        let fingerprint = snapshot.fingerprint();
        if self.sent.replace(fingerprint) == Some(fingerprint) {
            return Some(());
        }
        let text = self.feed.render(&snapshot).await.ok()?;
        drop(snapshot);
        self.send(Message::text(text)).await
    }

    async fn receive(&mut self, message: std::result::Result<Message, axum::Error>) -> Option<()> {
        self.missed_beats = 0;
        let outcome = match message {
            Ok(Message::Text(text)) => self.obey(text.as_bytes()).await,
            Ok(Message::Binary(bytes)) => self.obey(&bytes).await,
            Ok(_) => return Some(()),
            Err(_) => {
                let reason = "A message is a command of at most 16 KB.".into();
                self.send(Message::Close(Some(axum::extract::ws::CloseFrame {
                    code: axum::extract::ws::close_code::SIZE,
                    reason,
                })))
                .await;
                return None;
            }
        };
        match outcome {
            // Every command is answered, even one that changed nothing.
            Ok(()) => {
                self.sent = None;
                self.update().await
            }
            Err(failure) => self.send(Message::text(serde_json::to_string(&failure.problem()).ok()?)).await,
        }
    }

    async fn obey(&mut self, json: &[u8]) -> Result<()> {
        self.caller.app.limits.spend(self.caller.budget())?;
        let unreadable = |error| Refusal::invalid("bad_json", format!("The message is not a command: {error}."));
        let command: Command = serde_json::from_slice(json).map_err(unreadable)?;
        self.caller.submit(self.watcher.code(), command).await.map(drop)
    }
}
