//! One suite for both databases. The PostgreSQL half needs `PARLOUR_TEST_POSTGRES` and `--include-ignored`.

/// Runs each of these functions once on SQLite and once on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test($crate::tests::Parlour::sqlite().await).await
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test($crate::tests::Parlour::postgres().await).await
            }
        )*}
    };
}

mod aftermath;
mod backups;
mod classes;
mod colleagues;
mod corrections;
mod courses;
mod dailies;
mod damage;
mod deletions;
mod enrolments;
mod files;
mod histories;
mod homework;
mod large_rooms;
mod lesson_papers;
mod lessons;
mod marks;
mod matches;
mod merging;
mod ownership;
mod paper_reports;
mod papers;
mod records;
mod remembering;
mod repeats;
mod reports;
mod rooms;
mod school;
mod scores;
mod storage;
mod terms;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use parlour_games::{GameId, ListId, Mode, PlayerId, RoomCode, Snapshot};
use parlour_words::{Entry, Language, WordList};
use serde_json::{Value, json};

use crate::store::{Sql, sql};
use crate::{Actor, Config, Engine, NewRoom, Result};

/// A database, a node on it, and a clock that stands still until it is moved.
struct Parlour {
    engine: Engine,
    address: String,
    clock: Arc<AtomicI64>,
    _folder: Option<tempfile::TempDir>,
}

fn code<T>(outcome: Result<T>) -> &'static str {
    outcome.map_or_else(|error| error.code().unwrap_or_else(|| panic!("{error}")), |_| "ok")
}

async fn bearer(node: &Engine, token: &str) -> Option<PlayerId> {
    node.players.authenticate(token).await.unwrap().map(|bearer| bearer.player)
}

fn view(snapshot: &Snapshot) -> Value {
    json!(snapshot.view)
}

fn words(name: &str, words: &[&str]) -> WordList {
    WordList::new(name, Language::ENGLISH, words.iter().map(|word| Entry::new(word.to_string(), None)).collect())
}

async fn new_postgres_database() -> String {
    let server =
        std::env::var("PARLOUR_TEST_POSTGRES").expect("PARLOUR_TEST_POSTGRES is like postgres://user@127.0.0.1:5432");
    let (client, connection) = tokio_postgres::connect(&format!("{server}/postgres"), tokio_postgres::NoTls)
        .await
        .unwrap();
    tokio::spawn(connection);
    let name = format!("parlour_test_{}", crate::ids::link());
    client.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
    format!("{server}/{name}")
}

impl Parlour {
    async fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::at(folder.path().join("test.db").to_str().unwrap().to_owned(), Some(folder)).await
    }

    async fn postgres() -> Self {
        Self::at(new_postgres_database().await, None).await
    }

    async fn at(address: String, folder: Option<tempfile::TempDir>) -> Self {
        let clock = Arc::new(AtomicI64::new("2027-03-24T12:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond()));
        Self { engine: Engine::open(Self::config(&address, &clock)).await.unwrap(), address, clock, _folder: folder }
    }

    fn config(address: &str, clock: &Arc<AtomicI64>) -> Config {
        let clock = clock.clone();
        Config::new(address).with_clock(move || clock.load(Relaxed))
    }

    /// Another node, or this one after a restart.
    async fn node(&self) -> Engine {
        Engine::open(Self::config(&self.address, &self.clock)).await.unwrap()
    }

    fn wait(&self, seconds: i64) {
        self.clock.fetch_add(seconds * 1000, Relaxed);
    }

    /// Lets time pass with the server running.
    async fn serve_for(&self, seconds: i64) {
        self.wait(seconds);
        self.execute(sql!("UPDATE clock SET served = served + $time", time = seconds * 1000))
            .await;
        self.engine.advance_clock().await.unwrap();
    }

    async fn player(&self, name: &str) -> PlayerId {
        self.engine.players.create_player(&Actor::default(), Some(name)).await.unwrap().0.id
    }

    async fn open(&self, player: PlayerId, game: GameId, mode: Mode, options: Value) -> RoomCode {
        let new = NewRoom { options: serde_json::from_value(options).unwrap(), ..NewRoom::new(game, mode) };
        self.engine.rooms.open_room(&Actor::new(player), new).await.unwrap().code
    }

    async fn list(&self, owner: PlayerId, entries: &[&str]) -> ListId {
        self.engine
            .library
            .create_list(&Actor::new(owner), words("Ours", entries))
            .await
            .unwrap()
            .id
    }

    async fn send(&self, player: PlayerId, room: &RoomCode, command: Value) -> Result<Snapshot> {
        self.engine
            .rooms
            .submit(&Actor::new(player), room, serde_json::from_value(command).unwrap())
            .await
    }

    async fn order(&self, player: PlayerId, room: &RoomCode, kind: &str) -> Snapshot {
        self.send(player, room, json!({"type": kind})).await.unwrap()
    }

    async fn guess(&self, player: PlayerId, room: &RoomCode, text: &str) -> Result<Snapshot> {
        self.engine.rooms.submit(&Actor::new(player), room, guess(text)).await
    }

    /// Today's Hangman word, as somebody else finds it out.
    async fn daily_word(&self) -> String {
        let scout = self.player("Scout").await;
        let room = self.open(scout, GameId::Hangman, Mode::Solo, json!({"daily": true})).await;
        view(&self.order(scout, &room, "end").await)["word"].as_str().unwrap().to_owned()
    }

    async fn execute(&self, statement: Sql) {
        self.engine.store.write(vec![statement]).await.unwrap();
    }

    /// Whether SQLite's files hold the text, in use or not.
    fn is_on_disk(&self, text: &str) -> bool {
        let files = ["", "-wal"].map(|ending| std::fs::read(format!("{}{ending}", self.address)).unwrap_or_default());
        files.concat().windows(text.len()).any(|bytes| bytes == text.as_bytes())
    }

    async fn count(&self, rows: &str) -> i64 {
        self.engine.store.count(sql!(format!("SELECT count(*) FROM {rows}"))).await.unwrap()
    }
}

fn guess(text: &str) -> parlour_games::Command {
    parlour_games::Command::Play { action: json!({"type": "guess", "text": text, "word": text}), number: None }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_together_migrate_once() {
    let address = new_postgres_database().await;
    let nodes = futures_util::future::try_join_all((0..4).map(|_| Engine::open(Config::new(&address))))
        .await
        .unwrap();
    assert_eq!(nodes[0].store.count(sql!("SELECT count(*) FROM schema_version")).await.unwrap(), 1);
}
