use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::{Client, Server, eventually};

/// Asks until it is told to slow down, and gives what it was told.
async fn flood(client: &Client, route: &str) -> Option<String> {
    for _ in 0..1500 {
        let answer = client.get(route).await;
        if answer.status == 429 {
            assert_eq!((answer.problem().1, answer.header("retry-after")), ("rate_limited", "1"));
            return Some(answer.text);
        }
    }
    None
}

#[tokio::test]
async fn a_class_joins_from_one_address_and_only_the_flooder_is_slowed() {
    let server = Server::start(&["--rate-limit", "2"]);
    let code = server.player("Teacher").await.open("hangman", "class", json!({})).await;
    assert!(flood(&server.player("Flooder").await, "/games").await.unwrap().contains("too fast"));
    let join = async |number| {
        server.player(&format!("Pupil {number}")).await.order(&code, "join").await["seat_count"].as_u64()
    };
    assert_eq!(join_all((0..35).map(join)).await.into_iter().max(), Some(Some(35)));
}

#[tokio::test]
async fn a_school_of_600_gets_through_one_address() {
    let server = Server::start(&[]);
    let client = server.client();
    for _ in 0..30 {
        let pupil = async |_| {
            assert_eq!(client.clone().sign_up("Pupil").await.get("/rooms/1234567").await.status, 404);
            client.fetch("/monty-hall/server.php?cmd=newGame").await.ok();
        };
        join_all((0..20).map(pupil)).await;
    }
}

#[tokio::test]
async fn guessing_codes_is_stopped_without_holding_up_those_inside() {
    let server = Server::start(&["--rate-limit", "1000"]);
    let ada = server.player("Ada").await;
    let guesser = server.player("Guesser").await;
    let theirs = ada.open("hangman", "party", json!({})).await;
    let own = guesser.open("hangman", "party", json!({})).await;
    // The budget refills slowly, so a right guess just after it was spent is refused like a wrong one.
    let is_refused = async || {
        flood(&guesser, "/rooms/0000000").await.is_some()
            && guesser.get(&format!("/rooms/{theirs}")).await.status == 429
    };
    eventually("a right guess is refused", is_refused).await;
    // Whatever the route, and even if the request would be refused for another reason.
    let score = json!({"room": theirs, "name": "Guesser"});
    let is_refused_everywhere = async || {
        flood(&guesser, "/rooms/0000000").await;
        let answers = [
            guesser.get(&format!("/rooms/{theirs}/seats")).await,
            guesser.get(&format!("/rooms/{theirs}/report")).await,
            guesser.command(&theirs, json!({"type": "start"})).await,
            guesser.post("/scores", score.clone()).await,
            guesser.send(Method::POST, &format!("/rooms/{theirs}/play"), "command=dance").await,
            guesser.send(Method::POST, "/console", format!("line={theirs}")).await,
        ];
        answers.iter().all(|answer| answer.status == 429)
    };
    eventually("every route refuses a right guess", is_refused_everywhere).await;
    guesser.room(&own).await;
    server.player("Bo").await.order(&theirs, "join").await;
}

#[tokio::test]
async fn a_player_holds_only_so_many_sockets_and_off_lifts_the_limits() {
    for (args, is_limited) in [(["--rate-limit", "1000"], true), (["--rate-limit", "off"], false)] {
        let server = Server::start(&args);
        let ada = server.player("Ada").await;
        let code = ada.open("hangman", "party", json!({})).await;
        let _held = join_all((0..32).map(|_| ada.socket(&code))).await;
        assert_eq!(ada.try_socket(&format!("/api/v1/rooms/{code}/live")).await.err(), is_limited.then_some(429));
        assert_eq!(flood(&ada, "/rooms/0000000").await.is_some(), is_limited);
    }
}
