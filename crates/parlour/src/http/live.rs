//! Keeping a client up to date, over a websocket or by long polling. Each update is the whole current view,
//! so a client that reconnects has nothing to catch up on.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use parlour_engine::Watcher;
use parlour_games::{RoomCode, Snapshot};
use parlour_messages::message;
use tokio::time::{Instant, sleep_until, timeout};

use super::caller::Caller;
use super::command::RoomCommand;
use super::failure::{HttpRefusal, Result};

const MAX_POLL_TIME: Duration = Duration::from_secs(25);
const HEARTBEAT: Duration = Duration::from_secs(20);
/// A client that has missed this many heartbeats has gone.
const MAX_MISSED_BEATS: u8 = 2;
/// A client that takes longer to accept one message is not reading.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_MESSAGE_BYTES: usize = 16 << 10;

/// Turns snapshots into what one kind of client is sent.
pub(crate) trait Feed: Send + Sync + 'static {
    /// A browser's script cannot see pings, so it needs an empty message to know that the connection is alive.
    const NEEDS_EMPTY_MESSAGES: bool;

    fn render(&self, snapshot: &Snapshot) -> impl Future<Output = Result<String>> + Send;
}

async fn watch(caller: &Caller, code: &RoomCode) -> Result<Watcher> {
    caller.in_room(code, caller.engine().rooms.watch(&caller.actor(), code)).await
}

/// The room, as soon as it is newer than version `after`, or as it is when time is up.
pub(crate) async fn long_poll(caller: &Caller, code: &RoomCode, after: i64) -> Result<Snapshot> {
    let _permit = caller.app.limits.places.for_feed(&caller.account)?;
    let mut watcher = watch(caller, code).await?;
    let mut room = watcher.snapshot().await?;
    let deadline = Instant::now() + MAX_POLL_TIME;
    let mut is_time_up = false;
    while room.version <= after && !is_time_up {
        is_time_up = tokio::select! {
            () = watcher.changed() => false,
            () = sleep_until(deadline) => true,
            () = caller.app.closed() => true,
        };
        room = watcher.snapshot().await?;
    }
    caller.check_still_signed_in().await?;
    Ok(room)
}

pub(crate) async fn socket(
    upgrade: WebSocketUpgrade,
    caller: Caller,
    code: &RoomCode,
    feed: impl Feed,
) -> Result<Response> {
    let permit = caller.app.limits.places.for_feed(&caller.account)?;
    let watcher = watch(&caller, code).await?;
    // The default buffers cost 134 KiB a socket.
    let upgrade = upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut connection = Connection { socket, caller, watcher, feed, last_sent: None, missed_beats: 0 };
        // A task of its own, so that what the handshake needed is freed.
        tokio::spawn(async move {
            connection.run().await;
            drop(permit);
        });
    }))
}

struct Connection<F> {
    socket: WebSocket,
    caller: Caller,
    watcher: Watcher,
    feed: F,
    /// The fingerprint of the last snapshot sent.
    last_sent: Option<u64>,
    missed_beats: u8,
}

type Received = std::result::Result<Message, axum::Error>;

enum Event {
    RoomChanged,
    Received(Received),
    HeartbeatDue,
    ServerClosing,
}

/// Each step gives `None` when the connection is dead.
impl<F: Feed> Connection<F> {
    /// The steps are boxed, so that an idle socket does not hold their state.
    async fn run(&mut self) -> Option<()> {
        Box::pin(self.update()).await?;
        let mut next_beat = Instant::now() + HEARTBEAT;
        loop {
            let event = tokio::select! {
                () = self.watcher.changed() => Event::RoomChanged,
                message = self.socket.recv() => Event::Received(message?),
                () = sleep_until(next_beat) => Event::HeartbeatDue,
                () = self.caller.app.closed() => Event::ServerClosing,
            };
            match event {
                Event::RoomChanged => Box::pin(self.update()).await?,
                Event::Received(message) => Box::pin(self.receive(message)).await?,
                Event::ServerClosing => Box::pin(self.close(close_code::AWAY, message!("error-closing"))).await?,
                Event::HeartbeatDue => {
                    next_beat += HEARTBEAT;
                    Box::pin(self.beat()).await?;
                }
            }
        }
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(SEND_TIMEOUT, self.socket.send(message)).await.ok()?.ok()
    }

    async fn close(&mut self, code: u16, reason: parlour_messages::Message) -> Option<()> {
        self.send(Message::Close(Some(CloseFrame { code, reason: reason.to_string().into() })))
            .await;
        None
    }

    async fn beat(&mut self) -> Option<()> {
        self.missed_beats += 1;
        if self.missed_beats > MAX_MISSED_BEATS {
            return None;
        }
        if F::NEEDS_EMPTY_MESSAGES {
            self.send(Message::text("")).await?;
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn update(&mut self) -> Option<()> {
        let snapshot = match self.watcher.snapshot().await {
            Ok(snapshot) => snapshot,
            Err(error) if error.code() == Some("unknown_room") => {
                return self.close(close_code::NORMAL, message!("error-room-deleted")).await;
            }
            Err(_) => return self.close(close_code::POLICY, message!("error-access-ended")).await,
        };
        if self
            .caller
            .check_still_signed_in()
            .await
            .is_err_and(|failure| failure.status.is_client_error())
        {
            return self.close(close_code::POLICY, message!("error-access-ended")).await;
        }
        let fingerprint = Some(snapshot.fingerprint());
        if self.last_sent == fingerprint {
            return Some(());
        }
        self.last_sent = fingerprint;
        let text = self.feed.render(&snapshot).await.ok()?;
        // A slow client must not keep the snapshot in memory.
        drop(snapshot);
        self.send(Message::text(text)).await
    }

    async fn receive(&mut self, message: Received) -> Option<()> {
        self.missed_beats = 0;
        let outcome = match message {
            Ok(Message::Text(text)) => self.submit(text.as_bytes()).await,
            Ok(Message::Binary(bytes)) => self.submit(&bytes).await,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => return Some(()),
            Err(_) => return self.close(close_code::SIZE, message!("error-message-too-large")).await,
        };
        if let Err(failure) = outcome {
            let problem = serde_json::to_string(&self.caller.locale.worded(failure.problem())).ok()?;
            return self.send(Message::text(problem)).await;
        }
        // Every command is answered, even one that changed nothing.
        self.last_sent = None;
        self.update().await
    }

    async fn submit(&mut self, json: &[u8]) -> Result<()> {
        self.caller.app.limits.spend(self.caller.account.rate())?;
        self.caller.check_still_signed_in().await?;
        let command: RoomCommand =
            serde_json::from_slice(json).map_err(|error| HttpRefusal::BadMessage { cause: error.to_string() })?;
        self.caller.submit(self.watcher.code(), command.into()).await?;
        Ok(())
    }
}
