//! `round`, `Idempotency-Key` and a list's `revision`, as a client and a plain form use them.

use reqwest::Method;
use scraper::{Html, Selector};
use serde_json::json;

use crate::support::{Answer, Client, Server, guess, text};

/// Where the first form on the page that matches `selector` posts to.
fn action(page: &Answer, selector: &str) -> String {
    let page = Html::parse_document(&page.text);
    let form = page.select(&Selector::parse(selector).unwrap()).next().expect(selector);
    form.attr("action").unwrap().to_owned()
}

#[tokio::test]
async fn a_command_or_a_score_for_an_earlier_round_is_refused() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let code = ada.open("word-chain", "solo", json!({})).await;
    let before = ada.order(&code, "restart").await;
    let hint = json!({"type": "play", "round": 1, "action": {"type": "hint"}});
    for answer in [
        ada.command(&code, hint).await,
        ada.command(&code, json!({"type": "end", "round": 1})).await,
        ada.post("/scores", json!({"room": code, "name": "Ada", "round": 1})).await,
    ] {
        assert_eq!(answer.problem(), (409, "stale_round"));
    }
    let after = ada.command(&code, json!({"type": "restart", "round": 1})).await.ok();
    assert_eq!(after["version"], before["version"]);

    let mut socket = ada.socket(&code).await;
    socket.send(json!({"type": "end", "round": 1})).await;
    socket.until(|message| message.to_string().contains("stale_round")).await;
    assert_eq!(ada.command(&code, json!({"type": "end", "round": 2})).await.ok()["phase"], "results");
}

#[tokio::test]
async fn a_keyed_request_is_done_once_even_across_a_restart() {
    let mut server = Server::start(&[]);
    let ada = server.player("Ada").await.with("idempotency-key", "one");
    let list = json!({"name": "Ours", "text": "otter"});
    let (first, second) = tokio::join!(ada.post("/lists", list.clone()), ada.post("/lists", list.clone()));
    server.restart();
    let ada = ada.at(&server);
    for repeat in [second, ada.post("/lists", list.clone()).await] {
        assert_eq!(
            (repeat.status, &repeat.json, repeat.header("location")),
            (201, &first.json, first.header("location"))
        );
    }
    assert_eq!(ada.fetch("/teach").await.text.matches(">Ours<").count(), 1);

    assert_eq!(ada.post("/lists", json!({"name": "Other", "text": "heron"})).await.problem(), (409, "key_reused"));
    let bo = server.player("Bo").await;
    assert_ne!(bo.with("idempotency-key", "one").post("/lists", list.clone()).await.ok()["id"], first.json["id"]);
    assert_eq!(bo.with("idempotency-key", &"k".repeat(256)).post("/lists", list).await.problem(), (400, "bad_key"));
}

#[tokio::test]
async fn a_keyed_move_is_made_once_and_strangers_never_share_an_answer() {
    let server = Server::start(&[]);
    let stranger = server.client().with("idempotency-key", "one");
    let ada = stranger.clone().sign_up("Ada").await;
    assert_ne!(ada.token, stranger.sign_up("Ada").await.token);

    let bo = server.player("Bo").await;
    let code = bo.open("hangman", "solo", json!({})).await;
    for _ in 0..2 {
        bo.with("idempotency-key", "cheat").command(&code, guess("cheat")).await.ok();
    }
    assert_eq!(bo.room(&code).await["view"]["lives_left"], 7);
}

#[tokio::test]
async fn a_form_that_creates_something_can_be_sent_twice() {
    let server = Server::start(&[]);
    let mut browser = server.client();
    let preview = browser.visit("/lists", Some("text=otter%0Aheron")).await;
    let post_twice = async |browser: &mut Client, path: String, form: &str| {
        let first = browser.send(Method::POST, &path, form).await;
        let second = browser.send(Method::POST, &path, form).await;
        assert_eq!((first.status, first.header("location")), (303, second.header("location")), "{path}");
        browser.visit(first.header("location"), None).await
    };
    let list = post_twice(&mut browser, action(&preview, "main form"), "command=save&name=Ours&word.0=otter").await;
    let (page, link) = (Html::parse_document(&list.text), Selector::parse(".things-to-do a").unwrap());
    let forms = ["game=hangman&who=guests", "game=hangman"];
    for (link, form) in page.select(&link).zip(forms) {
        let page = browser.visit(link.attr("href").unwrap(), None).await;
        post_twice(&mut browser, action(&page, "form[method=post]"), form).await;
    }
}

