//! Bounds on what is stored, and the operator's view of it.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, eventually, guess, run, text};

const MIB: u64 = 1 << 20;

/// About 1.3 MiB of JSON, which `number` makes unlike any other.
fn long_list(number: usize) -> Value {
    let word = |index: usize| index.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    let lines: String = (0..4000)
        .map(|index| format!("w{}\t{number} {}\n", word(index), "long ".repeat(55)))
        .collect();
    json!({"name": "Long", "text": lines})
}

fn storage(server: &Server) -> Value {
    serde_json::from_str(&run(server.folder.path(), &["storage", "--json"], "").out).unwrap()
}

fn kind(server: &Server, name: &str) -> (u64, u64) {
    let storage = storage(server);
    let kind = storage["kinds"].as_array().unwrap().iter().find(|kind| kind["kind"] == name).unwrap();
    (kind["count"].as_u64().unwrap(), kind["bytes"].as_u64().unwrap())
}

/// Returns how many were stored, and the first refusal.
async fn store_lists(client: &Client, at_most: usize) -> (usize, Option<(u16, String)>) {
    for number in 0..at_most {
        let answer = client.post("/lists", long_list(number)).await;
        if answer.status != 201 {
            return (number, Some((answer.status, answer.problem().1.to_owned())));
        }
    }
    (at_most, None)
}

#[tokio::test]
async fn a_player_who_stores_too_much_is_stopped_and_nobody_else_is() {
    let server = Server::start(&[]);
    let pupil = server.player("Pupil").await;
    let game = pupil.open("hangman", "solo", json!({})).await;
    let others = [server.player("Flooder").await, server.player("Teacher").await];

    let (stored, refusal) = store_lists(&others[0], 30).await;
    assert_eq!(refusal, Some((429, "rate_limited".to_owned())));
    assert!((15..25).contains(&stored), "{stored} lists");
    others[1].post("/lists", long_list(0)).await.ok();
    pupil.command(&game, guess("e")).await.ok();
}

#[tokio::test]
async fn homework_shares_one_copy_of_its_list_and_its_limit_holds_under_concurrency() {
    let server = Server::start(&["--rate-limit", "off"]);
    let ada = server.player("Ada").await;
    let long = text(&ada.post("/lists", long_list(0)).await.ok()["id"]);
    let mut ids = Vec::new();
    for _ in 0..3 {
        ids.push(text(&ada.post("/homework", json!({"list": long, "game": "recall"})).await.ok()["id"]));
    }
    assert!(kind(&server, "homework").1 < 2 * MIB);
    for id in &ids {
        ada.post(&format!("/homework/{id}/room"), json!({"name": "Bo"})).await.ok();
        assert_eq!(ada.send(Method::DELETE, &format!("/api/v1/homework/{id}"), "").await.status, 204);
    }
    assert_eq!(kind(&server, "homework"), (0, 0));

    let short = ada.list("otter").await;
    for _ in 0..9 {
        join_all((0..60).map(|_| ada.post("/homework", json!({"list": short, "game": "hangman"})))).await;
    }
    assert_eq!(kind(&server, "homework").0, 500);
}

#[tokio::test]
async fn rounds_in_which_nobody_moves_do_not_pile_up() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let code = ada.open("hangman", "party", json!({})).await;
    let mut last = Value::Null;
    for is_played in [false, true, false, false, false] {
        ada.order(&code, "restart").await;
        if is_played {
            ada.command(&code, guess("e")).await.ok();
        }
        last = ada.order(&code, "end").await;
    }
    assert_eq!(kind(&server, "results").0, 2);
    ada.get(&format!("/results/{}", text(&last["results"]["id"]))).await.ok();
}

