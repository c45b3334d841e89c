//! Live rooms with a socket on every seat, and steady play in them.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::figures::{ms, percentile};
use super::http::{Connection, text};
use super::process::Server;

/// How Colyseus encodes a message of the type "move", up to its six digits.
const COLYSEUS_MOVE: &[u8] = b"\x0d\xa4move\xa6";
const COLYSEUS_JOINED: u8 = 0x0a;
const CONNECTING_AT_ONCE: usize = 200;

/// What is played. In each, every move changes every screen, which shows how many moves there have been.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Colyseus,
    /// Wrong words on a shared board.
    Hangman,
    /// Whole games, so a "move" is two picks.
    MontyHall,
}

struct Screen {
    sink: SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>,
    updates: Arc<Mutex<Vec<Update>>>,
}

struct Update {
    moves: usize,
    arrived: Instant,
}

impl Screen {
    fn take_updates(&self) -> Vec<Update> {
        self.updates.lock().map(|mut updates| std::mem::take(&mut *updates)).unwrap_or_default()
    }
}

pub(super) struct Room {
    screens: Vec<Screen>,
    moves: usize,
}

impl Kind {
    fn messages(self, number: usize) -> Vec<Message> {
        let play = |action| Message::text(json!({"type": "play", "action": action}).to_string());
        let digits = format!("{number:06}");
        // A different wrong word for each number.
        let word: String = digits.bytes().map(|digit| char::from(b"bdghjmnpqr"[usize::from(digit - b'0')])).collect();
        match self {
            Self::Colyseus => vec![Message::binary([COLYSEUS_MOVE, digits.as_bytes()].concat())],
            Self::Hangman => vec![play(json!({"type": "guess", "text": word}))],
            Self::MontyHall => vec![play(json!({"type": "pick", "door": 0})); 2],
        }
    }

    fn count_in(self, message: &[u8]) -> Option<usize> {
        let rest = match self {
            Self::Colyseus => str::from_utf8(message.strip_prefix(COLYSEUS_MOVE)?).ok()?,
            Self::Hangman => str::from_utf8(message).ok()?.split_once(r#""misses":"#)?.1,
            Self::MontyHall => str::from_utf8(message).ok()?.split_once(r#""room":{"stick":{"games":"#)?.1,
        };
        rest.split(',').next()?.parse().ok()
    }

    /// The paths of the sockets of a new room.
    async fn open(self, connection: &mut Connection, seats: usize) -> Result<Vec<String>> {
        let mut paths = Vec::new();
        if self == Self::Colyseus {
            for _ in 0..seats {
                let seat = connection.post("/matchmake/joinOrCreate/game", "", json!({})).await?;
                let process = text(&seat["room"]["processId"])?;
                let room = text(&seat["room"]["roomId"])?;
                let session = text(&seat["sessionId"])?;
                paths.push(format!("/{process}/{room}?sessionId={session}"));
            }
            return Ok(paths);
        }
        let host = connection.player(0).await?;
        let room = match self {
            Self::Hangman => {
                let options = json!({"boards": "shared", "turns": "at_once", "lives": null, "word_length": 6});
                json!({"game": "hangman", "mode": "party", "options": options})
            }
            _ => json!({"game": "monty-hall", "mode": "party"}),
        };
        let code = connection.room(&host, room).await?;
        for number in 0..seats {
            let token = if number == 0 { host.clone() } else { connection.player(number).await? };
            connection.command(&token, &code, json!({"type": "join"})).await?;
            paths.push(format!("/api/v1/rooms/{code}/live?token={token}"));
        }
        connection.command(&host, &code, json!({"type": "start"})).await?;
        Ok(paths)
    }

    async fn screen(self, address: &str, path: &str) -> Result<Screen> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(format!("ws://{address}{path}"), Some(config), true).await?;
        socket.next().await.context("no greeting")??;
        if self == Self::Colyseus {
            socket.send(Message::binary(vec![COLYSEUS_JOINED])).await?;
        }
        let (sink, mut stream) = socket.split();
        let screen = Screen { sink, updates: Arc::default() };
        let updates = screen.updates.clone();
        tokio::spawn(async move {
            while let Some(Ok(message)) = stream.next().await {
                if let Some(moves) = self.count_in(&message.into_data())
                    && let Ok(mut updates) = updates.lock()
                {
                    updates.push(Update { moves, arrived: Instant::now() });
                }
            }
        });
        Ok(screen)
    }

    /// The paths of the sockets of many new rooms.
    pub(super) async fn open_rooms(self, server: &Server, rooms: usize, seats: usize) -> Result<Vec<String>> {
        let mut connection = Connection::to(&server.address).await?;
        let mut paths = Vec::new();
        for _ in 0..rooms {
            paths.extend(self.open(&mut connection, seats).await?);
        }
        Ok(paths)
    }

    pub(super) async fn come_and_go(self, server: &Server, paths: &[String]) -> Result<()> {
        let mut screens = Vec::new();
        for some in paths.chunks(CONNECTING_AT_ONCE) {
            screens.extend(try_join_all(some.iter().map(|path| self.screen(&server.address, path))).await?);
        }
        try_join_all(screens.iter_mut().map(|screen| screen.sink.close())).await?;
        Ok(())
    }

    pub(super) async fn fill(self, server: &Server, rooms: usize, seats: usize) -> Result<Vec<Room>> {
        let mut filled = Vec::new();
        for _ in 0..rooms {
            let paths = self.open(&mut Connection::to(&server.address).await?, seats).await?;
            let screens = try_join_all(paths.iter().map(|path| self.screen(&server.address, path))).await?;
            filled.push(Room { screens, moves: 0 });
        }
        Ok(filled)
    }

    /// Makes moves at a steady rate, room by room and seat by seat. Gives the p99 to the last screen, and how
    /// many updates arrived.
    pub(super) async fn play(self, rooms: &mut [Room], a_second: usize, stretch: Duration) -> Result<(f64, usize)> {
        let started = tokio::time::Instant::now();
        let mut sent = Vec::new();
        for index in 0..a_second * stretch.as_secs() as usize {
            sleep_until(started + Duration::from_secs_f64(index as f64 / a_second as f64)).await;
            let at = index % rooms.len();
            let room = &mut rooms[at];
            room.moves += 1;
            sent.push((at, room.moves, Instant::now()));
            let seat = room.moves % room.screens.len();
            for message in self.messages(room.moves) {
                room.screens[seat].sink.send(message).await?;
            }
        }
        sleep(Duration::from_secs(1)).await;

        let of_room = |room: &Room| room.screens.iter().map(Screen::take_updates).collect();
        let updates: Vec<Vec<Vec<Update>>> = rooms.iter().map(of_room).collect();
        let mut times = Vec::new();
        for (room, number, sent_at) in sent {
            times.push(ms(last_arrival(&updates[room], number)? - sent_at));
        }
        Ok((percentile(times, 99), updates.iter().flatten().map(Vec::len).sum()))
    }
}

/// When the slowest of a room's screens first showed move `number`.
fn last_arrival(screens: &[Vec<Update>], number: usize) -> Result<Instant> {
    let mut last = None;
    for updates in screens {
        let update = updates
            .iter()
            .find(|update| update.moves >= number)
            .context("a move never reached a screen")?;
        last = last.max(Some(update.arrived));
    }
    last.context("a room has no screens")
}
