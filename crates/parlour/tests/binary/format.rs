//! What a release stored opens, whole, in this one.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Server, entries, eventually, folder_with, guess, run, text};

/// A folder with a database of format 1: a game of each kind in progress, a list, a category, homework and a score.
pub(crate) fn released() -> TempDir {
    let folder = folder_with(&[]);
    execute(&folder, include_str!("fixtures/format-1.sql"));
    folder
}

/// The same of format 2: a class with homework and practice, and a party in the second round of a match in teams.
pub(crate) fn of_format_2() -> TempDir {
    let folder = folder_with(&[]);
    execute(&folder, include_str!("fixtures/format-2.sql"));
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
    let ada = known_as(server, "ada");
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

    assert_eq!(entries(&bo.get("/lists/the-list").await.ok()), json!([{"word": "decimal", "clue": "based on ten"}]));
    assert_eq!(bo.get("/scores?game=word-chain").await.ok()["scores"][0]["name"], "Zoë");
    let row = ada.get("/homework/the-homework/report").await.ok()["words"][0].take();
    assert_eq!(json!([row["by_pupil"], row["recalled"], row["helped"], row["missed"]]), json!([[[1, 1]], 0, 0, 0]));
    ada.fetch("/homework/the-homework/mine").await.assert_says("sign solved");
    let key = ada.post("/players/me/keys", json!({})).await.ok();
    let ada_elsewhere = known_as(server, &text(&server.client().post("/players/sign-in", key).await.ok()["token"]));
    let class = ada_elsewhere.post("/classes", json!({"name": "7B", "pupils": ["Cy"]})).await.ok();
    let homework = ada
        .post("/homework", json!({"list": "the-list", "game": "recall", "class": class["code"]}))
        .await
        .ok();
    ada.fetch(&format!("/classes/{}/markbook", text(&class["code"])))
        .await
        .assert_says(&text(&homework["id"]));
    ada.open("hangman", "solo", json!({"category": "river_life"})).await;

    let mut browser = server.client();
    browser.cookies.insert("parlour".into(), "ada".into());
    browser.visit("/teach", None).await;
    browser.cookies.remove("parlour");
    browser.visit("/teach", None).await.assert_says("/homework/the-homework");
}