#[tokio::test]
async fn at_its_limit_the_server_refuses_new_things_until_the_operator_makes_room() {
    let server = Server::start(&["--max-storage", "3MiB"]);
    let (ada, flooder) = (server.player("Ada").await, server.player("Flooder").await);
    let game = ada.open("hangman", "solo", json!({})).await;
    assert_eq!(store_lists(&flooder, 10).await.1, Some((409, "storage_full".to_owned())));
    assert_eq!(ada.post("/rooms", json!({"game": "hangman"})).await.problem(), (409, "storage_full"));
    ada.command(&game, guess("e")).await.ok();
    ada.order(&game, "end").await;
    assert_eq!(ada.command(&game, json!({"type": "restart"})).await.problem(), (409, "storage_full"));
    server.client().fetch("/metrics").await.assert_says("parlour_storage_limit_bytes 3145728");

    let largest = storage(&server)["owners"][0].take();
    assert_eq!(largest["name"], "Flooder");
    assert!(run(server.folder.path(), &["remove", "player", &largest["player"].to_string()], "").ok);
    eventually("there is room", async || ada.post("/rooms", json!({"game": "hangman"})).await.status == 201).await;
    assert!(std::fs::metadata(server.path("parlour.db")).unwrap().len() < MIB, "the file has kept its size");
}

#[tokio::test]
async fn the_operator_removes_things_by_their_links() {
    let server = Server::start(&["--base-path", "/games"]);
    let ada = server.player("Ada").await;
    let list = ada.list("otter").await;
    let homework = text(&ada.post("/homework", json!({"list": list, "game": "hangman"})).await.ok()["id"]);
    let class = text(&ada.post("/classes", json!({"name": "7B", "pupils": ["Bo"]})).await.ok()["code"]);
    let room = ada.open("hangman", "party", json!({})).await;
    let mut socket = ada.socket(&room).await;
    for (kind, route, rest) in [
        ("homework", format!("/homework/{homework}"), "/progress"),
        ("list", format!("/lists/{list}"), "?key=x"),
        ("class", format!("/classes/{class}"), ""),
        ("room", format!("/rooms/{room}"), "/seats"),
    ] {
        let link = format!("{}{route}{rest}", server.url);
        ada.get(&format!("{route}{rest}")).await.ok();
        let [first, second] = [(); 2].map(|()| run(server.folder.path(), &["remove", kind, &link], ""));
        assert!(first.ok && !second.ok, "{} {}", first.err, second.err);
        assert_eq!(ada.get(&format!("{route}{rest}")).await.status, 404);
    }
    assert_eq!(socket.close_code().await, Some(1000));
}

#[tokio::test]
async fn a_crawler_or_a_link_previewer_stores_nothing() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let list = ada.list("otter\nheron").await;
    let homework = text(&ada.post("/homework", json!({"list": list, "game": "hangman"})).await.ok()["id"]);
    let room = ada.open("hangman", "party", json!({})).await;
    let private = [format!("/lists/{list}"), format!("/homework/{homework}"), format!("/rooms/{room}")];
    let dealing =
        ["/hangman", "/word-chain/daily", "/console", &format!("/lists/{list}/play/anagrams")].map(str::to_owned);
    let before = storage(&server)["kinds"].take();

    for path in private
        .iter()
        .chain(&dealing)
        .map(String::as_str)
        .chain(["/host", "/monty-hall/lab", "/"])
    {
        let mut named = server.client().with("user-agent", "Slackbot-LinkExpanding 1.0");
        assert_eq!(named.visit(path, None).await.status, 200, "{path}");
        server.client().with("sec-fetch-mode", "navigate").send(Method::HEAD, path, "").await;
        let nameless = server.client();
        let answer = nameless.fetch(path).await;
        if answer.status == 303 {
            nameless.fetch(answer.header("location")).await.assert_says("A cookie keeps your game");
        }
    }
    server.client().send(Method::HEAD, "/monty-hall/server.php?cmd=newGame", "").await;
    assert_eq!(storage(&server)["kinds"], before);

    server.client().visit("/hangman", None).await.assert_says("tries left");
    server.client().fetch("/robots.txt").await.assert_says("Disallow: /api/v1/");
    for (path, expected) in private.iter().map(|path| (path.as_str(), "noindex")).chain([("/", "")]) {
        assert_eq!(server.client().fetch(path).await.header("x-robots-tag"), expected);
    }
}
