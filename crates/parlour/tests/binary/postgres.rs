//! Several nodes on one PostgreSQL. These need `PARLOUR_TEST_POSTGRES`, as `.ci/with-postgres` sets it.

use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::faults::{Load, survives_being_killed};
use crate::support::{Server, eventually, folder_with, run};

async fn connect(url: &str) -> tokio_postgres::Client {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

async fn new_database() -> String {
    let server =
        std::env::var("PARLOUR_TEST_POSTGRES").expect("PARLOUR_TEST_POSTGRES is like postgres://user@127.0.0.1:5432");
    let name = format!("parlour_test_{}", rand::random::<u64>());
    connect(&format!("{server}/postgres"))
        .await
        .batch_execute(&format!("CREATE DATABASE {name}"))
        .await
        .unwrap();
    format!("{server}/{name}")
}

fn node(database: &str) -> Server {
    Server::start(&["--rate-limit", "off", "--database", database])
}

/// A relay to the database that can be cut, as a restart cuts every connection and refuses new ones.
async fn relay(database: &str) -> (String, watch::Sender<bool>) {
    let target = database.split(['@', '/']).nth(3).unwrap().to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = database.replace(&target, &listener.local_addr().unwrap().to_string());
    let (is_up, state) = watch::channel(true);
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let target = target.clone();
            let mut state = state.clone();
            tokio::spawn(async move {
                let mut server = TcpStream::connect(target).await.unwrap();
                tokio::select! {
                    biased;
                    _ = state.wait_for(|is_up| !is_up) => {}
                    _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
                }
            });
        }
    });
    (url, is_up)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn it_survives_being_killed_under_load() {
    survives_being_killed(&new_database().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_nodes_share_a_room_and_one_carries_on_when_the_other_is_killed() {
    let database = new_database().await;
    let one = node(&database);
    let mut two = node(&database);
    let mut load = Load::new(&one).await;
    let mut projector = load.host.socket(&load.code).await;
    load.play(&[&two.url], 2).await;
    projector.until(|room| room["view"]["room"]["stick"]["games"] == 8).await;
    load.play_through(&[&one.url, &two.url.clone()], 100, || two.kill()).await;
    load.play(&[&one.url], 4).await;
    load.check(&one).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_timer_fires_once_with_two_nodes_looking() {
    let database = new_database().await;
    let one = node(&database);
    let two = node(&database);
    let ada = one.player("Ada").await;
    let bo = two.player("Bo").await;
    let code = ada.open("hangman", "party", json!({"turn_seconds": 5, "boards": "shared"})).await;
    bo.order(&code, "join").await;
    let started = ada.order(&code, "start").await["version"].as_i64().unwrap();
    let room = bo.socket(&code).await.until(|room| room["view"]["turn"] == 1).await;
    assert_eq!([&room["view"]["lives_left"], &room["version"]], [7, started + 1]);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn an_outage_gives_503_and_play_resumes_by_itself() {
    let database = new_database().await;
    let (relayed, is_up) = relay(&database).await;
    let server = node(&relayed);
    let other = node(&database);
    let mut load = Load::new(&server).await;
    let mut projector = load.host.socket(&load.code).await;
    load.play_through(&[&server.url], 900, || is_up.send(false).unwrap()).await;
    assert_eq!(load.host.command(&load.code, json!({"type": "pause"})).await.problem(), (503, "database_unavailable"));
    assert_eq!(server.client().fetch("/healthz").await.status, 503);
    // The hint of this is lost, because nobody is listening.
    load.host
        .at(&other)
        .command(&load.code, json!({"type": "settings", "locked": true}))
        .await
        .ok();
    is_up.send(true).unwrap();
    projector.until(|room| room["settings"]["locked"] == true).await;
    eventually("it is healthy", async || server.client().fetch("/healthz").await.status == 200).await;
    load.play(&[&server.url], 4).await;
    load.check(&server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_cut_listener_comes_back() {
    let database = new_database().await;
    let _server = node(&database);
    let admin = connect(&database).await;
    let cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = current_database() AND query = 'LISTEN parlour'";
    for _ in 0..2 {
        eventually("there is a listener to cut", async || admin.execute(cut, &[]).await.unwrap() == 1).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn tls_is_used_and_its_certificate_verified() {
    let database = new_database().await;
    let secure = format!("{database}?sslmode=verify-full");
    let refused = run(folder_with(&[]).path(), &["scores", "list", "--database", &secure], "");
    assert!(refused.err.contains("certificate") && !refused.err.contains("parlour_test"), "{}", refused.err);
    let trusting = format!("SSL_CERT_FILE={}", std::env::var("PARLOUR_TEST_POSTGRES_CA").unwrap());
    let server = Server::start_in(folder_with(&[(".env", &trusting)]), &["--database", &secure]);
    server.player("Ada").await;
    let plain = "SELECT 1 FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
        WHERE datname = current_database() AND NOT ssl AND backend_type = 'client backend'";
    assert_eq!(connect(&database).await.execute(plain, &[]).await.unwrap(), 1, "only the test's own connection");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_released_sqlite_database_moves_in_whole() {
    let folder = crate::format::released();
    let database = new_database().await;
    let first = run(folder.path(), &["transfer", &database], "");
    let second = run(folder.path(), &["transfer", &database], "");
    assert!(first.ok && second.err.contains("not empty"), "{} {}", first.err, second.err);
    crate::format::play_on(&node(&database)).await;
}
