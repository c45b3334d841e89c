//! The server's own time limits, on a clock that jumps ahead whenever everything is waiting.

use std::net::SocketAddr;

use parlour_engine::{Actor, NewRoom};
use parlour_games::{GameId, Mode};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Duration, Instant, pause, timeout};

use super::app;
use crate::http::App;
use crate::server;

fn serve(app: App) -> SocketAddr {
    let listener = server::listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(server::serve(vec![listener], app, Duration::from_secs(100), std::future::pending()));
    address
}

async fn send(address: SocketAddr, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

/// Says nothing more. Gives what the server sends before it hangs up, and how many seconds that takes.
async fn fall_silent(mut stream: TcpStream) -> (String, u64) {
    pause();
    let started = Instant::now();
    let mut answer = Vec::new();
    // In short steps, so that the clock cannot jump far while bytes are on their way.
    while timeout(Duration::from_millis(10), stream.read_to_end(&mut answer)).await.is_err() {
        assert!(started.elapsed().as_secs() < 600, "the server never hung up");
    }
    (String::from_utf8_lossy(&answer).into_owned(), started.elapsed().as_secs())
}

#[tokio::test]
async fn headers_that_never_end_are_dropped() {
    let stream = send(serve(app().await), "GET / HTTP/1.1\r\nhost: x").await;
    let (answer, seconds) = fall_silent(stream).await;
    assert!(!answer.contains("200") && (15..60).contains(&seconds), "after {seconds} s: {answer}");
}

#[tokio::test]
async fn an_idle_connection_is_kept_for_as_long_as_the_operator_says() {
    let mut stream = send(serve(app().await), "GET /robots.txt HTTP/1.1\r\nhost: x\r\n\r\n").await;
    stream.read_exact(&mut [0; 12]).await.unwrap();
    let (_, seconds) = fall_silent(stream).await;
    assert!((95..110).contains(&seconds), "after {seconds} s");
}

#[tokio::test]
async fn a_body_that_never_ends_is_answered_with_408() {
    let request = "POST /api/v1/players HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\n{";
    let (answer, seconds) = fall_silent(send(serve(app().await), request).await).await;
    assert!(answer.starts_with("HTTP/1.1 408") && seconds >= 30, "after {seconds} s: {answer}");
}

#[tokio::test]
async fn a_socket_that_never_answers_a_ping_is_dropped() {
    let app = app().await;
    let (ada, token) = app.engine.players.create_player(&Actor::default(), Some("Ada")).await.unwrap();
    let room = app
        .engine
        .rooms
        .open_room(&Actor::new(ada.id), NewRoom::new(GameId::Hangman, Mode::Party))
        .await
        .unwrap();
    let request = format!(
        "GET /api/v1/rooms/{}/live?token={token} HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
        sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        room.code
    );
    let mut stream = send(serve(app), &request).await;
    let mut status_line = [0; 12];
    stream.read_exact(&mut status_line).await.unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 101");

    let (_, seconds) = fall_silent(stream).await;
    assert!(seconds >= 40, "it was dropped after {seconds} s, before it had missed two pings");
}
