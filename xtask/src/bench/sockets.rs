//! What an idle socket costs, and how long a move takes to reach the last screen in its room.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::Run;
use super::figures::{compare, ms, percentile};
use super::http::{Connection, text};
use super::process::Server;

/// In each, every move changes every screen, and every screen shows how many moves there have been.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Colyseus,
    /// Wrong words on a shared board.
    Hangman,
    /// Whole games, so a "move" is two picks.
    MontyHall,
}

struct Screen {
    sink: SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>,
    /// Each update's count of moves, and when it came.
    seen: Arc<Mutex<Vec<(usize, Instant)>>>,
}

struct Room {
    screens: Vec<Screen>,
    moves: usize,
}

impl Kind {
    fn messages(self, number: usize) -> Vec<Message> {
        let play = |action| Message::text(json!({"type": "play", "action": action}).to_string());
        let word: String =
            format!("{number:06}").bytes().map(|digit| char::from(b"bdghjmnpqr"[usize::from(digit - b'0')])).collect();
        match self {
            Self::Colyseus => vec![Message::binary([b"\x0d\xa4move\xa6", format!("{number:06}").as_bytes()].concat())],
            Self::Hangman => vec![play(json!({"type": "guess", "text": word}))],
            Self::MontyHall => vec![play(json!({"type": "pick", "door": 0})); 2],
        }
    }

    fn count_in(self, message: &[u8]) -> Option<usize> {
        let rest = match self {
            Self::Colyseus => str::from_utf8(message.strip_prefix(b"\x0d\xa4move\xa6")?).ok()?,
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
                paths.push(format!(
                    "/{}/{}?sessionId={}",
                    text(&seat["room"]["processId"])?,
                    text(&seat["room"]["roomId"])?,
                    text(&seat["sessionId"])?
                ));
            }
            return Ok(paths);
        }
        let host = connection.player(0).await?;
        let room = match self {
            Self::Hangman => {
                json!({"game": "hangman", "mode": "party", "options": {"boards": "shared", "turns": "at_once", "lives": null, "word_length": 6}})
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
            socket.send(Message::binary(vec![0x0a])).await?;
        }
        let ((sink, mut stream), seen) = (socket.split(), Arc::new(Mutex::new(Vec::new())));
        let record = seen.clone();
        tokio::spawn(async move {
            while let Some(Ok(message)) = stream.next().await {
                if let (Some(count), Ok(mut record)) = (self.count_in(&message.into_data()), record.lock()) {
                    record.push((count, Instant::now()));
                }
            }
        });
        Ok(Screen { sink, seen })
    }

    async fn fill(self, server: &Server, rooms: usize, seats: usize) -> Result<Vec<Room>> {
        let mut filled = Vec::new();
        for _ in 0..rooms {
            let paths = self.open(&mut Connection::to(&server.address).await?, seats).await?;
            filled.push(Room {
                screens: try_join_all(paths.iter().map(|path| self.screen(&server.address, path))).await?,
                moves: 0,
            });
        }
        Ok(filled)
    }

    /// Makes moves at a steady rate, room by room and seat by seat. Gives the p99 to the last screen, and how
    /// many updates arrived.
    async fn play(self, rooms: &mut [Room], a_second: usize, stretch: Duration) -> Result<(f64, usize)> {
        let (started, mut sent) = (tokio::time::Instant::now(), Vec::new());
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
        let take = |screen: &Screen| screen.seen.lock().map(|mut seen| std::mem::take(&mut *seen)).unwrap_or_default();
        let seen: Vec<Vec<_>> = rooms.iter().map(|room| room.screens.iter().map(take).collect()).collect();
        let mut times = Vec::new();
        for (room, number, time) in sent {
            let arrivals: Vec<Instant> = seen[room]
                .iter()
                .filter_map(|updates| Some(updates.iter().find(|update| update.0 >= number)?.1))
                .collect();
            ensure!(arrivals.len() == seen[room].len(), "a move never reached a screen");
            times.extend(arrivals.into_iter().max().map(|last| ms(last - time)));
        }
        Ok((percentile(times, 99), seen.iter().flatten().map(Vec::len).sum()))
    }
}

pub(super) async fn against_colyseus(run: &Run) -> Result<()> {
    compare(
        run,
        "5,000 sockets in rooms of 8, 625 moves a second",
        &[("Colyseus", Kind::Colyseus), ("Parlour", Kind::Hangman)],
        async |kind| {
            let (_folder, file) = run.scratch("sockets.db")?;
            let server = if kind == Kind::Colyseus { run.peer("colyseus.js", "") } else { run.parlour(&file) }?;
            // One room first, so that what is loaded once is not charged to the sockets.
            let _first = kind.fill(&server, 1, 8).await?;
            let before = server.resident_mib()?;
            let mut rooms = kind.fill(&server, 625, 8).await?;
            let idle = server.resident_mib()?;
            let (cold, warm) =
                (kind.play(&mut rooms, 625, run.stretch).await?, kind.play(&mut rooms, 625, run.stretch).await?);
            Ok(vec![
                ("KiB an idle socket, with its share of a room", (idle - before) * 1024.0 / 5000.0),
                ("MiB in all, after the moves", server.resident_mib()?),
                ("p99 to the last screen after the joins, ms", cold.0),
                ("p99 to the last screen when warm, ms", warm.0),
            ])
        },
    )
    .await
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