pub(crate) async fn play_on_in_format_2(server: &Server) {
    let [ada, bo, cy, di] = ["ada", "bo", "cy", "di"].map(|token| known_as(server, token));
    let play = |action| json!({"type": "play", "action": action});

    let markbook = ada.get("/classes/the-class/markbook").await.ok();
    let row = &markbook["pupils"][0];
    let homework = &row["homework"][0];
    assert_eq!(json!([row["name"], row["learning"], homework["done"], homework["recalled"]]), json!(["Cy", 3, 3, 1]));
    let signed_in = server
        .client()
        .post("/classes/the-class/sign-in", json!({"pupil": "Şule", "pin": "35955"}))
        .await;
    let progress = known_as(server, &text(&signed_in.ok()["token"]))
        .get("/homework/the-homework/progress")
        .await
        .ok();
    assert_eq!([&progress["done"], &progress["of"]], [0, 3]);

    let practice = cy.command("practice-room", play(json!({"type": "answer", "text": "heron"}))).await.ok();
    assert_eq!([&practice["view"]["done"], &practice["view"]["won"]], [&json!(2), &json!(true)]);

    // These guesses are stored as edits of the room's text.
    assert_eq!(di.room("2000001").await["view"]["guessed"], json!(["e"]));
    assert_eq!(bo.room("2000001").await["view"]["guessed"], json!(["d", "z"]));
    bo.command("2000001", guess("decimal")).await.ok();
    bo.order("2000001", "end").await;
    eventually("the last round is dealt", async || bo.room("2000001").await["game"] == "word-chain").await;
    let podium = &bo.order("2000001", "end").await["match"];
    let own = podium["standings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|standing| standing["name"] == "Bo")
        .unwrap();
    assert_eq!([&podium["over"], &own["points"]], [&json!(true), &json!(200)]);
    bo.fetch("/matches/thematchxxxxxxxxxxxxxxxx").await.assert_says("Gran");

    assert_eq!(bo.command("hidden-room", play(json!({"type": "quit"}))).await.ok()["view"]["over"], true);
}

/// Ada teaches 7A with Bo, who has 8B. Cy is in both, and is one word into a test of 7A's. A word has a photo.
pub(crate) async fn play_on_in_format_3(server: &Server) {
    let [ada, bo, cy] = ["ada", "bo", "cy"].map(|token| known_as(server, token));
    assert_eq!(bo.get("/classes").await.ok()["classes"].as_array().unwrap().len(), 2);
    let done = &bo.get("/classes/class-8b/markbook").await.ok()["pupils"][0];
    assert_eq!(json!([done["name"], done["homework"][0]["right"], done["learning"]]), json!(["Cy Thrum", 3, 3]));

    let picture = text(&ada.get("/lists/the-list").await.ok()["entries"][0]["picture"]);
    assert_eq!(ada.fetch(&picture).await.header("content-type"), "image/jpeg");

    assert_eq!(cy.get("/lists/the-list").await.problem(), (409, "in_test"));
    cy.command("test-room", json!({"type": "play", "action": {"type": "quit"}})).await.ok();
    let marks = bo.get("/homework/the-test/test").await.ok()["marks"].take();
    assert_eq!(json!([marks[0]["mark"], marks[1]["mark"]]), json!([1.0, 2.5]));
    assert!(cy.get("/homework/the-test/paper").await.ok()["paper"].is_null());
}

#[tokio::test]
async fn a_database_of_format_3_opens_and_plays_on() {
    let folder = folder_with(&[]);
    execute(&folder, include_str!("fixtures/format-3.sql"));
    play_on_in_format_3(&Server::start_in(folder, &[])).await;
}

#[tokio::test]
async fn a_database_of_format_2_opens_and_plays_on() {
    play_on_in_format_2(&Server::start_in(of_format_2(), &[])).await;
}

#[tokio::test]
async fn the_keys_of_format_2_keep_working_and_can_be_ended() {
    let folder = folder_with(&[]);
    execute(&folder, include_str!("fixtures/format-2-keys.sql"));
    use_the_keys_of_format_2(&Server::start_in(folder, &[])).await;
}

pub(crate) async fn use_the_keys_of_format_2(server: &Server) {
    let [teacher, phone, colleague] = ["teacher", "phone", "colleague"].map(|token| known_as(server, token));
    let stranger = server.client();
    for path in
        ["/lists/the-list/edit/edit-key", "/homework/the-homework/report-key", "/classes/the-class/cover/cover-key"]
    {
        assert_eq!(stranger.fetch(path).await.status, 200, "{path}");
    }
    let cover_page = stranger.fetch("/classes/the-class/cover/cover-key").await.text;
    assert_eq!(
        ["Homework words", "Lesson words", "Private words"].map(|name| cover_page.contains(name)),
        [true, true, false]
    );

    let class = teacher.get("/classes/the-class").await.ok();
    let [ada, bo] = [0, 1].map(|index| &class["pupils"][index]);
    assert_eq!([&ada["locked"], &bo["locked"]], [false, true]);
    stranger.post("/players/sign-in", json!({"key": bo["card"]})).await.ok();
    stranger
        .post("/classes/the-class/sign-in", json!({"pupil": "Ada", "pin": ada["pin"]}))
        .await
        .ok();

    // Nothing says which link a colleague came by, so they open their cover link again.
    assert_eq!(teacher.get("/rooms/300000000001/report").await.ok()["pupils"], json!(["Ada"]));
    assert_eq!(colleague.get("/rooms/300000000001/report").await.status, 403);

    assert_eq!(phone.room("3000002").await["you"]["host_key"], "host-key");
    teacher.post("/rooms/3000002/keys", json!({})).await.ok();
    assert_eq!(phone.room("3000002").await["you"]["host"], false);
}

#[tokio::test]
async fn only_serve_upgrades_and_it_keeps_a_copy() {
    let folder = of_format_2();
    let before = std::fs::read(folder.path().join("parlour.db")).unwrap();
    for command in [&["scores", "list"][..], &["storage"], &["remove", "class", "the-class"]] {
        let output = run(folder.path(), command, "");
        assert!(!output.ok && output.err.contains("only `parlour serve` upgrades"), "{}", output.err);
    }
    assert_eq!(std::fs::read(folder.path().join("parlour.db")).unwrap(), before);

    let server = Server::start_in(folder, &[]);
    let copy = rusqlite::Connection::open(server.path("parlour.db.before-upgrade")).unwrap();
    assert_eq!(
        copy.query_row("SELECT version FROM schema_version", [], |row| row.get::<_, i64>(0))
            .unwrap(),
        2
    );
}

#[cfg(unix)]
#[tokio::test]
async fn no_other_user_can_read_a_new_database_or_an_old_one() {
    use std::os::unix::fs::PermissionsExt;

    for (folder, file_count) in [(folder_with(&[]), 3), (of_format_2(), 4)] {
        let server = Server::start_in(folder, &[]);
        let files = server.folder.path().read_dir().unwrap().flatten();
        let files = files.filter(|file| file.file_name().to_string_lossy().starts_with("parlour.db"));
        let modes = Vec::from_iter(files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777));
        assert_eq!(modes, vec![0o600; file_count]);
    }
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
    ada.fetch("/teach").await.assert_says(">Hangman: Ours<");

    let reader = ada.with("accept-language", "en-XA");
    reader.fetch(results).await.assert_says("Łéáƥ óƒ ƒáíŧħ");
    reader.fetch("/teach").await.assert_says(">Ħáñğɱáñ: Ours<");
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
