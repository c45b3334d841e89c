//! Every acknowledged move is there afterwards, none is applied twice, and each result is counted once.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, eventually, run, text};

/// Players at Monty Hall, where any two picks make a game that is counted.
pub(crate) struct Load {
    pub(crate) code: String,
    pub(crate) host: Client,
    /// Each with the number of their last acknowledged move.
    players: Vec<(Client, u64)>,
}

fn pick(number: u64) -> Value {
    json!({"type": "play", "action": {"type": "pick", "door": 0}, "move": number})
}

impl Load {
    pub(crate) async fn new(server: &Server) -> Self {
        let host = server.player("Host").await;
        let code = host.open("monty-hall", "class", json!({})).await;
        let mut players = Vec::new();
        for number in 0..8 {
            let player = server.player(&format!("Pupil {number}")).await;
            player.order(&code, "join").await;
            players.push((player, 0));
        }
        host.order(&code, "start").await;
        Self { code, host, players }
    }

    /// Each player makes up to `moves`, stopping at a failure. They spread over the nodes at `urls`.
    pub(crate) async fn play(&mut self, urls: &[&str], moves: u64) {
        let path = &format!("/api/v1/rooms/{}/commands", self.code);
        join_all(
            self.players
                .iter_mut()
                .zip(urls.iter().cycle())
                .map(async |((player, acknowledged), url)| {
                    player.url = url.to_string();
                    for _ in 0..moves {
                        match player.try_send(Method::POST, path, pick(*acknowledged + 1).to_string()).await {
                            Ok(answer) if answer.status != 503 => {
                                assert_eq!(answer.ok()["you"]["moves"], *acknowledged + 1)
                            }
                            _ => return,
                        }
                        *acknowledged += 1;
                    }
                }),
        )
        .await;
    }

    /// A move that was on its way may or may not have been saved.
    pub(crate) async fn check(&self, server: &Server) {
        let mut games = 0;
        for (player, acknowledged) in &self.players {
            let stored = player.at(server).room(&self.code).await["you"]["moves"].as_u64().unwrap();
            assert!(
                *acknowledged > 0 && (*acknowledged..=acknowledged + 1).contains(&stored),
                "{stored} stored, {acknowledged} acknowledged"
            );
            games += stored / 2;
        }
        let stats = server.client().fetch("/monty-hall/server.php?cmd=stats").await.ok();
        assert_eq!(
            stats["data"]
                .as_object()
                .unwrap()
                .values()
                .map(|count| text(count).parse::<u64>().unwrap())
                .sum::<u64>(),
            games
        );
    }

    /// Plays, and causes `fault` once the moves are well under way.
    pub(crate) async fn play_through(&mut self, urls: &[&str], moves: u64, fault: impl FnOnce()) {
        let mut host = self.host.clone();
        let code = self.code.clone();
        host.url = urls[0].to_owned();
        let version = async || host.room(&code).await["version"].as_u64().unwrap();
        let before = version().await;
        let strike = async {
            eventually("moves are being made", async || version().await > before + 10).await;
            fault();
        };
        tokio::join!(self.play(urls, moves), strike);
    }
}

pub(crate) async fn survives_being_killed(database: &str) {
    let mut server = Server::start(&["--rate-limit", "off", "--database", database]);
    let mut load = Load::new(&server).await;
    for _ in 0..5 {
        load.play_through(&[&server.url.clone()], 900, || server.kill()).await;
        server.restart();
        load.check(&server).await;
    }
}

#[tokio::test]
async fn sqlite_survives_being_killed_under_load() {
    survives_being_killed("parlour.db").await;
}

/// A limit on the size of its files is a full disk to the server, and needs no privileges.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_and_recovers() {
    let server = Server::start(&["--rate-limit", "off"]);
    let mut load = Load::new(&server).await;
    let limit_files = |bytes| {
        rlimit::prlimit(server.process.id() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap()
    };
    load.play_through(&[&server.url], 900, || limit_files(1)).await;
    let refused = load.host.command(&load.code, json!({"type": "pause"})).await;
    assert_eq!((refused.status, server.client().fetch("/healthz").await.status), (503, 503));
    refused.assert_says("save");
    load.check(&server).await;
    limit_files(rlimit::INFINITY);
    assert_eq!(server.client().fetch("/healthz").await.status, 200);
    load.play(&[&server.url], 4).await;
    load.check(&server).await;
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = crate::support::folder_with(&[]);
    let file = folder.path().join("parlour.db");
    rusqlite::Connection::open(&file)
        .unwrap()
        .execute_batch("CREATE TABLE schema_version AS SELECT 99 AS version")
        .unwrap();
    let before = std::fs::read(&file).unwrap();
    let output = run(folder.path(), &["--host", "127.0.0.1", "--port", "0"], "");
    assert!(!output.ok && output.err.contains("newer release"), "{}", output.err);
    assert_eq!((std::fs::read(&file).unwrap(), folder.path().read_dir().unwrap().count()), (before, 1));
}
