//! What a release stored opens, whole, in this one.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Server, folder_with, guess};

/// A folder with a database of format 1: a game of each kind in progress, a list, a category, homework and a score.
pub(crate) fn released() -> TempDir {
    let folder = folder_with(&[]);
    let database = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    database.execute_batch(include_str!("fixtures/format-1.sql")).unwrap();
    folder
}

pub(crate) async fn play_on(server: &Server) {
    let [mut ada, mut bo] = [server.client(), server.client()];
    (ada.token, bo.token) = (Some("ada".into()), Some("bo".into()));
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
    assert_eq!(ada.get("/homework/the-homework/report").await.ok()["words"][0]["by_pupil"], json!([[1, 1]]));
    ada.open("hangman", "solo", json!({"category": "river_life"})).await;
    ada.cookies.insert("parlour_anagrams".into(), "session".into());
    ada.visit("/anagrams?command=play", None).await.assert_says("ada@example.org");
}

#[tokio::test]
async fn a_database_of_format_1_opens_and_plays_on() {
    play_on(&Server::start_in(released(), &[])).await;
}
