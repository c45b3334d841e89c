//! Several nodes on one PostgreSQL. These need `PARLOUR_TEST_POSTGRES`, as `.ci/with-postgres` sets it.

use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::faults::{Load, survives_being_killed};
use crate::support::{Server, eventually, folder_with, guess, run};

async fn connect(url: &str) -> tokio_postgres::Client {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

pub(crate) async fn new_database() -> String {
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
    let foreign = "CREATE TABLE _litestream_seq (id INTEGER); INSERT INTO _litestream_seq VALUES (1)";
    rusqlite::Connection::open(folder.path().join("parlour.db"))
        .unwrap()
        .execute_batch(foreign)
        .unwrap();
    let database = new_database().await;
    let first = run(folder.path(), &["transfer", &database], "");
    let second = run(folder.path(), &["transfer", &database], "");
    assert!(first.ok && second.err.contains("not empty"), "{} {}", first.err, second.err);
    crate::format::play_on(&node(&database)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_of_format_2_moves_in_whole() {
    let database = new_database().await;
    let transfer = run(crate::format::of_format_2().path(), &["transfer", &database], "");
    assert!(transfer.ok, "{}", transfer.err);
    crate::format::play_on_in_format_2(&node(&database)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_of_each_format_is_opened_where_it_is() {
    let node_on = async |fixture: &str| {
        let database = new_database().await;
        connect(&database).await.batch_execute(fixture).await.unwrap();
        node(&database)
    };
    crate::format::play_on(&node_on(include_str!("fixtures/format-1.sql")).await).await;
    crate::format::play_on_in_format_3(&node_on(include_str!("fixtures/format-3.sql")).await).await;
    crate::format::play_on_in_format_2(&node_on(include_str!("fixtures/format-2.sql")).await).await;
    crate::format::use_the_keys_of_format_2(&node_on(include_str!("fixtures/format-2-keys.sql")).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_sslmode_means_what_it_does_to_libpq() {
    let database = new_database().await;
    let authority = std::env::var("PARLOUR_TEST_POSTGRES_CA").unwrap();
    let encrypted =
        "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = $1";
    for (name, query, is_encrypted) in [
        ("a", "", true),
        ("b", "&sslmode=prefer", true),
        ("c", "&sslmode=allow", false),
        ("d", "&sslmode=disable", false),
    ] {
        let _node = node(&format!("{database}?application_name={name}{query}"));
        assert_eq!(
            connect(&database).await.query_one(encrypted, &[&name]).await.unwrap().get::<_, bool>(0),
            is_encrypted,
            "{query}"
        );
    }

    // The certificate is for 127.0.0.1, and not for this name.
    let name = database.rsplit('/').next().unwrap();
    let port = database.split([':', '/']).nth(4).unwrap();
    let by_other_name = format!("host=db.example hostaddr=127.0.0.1 port={port} user=parlour dbname={name}");
    let attempt = |settings: String| {
        run(folder_with(&[]).path(), &["storage", "--database", &format!("{by_other_name} {settings}")], "")
    };
    for (mode, is_accepted) in [("require", true), ("verify-ca", true), ("verify-full", false)] {
        let output = attempt(format!("sslmode={mode} sslrootcert='{authority}'"));
        assert_eq!(output.ok, is_accepted, "{mode}: {}", output.err);
    }
    assert!(!attempt("sslmode=verify-ca".into()).ok);
    let refusal = attempt("sslmode=require".into()).err;
    assert!(refusal.contains("sslrootcert=FILE"), "{refusal}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_is_not_utf8_is_refused_with_the_remedy() {
    let database = new_database().await;
    let name = database.rsplit('/').next().unwrap();
    let create = format!("CREATE DATABASE {name}_latin ENCODING 'LATIN1' TEMPLATE template0");
    connect(&database).await.batch_execute(&create).await.unwrap();
    let refusal = run(folder_with(&[]).path(), &["storage", "--database", &format!("{database}_latin")], "").err;
    assert!(refusal.contains("LATIN1") && refusal.contains("--encoding UTF8"), "{refusal}");
}

/// The test's own transaction stands for a node that has frozen, and holds its locks until the others have played.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_write_holds_up_only_its_own_rooms() {
    let database = new_database().await;
    let server = node(&database);
    let ada = server.player("Ada").await;
    let [by_name, by_row] =
        [ada.open("hangman", "solo", json!({})).await, ada.open("hangman", "solo", json!({})).await];
    let mut load = Load::new(&server).await;
    let frozen = connect(&database).await;
    let locks = format!(
        "BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('{by_name}', 0));
        UPDATE rooms SET version = version WHERE code IN ('{by_name}', '{by_row}')"
    );
    frozen.batch_execute(&locks).await.unwrap();

    let others_play = async {
        load.play(&[&server.url], 6).await;
        assert_eq!(ada.room(&by_row).await["you"]["moves"], 0);
        frozen.batch_execute("ROLLBACK").await.unwrap();
    };
    let (first, second, ()) =
        tokio::join!(ada.command(&by_name, guess("e")), ada.command(&by_row, guess("e")), others_play);
    assert_eq!([&first.ok()["you"]["moves"], &second.ok()["you"]["moves"]], [1, 1]);
    load.check(&server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn limits_hold_across_nodes() {
    let database = new_database().await;
    let nodes = [node(&database), node(&database)];
    let ada = nodes[0].player("Ada").await;
    let make_class = async |number: usize| {
        ada.at(&nodes[number % 2])
            .post("/classes", json!({"name": "7B", "pupils": []}))
            .await
            .status
    };
    let statuses = futures_util::future::join_all((0..70).map(make_class)).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 50, "{statuses:?}");
}

struct Bouncer(std::process::Child);

impl Drop for Bouncer {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn two_nodes_play_through_pgbouncer_in_session_mode() {
    let database = new_database().await;
    let postgres_port = database.split([':', '/']).nth(4).unwrap();
    let port = TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap().port();
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={postgres_port}\n\
        [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
        unix_socket_dir =\nauth_type = trust\nauth_file = users\npool_mode = session\n"
    );
    let folder = folder_with(&[("bouncer.ini", &settings), ("users", r#""parlour" """#)]);
    let mut command = std::process::Command::new("/usr/sbin/pgbouncer");
    // It refuses to run as root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
        std::fs::set_permissions(folder.path(), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        command.args(["--user", "nobody"]);
    }
    let _bouncer = Bouncer(command.args(["--quiet", "bouncer.ini"]).current_dir(folder.path()).spawn().unwrap());
    eventually("PgBouncer listens", async || TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;

    let bounced = database.replace(&format!(":{postgres_port}/"), &format!(":{port}/"));
    let nodes = [node(&bounced), node(&bounced)];
    let mut load = Load::new(&nodes[0]).await;
    let mut projector = load.host.socket(&load.code).await;
    load.play(&[&nodes[1].url, &nodes[0].url], 2).await;
    projector.until(|room| room["view"]["room"]["stick"]["games"] == 8).await;
    load.check(&nodes[1]).await;
}
