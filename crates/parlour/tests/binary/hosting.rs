//! The operator's flags, and what the server runs on and behind.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::support::{Server, folder_with, guess, run};

#[tokio::test]
async fn a_password_guards_what_is_made_for_others_and_is_asked_once() {
    let server = Server::start(&["--create-password", "open sesame"]);
    let ada = server.player("Ada").await;
    let knowing = ada.with("parlour-password", "open sesame");
    let list = knowing.list("otter").await;
    for (route, body) in [
        ("/lists", json!({"name": "Ours", "text": "otter"})),
        ("/classes", json!({"name": "7B", "pupils": ["Bo"]})),
        ("/homework", json!({"list": list, "game": "hangman"})),
        ("/rooms", json!({"game": "hangman", "mode": "party"})),
    ] {
        for stranger in [&ada, &ada.with("parlour-password", "open barley")] {
            let refused = stranger.with("idempotency-key", route).post(route, body.clone()).await;
            assert_eq!(refused.problem(), (403, "password_required"));
        }
        knowing.with("idempotency-key", route).post(route, body).await.ok();
    }
    let bo = server.player("Bo").await;
    bo.order(&knowing.open("hangman", "class", json!({})).await, "join").await;
    bo.open("hangman", "solo", json!({"list": list})).await;

    let mut browser = server.client();
    browser.visit("/host", None).await.assert_says("This takes a password");
    browser.visit("/host", Some("mode=class")).await.assert_says("This takes a password");
    browser
        .visit("/password", Some("next=/host&password=no"))
        .await
        .assert_says("That is not the password");
    browser
        .visit("/password", Some("next=/host&password=open+sesame"))
        .await
        .assert_says("Who");
    browser.visit("/host", Some("mode=class")).await.assert_says("QR code");
    assert_eq!(browser.visit("/lists", None).await.status, 200);
}

#[tokio::test]
async fn the_operators_words_reach_the_dictionary_the_names_and_the_grids() {
    let folder = folder_with(&[("allow.txt", "yeetful\nDick\n"), ("block.txt", "tiger\nsea\n")]);
    let flags = ["--allow-words", "allow.txt", "--block-words", "block.txt"];
    let is_accepted = |word| {
        run(folder.path(), &[&["words", "check", word], &flags[..]].concat(), "")
            .out
            .contains("\tyes")
    };
    assert_eq!(["yeetful", "tiger", "lion"].map(is_accepted), [true, false, true]);

    let server = Server::start_in(folder, &[&flags[..], &["--rate-limit", "off"]].concat());
    assert_eq!(server.client().post("/players", json!({"name": "Big Tiger"})).await.status, 400);
    let dick = server.player("Dick").await;
    for _ in 0..20 {
        let view = dick
            .room(&dick.open("word-chain", "solo", json!({"category": "animals", "size": 12})).await)
            .await["view"]
            .take();
        assert!(!view["words"].to_string().contains("tiger"));
        let grid: Vec<Vec<String>> = serde_json::from_value(view["grid"].clone()).unwrap();
        let rows = grid.iter().map(|row| row.concat());
        let is_excused = view["words"].to_string().contains("sea") || view["words"].to_string().contains("aes");
        assert!(is_excused || rows.clone().all(|row| !row.contains("sea") && !row.contains("aes")), "{view}");
    }
}

#[tokio::test]
async fn two_parlours_on_one_host_keep_their_players_and_an_old_cookie_works() {
    let servers = [Server::start(&[]), Server::start(&[])];
    let ada = servers[0].player("Ada").await;
    let mut browser = servers[0].client();
    browser.cookies.insert("parlour".into(), ada.token.clone().unwrap());
    for server in &servers {
        browser = browser.at(server);
        browser.visit("/hangman", None).await;
    }
    browser.cookies.remove("parlour");
    let names = futures_util::future::join_all(
        servers
            .iter()
            .map(async |server| browser.at(server).get("/players/me").await.ok()["name"].take()),
    );
    assert_eq!(names.await, [json!("Ada"), json!(null)]);
}

