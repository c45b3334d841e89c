use reqwest::Method;
use serde_json::json;

use crate::support::{Server, entries, guess, text};

#[tokio::test]
async fn the_openapi_document_is_as_released() {
    let document = Server::start(&[]).client().get("/openapi.json").await.ok();
    insta::assert_json_snapshot!("openapi", document);
}

#[tokio::test]
async fn a_client_plays_a_whole_game() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let bo = server.player("Bo").await;
    let created = ada
        .post("/rooms", json!({"game": "hangman", "options": {"list": ada.list("otter - it swims").await}}))
        .await;
    let code = text(&created.json["code"]);
    assert_eq!(
        (created.status, &created.json["seats"][0]["name"], &created.json["view"]["clue"]),
        (201, &json!("Ada"), &json!("it swims"))
    );
    assert_eq!(ada.command(&code, guess("z")).await.ok()["view"]["last"]["code"], "miss");
    assert_eq!(ada.command(&code, guess("Z")).await.problem(), (409, "already_guessed"));
    assert_eq!(ada.command(&code, guess("t")).await.ok()["view"]["pattern"], json!([null, "t", "t", null, null]));
    assert_eq!(bo.get(&format!("/rooms/{code}")).await.problem(), (404, "unknown_room"));
    let over = ada.command(&code, guess("otter")).await.ok();
    assert_eq!([&over["phase"], &over["view"]["word"]], ["results", "otter"]);
    let results = bo.get(&format!("/results/{}", text(&over["results"]["id"]))).await.ok();
    assert_eq!(results["placings"][0]["score"], 10 + 28);
    assert_eq!(
        ada.get("/players/me").await.ok()["games"],
        json!([{"game": "hangman", "played": 1, "won": 1, "best_score": 38}])
    );
    ada.send(Method::DELETE, "/api/v1/players/me", "").await.ok();
    assert_eq!(ada.get("/players/me").await.problem(), (401, "unauthorized"));
}

