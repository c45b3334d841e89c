use serde_json::json;

use crate::support::{Server, guess};

#[tokio::test]
async fn a_socket_gets_the_room_at_once_then_changes_and_refusals() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let bo = server.player("Bo").await;
    let code = ada
        .open("hangman", "party", json!({"list": ada.list("quokka").await, "boards": "same_word"}))
        .await;
    assert!(code.len() == 7 && code.bytes().all(|byte| byte.is_ascii_digit()), "a code cannot spell anything");
    let mut socket = bo.socket(&code).await;
    assert_eq!(socket.next().await.unwrap()["you"]["seat"], json!(null));
    socket.send(json!({"type": "join"})).await;
    socket.until(|room| room["you"]["seat"] == 1).await;
    ada.order(&code, "start").await;
    let playing = socket.until(|room| room["phase"] == "playing").await;
    assert!(!playing.to_string().contains("quokka") && playing["options"]["list"].is_null());
    for (command, status, problem) in [
        (guess("a").to_string(), 409, "not_your_turn"),
        (r#"{"type": "end"}"#.into(), 403, "not_host"),
        ("{".into(), 400, "bad_json"),
    ] {
        socket.send(command).await;
        let answer = socket.next().await.unwrap();
        assert_eq!((&answer["status"], &answer["code"]), (&json!(status), &json!(problem)));
    }
    assert_eq!(bo.room(&code).await["version"], playing["version"]);
    socket.send("x".repeat(20_000)).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(bo.socket(&code).await.next().await.unwrap()["you"]["seat"], 1, "a dropped socket is not a leave");
}

#[tokio::test]
async fn a_long_poll_waits_for_a_newer_version() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let bo = server.player("Bo").await;
    let code = ada.open("hangman", "party", json!({})).await;
    let route = format!("/rooms/{code}?after=1");
    let join = async {
        crate::support::eventually("the poll is waiting", async || {
            bo.fetch("/metrics").await.text.contains("live_connections 1")
        })
        .await;
        bo.order(&code, "join").await
    };
    assert_eq!(tokio::join!(ada.get(&route), join).0.ok()["seat_count"], 2);
}

#[tokio::test]
async fn a_socket_from_another_site_needs_its_own_token() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let path = format!("/api/v1/rooms/{}/live", ada.open("hangman", "party", json!({})).await);
    let mut browser = server.client().with("origin", "https://evil.example");
    browser.cookies.insert("parlour".into(), ada.token.clone().unwrap());
    for (query, refusal) in
        [(String::new(), Some(403)), ("?token=".into(), Some(401)), (format!("?token={}", ada.token.unwrap()), None)]
    {
        assert_eq!(browser.try_socket(&format!("{path}{query}")).await.err(), refusal);
    }
}