#[tokio::test]
async fn a_proxys_own_authorization_is_left_alone_on_pages() {
    let server = Server::start(&[]);
    let mut browser = server.client().with("authorization", "Bearer the.proxys.own");
    browser.visit("/hangman", None).await;
    browser.visit("/hangman?command=guess", Some("guess=q")).await.assert_says("Q is ");

    let mut forged = server
        .client()
        .with("authorization", "Basic YTpi")
        .with("origin", "http://elsewhere.example");
    forged.cookies = browser.cookies;
    assert_eq!(forged.post("/rooms", json!({"game": "hangman"})).await.problem(), (403, "cross_site"));
}

#[tokio::test]
async fn a_websocket_is_told_that_the_server_is_going_away() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let mut socket = ada.socket(&ada.open("hangman", "party", json!({})).await).await;
    server.ask_to_stop();
    assert_eq!(socket.close_code().await, Some(1001));
}

#[test]
fn a_dollar_that_names_no_variable_stops_the_start_and_is_not_repeated() {
    let start_with = |file: &str| run(folder_with(&[(".env", file)]).path(), &["words", "check", "otter"], "");
    for password in ["$taffroom", "Pa$$w0rd", "\"pa$word\"", "${taffroom}", "word$"] {
        let output = start_with(&format!("PARLOUR_CREATE_PASSWORD={password}\n"));
        assert!(!output.ok && output.err.contains("single quotes"), "{password}: {}", output.err);
        assert!(!output.err.contains(password), "{}", output.err);
    }
    assert!(start_with("QUOTED='a$b'\nESCAPED=a\\$b\nCOPY=$QUOTED-${ESCAPED}\n# $comment\n").ok);
}

#[test]
fn an_empty_password_stops_the_start() {
    let output = run(folder_with(&[]).path(), &["--port", "0", "--host", "127.0.0.1", "--create-password", ""], "");
    assert!(!output.ok && output.err.contains("--create-password"), "{}", output.err);
}

#[test]
fn pairs_of_names_and_values_are_a_postgres_address_and_no_file() {
    let folder = folder_with(&[]);
    let output = run(folder.path(), &["--port", "0", "--database", "connect_timeout=10 port=x password=sesame"], "");
    assert!(!output.ok && !output.err.contains("sesame"), "{}", output.err);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_backup_is_private_and_a_failed_one_leaves_nothing() {
    let server = Server::start(&[]);
    let files = || server.folder.path().read_dir().unwrap().count();
    let before = files();
    let mut on_a_full_disk = Command::new("sh");
    on_a_full_disk.args(["-c", r#"trap '' XFSZ; ulimit -f 70; exec "$0" backup copy.db"#, crate::support::BINARY]);
    assert!(!on_a_full_disk.current_dir(server.folder.path()).output().unwrap().status.success());
    assert_eq!(files(), before);

    assert!(run(server.folder.path(), &["backup", "copy.db"], "").ok);
    assert_eq!(std::fs::metadata(server.path("copy.db")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn the_systemd_units_command_serves_a_game_with_its_variables() {
    let unit = include_str!("../../../../deploy/parlour.service");
    let setting = |name: &str| unit.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).unwrap();
    let arguments: Vec<&str> = setting("ExecStart").split(' ').skip(1).collect();
    let variables = [("PARLOUR_HOST", "127.0.0.1"), ("PARLOUR_PORT", "0")];
    let server = Server::start_exactly(&arguments, &variables);
    assert!(server.url.starts_with("http://127.0.0.1:") && server.path("parlour.db").exists());
    let ada = server.player("Ada").await;
    ada.command(&ada.open("hangman", "solo", json!({})).await, guess("e")).await.ok();
}

#[tokio::test]
async fn the_notices_of_what_is_embedded_are_served() {
    let server = Server::start(&[]);
    server.client().fetch("/about").await.assert_says("/about/notices");
    let notices = server.client().fetch("/about/notices").await;
    ["Swagger UI", "SmartBear", "tokio 1."].iter().for_each(|name| notices.assert_says(name));
}