#[tokio::test]
async fn bad_input_gets_a_problem_that_names_its_cause() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let commands = format!("/rooms/{}/commands", ada.open("word-chain", "solo", json!({})).await);
    let huge = json!({"name": "x".repeat(70_000)}).to_string();
    for (route, body, problem, cause) in [
        ("/players", "{\"name\": ", (400, "bad_json"), "EOF"),
        ("/players", "[\"Ada\"]", (400, "bad_json"), "object"),
        ("/players", r#"{"name": "f u c k"}"#, (400, "rude_name"), "another name"),
        ("/players", &huge, (413, "too_large"), "64 KB"),
        ("/rooms", r#"{"game": "chess"}"#, (400, "bad_json"), "hangman"),
        ("/rooms", r#"{"game": "hangman", "option": {}}"#, (400, "bad_json"), "`option`"),
        ("/rooms", r#"{"game": "hangman", "options": {"livez": 1}}"#, (400, "unknown_option"), "livez"),
        ("/rooms", r#"{"game": "hangman", "options": {"lives": 1.5}}"#, (400, "bad_json"), "options.lives"),
        ("/rooms", r#"{"game": "word-chain", "options": {"size": 16}}"#, (400, "bad_option"), "5 to 15"),
        (
            "/rooms",
            r#"{"game": "word-chain", "options": {"category": "x\u0000"}}"#,
            (400, "unknown_category"),
            "category",
        ),
        ("/lists", r#"{"name": "x", "text": " "}"#, (400, "bad_list"), "no words"),
        ("/lists", r#"{"name": "x", "text": "a", "language": "English"}"#, (400, "bad_language"), "tag"),
        (&commands, r#"{"type": "dance"}"#, (400, "bad_json"), "dance"),
        (&commands, r#"{"type": "play", "action": {"type": "trace"}}"#, (400, "bad_action"), "cells"),
        (
            &commands,
            r#"{"type": "play", "action": {"type": "trace", "cells": [[0, 0], [2, 2]]}}"#,
            (409, "illegal_path"),
            "touch",
        ),
        (&commands, r#"{"type": "play", "action": {"type": "hint"}, "move": 2}"#, (409, "move_too_high"), "number 1"),
        ("/nowhere", "{}", (404, "not_found"), "nothing"),
        ("/games", "{}", (405, "method_not_allowed"), "method"),
    ] {
        let answer = ada.send(Method::POST, &format!("/api/v1{route}"), body).await;
        assert_eq!(answer.problem(), problem, "{answer:?}");
        answer.assert_says(cause);
    }
    for route in ["/scores", "/scores?game=word-chain&page=x", "/rooms/%ff", "/rooms/1?after=x"] {
        assert_eq!(ada.get(route).await.problem(), (400, "bad_request"), "{route}");
    }
    assert_eq!(server.client().get("/rooms/1/live").await.problem(), (401, "unauthorized"));
    assert_eq!(ada.get("/rooms/1/live").await.problem(), (426, "not_a_websocket"));
    assert_eq!(server.client().post("/rooms", json!({"game": "hangman"})).await.problem(), (401, "unauthorized"));
}

#[tokio::test]
async fn the_server_scores_and_only_the_owner_edits() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let bo = server.player("Bo").await;
    let room = ada.open("word-chain", "solo", json!({"size": 5, "category": "food"})).await;
    let claim = json!({"room": room, "name": "Zoë", "score": 999_999});
    let score = ada.post("/scores", claim.clone()).await.ok();
    assert_eq!((&score["score"], ada.post("/scores", claim).await.problem()), (&json!(0), (409, "already_submitted")));
    let row = format!("/api/v1/scores/{}", score["id"]);
    assert_eq!(bo.send(Method::PATCH, &row, json!({"name": "Bo"})).await.problem(), (403, "not_yours"));
    ada.send(Method::PATCH, &row, json!({"name": "李明"})).await.ok();
    let board = bo.get("/scores?game=word-chain&size=5&category=food&period=day").await.ok();
    assert_eq!([&board["scores"][0]["name"], &board["scores"][0]["mine"]], [&json!("李明"), &json!(false)]);
    assert_eq!(ada.send(Method::DELETE, &row, "").await.status, 204);
}

#[tokio::test]
async fn a_list_is_read_by_its_id_and_changed_by_its_key() {
    let server = Server::start(&[]);
    let list = server
        .player("Ada")
        .await
        .post("/lists", json!({"name": "Sea", "text": "año\tyear\nAño\tyear", "language": "es"}))
        .await
        .ok();
    let route = format!("/api/v1/lists/{}", text(&list["id"]));
    let anyone = server.client();
    assert_eq!((&list["warnings"][0]["line"], &anyone.fetch(&route).await.ok()["edit_key"]), (&json!(2), &json!(null)));
    let change = json!({"name": "Sky", "text": "sun"});
    assert_eq!(anyone.send(Method::PUT, &route, &change).await.problem(), (403, "wrong_key"));
    let private = format!("{route}?key={}", text(&list["edit_key"]));
    assert_eq!(
        entries(&anyone.send(Method::PUT, &private, &change).await.ok()),
        json!([{"word": "sun", "clue": null}])
    );
    anyone.send(Method::DELETE, &private, "").await.ok();
    assert_eq!(anyone.fetch(&route).await.problem(), (404, "unknown_list"));
}

#[tokio::test]
async fn other_origins_may_use_a_token_but_never_the_cookie() {
    let server = Server::start(&[]);
    let elsewhere = server.client().with("origin", "https://student.example");
    let preflight = elsewhere
        .with("access-control-request-method", "POST")
        .send(Method::OPTIONS, "/api/v1/rooms", "")
        .await;
    assert_eq!(
        [preflight.header("access-control-allow-origin"), preflight.header("access-control-allow-credentials")],
        ["*", ""]
    );
    elsewhere.sign_up("Ada").await.open("hangman", "solo", json!({})).await;

    let mut browser = server.client();
    browser.visit("/hangman", None).await;
    browser.open("hangman", "solo", json!({})).await;
    let forged = browser
        .with("origin", "https://evil.example")
        .post("/rooms", json!({"game": "hangman"}))
        .await;
    assert_eq!(forged.problem(), (403, "cross_site"));
}

#[tokio::test]
async fn the_log_and_the_metrics_count_requests_and_hold_no_secret() {
    let server = Server::start(&["--log-format", "json", "--log", "debug"]);
    let mut ada = server.player("Ada").await;
    let list = ada.list("quokka").await;
    let code = ada.open("hangman", "solo", json!({"list": list})).await;
    ada.command(&code, guess("quokka")).await.ok();
    ada.visit("/anagrams?command=login", Some("name=Ada&email=ada@example.org")).await;
    ada.fetch(&format!("/lists/{list}")).await;
    let log = server.log();
    let metrics = ada.fetch("/metrics").await;
    let routes: Vec<_> = log
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["route"].take())
        .collect();
    assert!(routes.contains(&json!("/api/v1/rooms/{code}/commands")), "{log}");
    for secret in [ada.token.as_ref().unwrap(), &list, &code, "quokka", "example.org"] {
        assert!(!log.contains(secret), "{secret} in {log}");
    }
    metrics.assert_says("parlour_http_requests_total{status=\"2xx\"} 6");
    metrics.assert_says("parlour_http_request_duration_seconds_bucket{le=\"+Inf\"} 7");
}

#[tokio::test]
async fn homework_is_finished_once_every_usable_word_has_been_solved() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let pupil = server.player("Pupil").await;
    let list = teacher.list("otter\nI").await;
    let id = text(&teacher.post("/homework", json!({"list": list, "game": "anagrams"})).await.ok()["id"]);
    let code = text(&pupil.post(&format!("/homework/{id}/room"), json!({"name": "Bo"})).await.ok()["code"]);
    let progress = async || pupil.get(&format!("/homework/{id}/progress")).await.ok();

    assert_eq!(progress().await, json!({"done": 0, "right": 0, "recalled": 0, "of": 1, "finished": false}));
    pupil.command(&code, guess("otter")).await.ok();
    assert_eq!(progress().await, json!({"done": 1, "right": 1, "recalled": 0, "of": 1, "finished": true}));
    pupil.fetch(&format!("/homework/{id}")).await.assert_says("All done!");
}

#[tokio::test]
async fn a_class_is_run_over_the_api() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ada", "ada"]})).await.ok();
    let path = format!("/classes/{}", text(&class["code"]));
    let ada = &class["pupils"][0];
    assert_eq!(class["pupils"][1]["name"], "ada 2");
    assert!(!server.client().get(&path).await.text.contains("pin"));

    let mut pupil = server.client();
    let signed_in = pupil
        .post(&format!("{path}/sign-in"), json!({"pupil": ada["id"], "pin": ada["pin"]}))
        .await
        .ok();
    pupil.token = Some(text(&signed_in["token"]));
    let homework = json!({"list": teacher.list("otter - it swims").await, "game": "hangman", "class": class["code"], "due": "2020-01-01"});
    let homework = text(&teacher.post("/homework", homework).await.ok()["id"]);
    let room = pupil.post(&format!("/homework/{homework}/room"), json!({})).await.ok();
    pupil.command(&text(&room["code"]), guess("otter")).await.ok();

    let mark = &teacher.get(&format!("{path}/markbook")).await.ok()["pupils"][0]["homework"][0];
    assert_eq!(json!([mark["done"], mark["of"], mark["recalled"], mark["late"]]), json!([1, 1, 1, true]));
    let word = &pupil.get(&format!("{path}/pupils/{}/words", ada["id"])).await.ok()["words"][0];
    assert_eq!([&word["word"], &word["state"], &word["last"]], ["otter", "learning", "recalled"]);
    assert_eq!(pupil.post(&format!("{path}/practice"), json!({})).await.status, 409);
    assert_eq!(pupil.get(&format!("{path}/markbook")).await.status, 403);

    let mut statuses = Vec::new();
    for _ in 0..9 {
        statuses.push(pupil.post(&format!("{path}/sign-in"), json!({"pupil": "Ada", "pin": "0"})).await.status);
    }
    assert_eq!([statuses[0], statuses[8]], [403, 429]);
}

#[tokio::test]
async fn a_change_that_is_refused_changes_nothing_and_one_that_is_silent_keeps_the_rest() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ada"]})).await.ok();
    let route = format!("/classes/{}", text(&class["code"]));
    for changes in [json!({"new_link": true, "owner": 999}), json!({"timezone": "Asia/Tokyo", "name": ""})] {
        assert!(teacher.send(Method::PATCH, &format!("/api/v1{route}"), changes).await.status >= 400);
    }
    let now = teacher.get(&route).await.ok();
    assert_eq!([&now["link"], &now["timezone"]], [&class["link"], &class["timezone"]]);

    let list = json!({"name": "Time", "text": "el año", "language": "es", "articles": "optional"});
    let route = format!("/api/v1/lists/{}", text(&teacher.post("/lists", list).await.ok()["id"]));
    let list = teacher
        .send(Method::PUT, &route, json!({"name": "Time", "text": "el año\nel mes"}))
        .await
        .ok();
    assert_eq!([&list["language"], &list["articles"]], ["es", "optional"]);
}