#[tokio::test]
async fn a_score_whose_answer_was_lost_is_submitted_once() {
    let server = Server::start(&[]);
    let mut browser = server.client();
    let submit = action(&browser.visit("/word-chain", None).await, "#score form");
    for _ in 0..2 {
        browser.visit(&submit, Some("name=Ada")).await.assert_says("Ada is on the scoreboard");
    }
    let page = browser.visit(&submit, Some("name=Bo")).await;
    page.assert_says("Ada is on the scoreboard");
    assert!(page.text.contains("Play again") && !page.text.contains("Submit score"), "no new board has been dealt");
    let board = browser.get("/scores?game=word-chain").await.ok();
    assert_eq!(board["scores"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_list_saved_from_two_devices_loses_nothing() {
    let server = Server::start(&[]);
    let mut ada = server.player("Ada").await;
    let list = ada.post("/lists", json!({"name": "Ours", "text": "otter"})).await.ok();
    let [id, key, revision] = ["id", "edit_key", "revision"].map(|field| text(&list[field]));
    let path = format!("/api/v1/lists/{id}");
    let change = |words: &str| json!({"name": "Ours", "text": words, "revision": revision});
    ada.send(Method::PUT, &path, change("otter\nheron")).await.ok();
    assert_eq!(ada.send(Method::PUT, &path, change("otter\nwhale")).await.problem(), (409, "list_changed"));

    let form = format!("command=save&name=Ours&word.0=otter&word.1=whale&revision={revision}");
    let conflict = ada.visit(&format!("/lists/{id}/edit/{key}"), Some(&form)).await;
    for part in ["Not saved yet", "value=\"whale\"", "value=\"heron\""] {
        conflict.assert_says(part);
    }
    assert_eq!(ada.fetch(&path).await.ok()["entries"][1]["word"], "heron");
}

#[tokio::test]
async fn a_stored_answer_holds_no_key_or_token() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let make_key = async || ada.with("idempotency-key", "1").post("/players/me/keys", json!({})).await.ok();
    let key = make_key().await;
    let token = text(&ada.with("idempotency-key", "2").post("/players/sign-in", key.clone()).await.ok()["token"]);
    assert_eq!(make_key().await, key);

    let files = ["parlour.db", "parlour.db-wal"]
        .map(|name| std::fs::read(server.path(name)).unwrap())
        .concat();
    let files = String::from_utf8_lossy(&files);
    assert!(!files.contains(&text(&key["key"])) && !files.contains(&token));
}

#[tokio::test]
async fn a_key_covers_all_of_a_large_body_and_every_method() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let list = |last: &str| json!({"name": "Long", "text": format!("otter{}{last}", "\n".repeat(70_000))});
    let keyed = ada.with("idempotency-key", "list");
    let first = keyed.post("/lists", list("heron")).await.ok();
    assert_eq!(keyed.post("/lists", list("heron")).await.ok(), first);
    assert_eq!(keyed.post("/lists", list("stoat")).await.problem(), (409, "key_reused"));

    let class = ada.post("/classes", json!({"name": "7B"})).await.ok();
    let (keyed, path) = (ada.with("idempotency-key", "cover"), format!("/api/v1/classes/{}", text(&class["code"])));
    let replace = async || {
        keyed.send(reqwest::Method::PATCH, &path, json!({"new_cover_key": true})).await.ok()["cover_key"].take()
    };
    let key = replace().await;
    assert!(key != class["cover_key"] && key == replace().await);
}
