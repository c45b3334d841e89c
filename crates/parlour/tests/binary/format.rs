//! What a release stored opens, whole, in this one.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Server, folder_with, guess, text};

/// A folder with a database of format 1: a game of each kind in progress, a list, a category, homework and a score.
pub(crate) fn released() -> TempDir {
    let folder = folder_with(&[]);
    execute(&folder, include_str!("fixtures/format-1.sql"));
    folder
}

fn execute(folder: &TempDir, sql: &str) {
    let database = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    database.execute_batch(sql).unwrap();
}

fn known_as(server: &Server, token: &str) -> Client {
    let mut client = server.client();
    client.token = Some(token.to_owned());
    client
}

pub(crate) async fn play_on(server: &Server) {
    let mut ada = known_as(server, "ada");
    let bo = known_as(server, "bo");
    let play = |action| json!({"type": "play", "action": action});

    let anagrams = ada.command("anagrams-room", guess("medical")).await.ok();
    assert_eq!([&anagrams["view"]["found"], &anagrams["view"]["score"]], [&json!(["medal", "medical"]), &json!(15)]);

    let hangman = bo.command("1000001", guess("decimal")).await.ok();
    assert_eq!([&hangman["seats"][0]["score"], &hangman["seats"][1]["score"]], [12 + 32, 2]);

    let monty_hall = bo.command("1000002", play(json!({"type": "pick", "door": 0}))).await.ok();
    assert_eq!(
        [&monty_hall["view"]["room"]["stick"]["games"], &monty_hall["view"]["polls"][0]["mine"]],
        [&json!(2), &json!("switch")]
    );

    let given_up = ada.command("word-chain-room", play(json!({"type": "quit"}))).await.ok();
    let heron = &given_up["view"]["words"][0];
    assert_eq!([&heron["word"], &heron["start"]], [&json!("heron"), &heron["path"][0]]);

    assert_eq!(bo.get("/lists/the-list").await.ok()["entries"], json!([{"word": "decimal", "clue": "based on ten"}]));
    assert_eq!(bo.get("/scores?game=word-chain").await.ok()["scores"][0]["name"], "Zoë");
    let row = ada.get("/homework/the-homework/report").await.ok()["words"][0].take();
    assert_eq!(json!([row["by_pupil"], row["recalled"], row["helped"], row["missed"]]), json!([[[1, 1]], 0, 0, 0]));
    ada.fetch("/homework/the-homework/mine").await.assert_says("sign solved");
    let key = ada.post("/players/me/keys", json!({})).await.ok();
    let ada_elsewhere = known_as(server, &text(&server.client().post("/players/sign-in", key).await.ok()["token"]));
    let class = ada_elsewhere.post("/classes", json!({"name": "7B", "pupils": ["Cy"]})).await.ok();
    ada.post("/homework", json!({"list": "the-list", "game": "recall", "class": class["code"]}))
        .await
        .ok();
    ada.fetch("/teach").await.assert_says("0 of 1 finished");
    ada.open("hangman", "solo", json!({"category": "river_life"})).await;
    ada.cookies.insert("parlour_anagrams".into(), "session".into());
    ada.visit("/anagrams?command=play", None).await.assert_says("ada@example.org");
}

#[tokio::test]
async fn a_database_of_format_1_opens_and_plays_on() {
    play_on(&Server::start_in(released(), &[])).await;
}

#[tokio::test]
async fn the_english_that_format_1_stored_is_said_in_any_language() {
    let folder = released();
    execute(&folder, include_str!("fixtures/format-1-left-out.sql"));
    let server = Server::start_in(folder, &[]);
    let ada = known_as(&server, "ada");

    let left_out = json!([
        {"word": "a", "reason": "it has only one letter"},
        {"word": "dichlorodiphenyltrichloroethane", "reason": "it has more letters than the 25 cells"},
    ]);
    assert_eq!(ada.room("left-out-room").await["view"]["left_out"], left_out);

    let results = "/results/mvggrqnzbx7vdwp6nn9rwppb";
    let placing = &ada.get(results).await.ok()["placings"][0];
    assert_eq!(placing["facts"], json!([{"label": "Lives used", "value": 0}]));
    assert_eq!(placing["badges"], json!(["Not a scratch", "Leap of faith"]));
    ada.fetch("/lists").await.assert_says(">Hangman: Ours<");

    let reader = ada.with("accept-language", "en-XA");
    reader.fetch(results).await.assert_says("Łéáƥ óƒ ƒáíŧħ");
    reader.fetch("/lists").await.assert_says(">Ħáñğɱáñ: Ours<");
}

#[tokio::test]
async fn a_room_of_an_unknown_game_harms_only_itself() {
    let folder = released();
    execute(&folder, "UPDATE rooms SET snapshot = replace(snapshot, 'word-chain', 'chess')");
    execute(&folder, "UPDATE placings SET game = 'chess' WHERE game = 'word-chain'");
    let server = Server::start_in(folder, &[]);
    let ada = known_as(&server, "ada");

    assert_eq!(ada.get("/rooms/word-chain-room").await.problem(), (409, "room_unreadable"));
    for path in ["/", "/me", "/api/v1/players/me", "/api/v1/rooms/anagrams-room"] {
        assert_eq!(ada.fetch(path).await.status, 200, "{path}");
    }
    assert!(server.log().contains("cannot be read"), "{}", server.log());
}
