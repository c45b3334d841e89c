//! The rules' own tests cover a game's part of the screen. This covers the pages around it.

use parlour_games::{GameId, Occasion};
use serde_json::json;

use crate::support::{Server, guess, text};

#[tokio::test]
async fn no_page_of_a_room_shows_a_hidden_word_or_a_key() {
    let server = Server::start(&["--rate-limit", "off"]);
    let teacher = server.player("Teacher").await;
    let pupil = server.player("Pupil").await;
    let stranger = server.player("Stranger").await;
    let list = teacher.list("quokka - it smiles").await;
    for game in GameId::solo().map(GameId::about).filter(|game| game.option("list").is_some()) {
        // Homework's options hide the word in every game.
        let mut options = json!(game.options_for([Occasion::Homework]));
        options["list"] = json!(list);
        let code = teacher.open(game.id, "class", options).await;
        pupil.order(&code, "join").await;
        let started = teacher.order(&code, "start").await;
        let host_key = started["you"]["host_key"].as_str().unwrap();

        let own_screens = ["/rooms/*", "/rooms/*/poll", "/console?at=*", "/api/v1/rooms/*", "/api/v1/rooms/*/seats"];
        let projector = ["/rooms/*/screen", "/rooms/*/screen/poll"];
        for (viewer, is_host) in [(&teacher, true), (&pupil, false), (&stranger, false)] {
            for path in own_screens.iter().chain(&projector) {
                let page = viewer.fetch(&path.replace('*', &code)).await;
                assert_eq!(page.status, 200, "{path}");
                assert!(!page.text.to_lowercase().contains("quokka"), "{path} in {}", game.id);
                let shows_a_key = page.text.contains(host_key) || page.text.contains(&list);
                assert!(!shows_a_key || (is_host && !projector.contains(path)), "{path} in {}", game.id);
            }
        }
        // Recall shows a word only to somebody who has tried it.
        pupil.command(&code, json!({"type": "play", "action": {"type": "pass"}})).await;
        teacher.order(&code, "end").await;
        assert!(pupil.fetch(&format!("/rooms/{code}")).await.text.to_lowercase().contains("quokka"));
    }
}

#[tokio::test]
async fn only_a_giver_is_sent_the_word_of_one_clue_and_only_its_holder_an_answer_of_relay() {
    let server = Server::start(&["--rate-limit", "off"]);
    let teacher = server.player("Teacher").await;
    let pupils = [server.player("Ada").await, server.player("Ben").await];
    let list = teacher.list("quokka - it smiles\nzyzzyva - a weevil\njerboa - it hops").await;
    for game in ["one-clue", "relay"] {
        let code = teacher.open(game, "class", json!({"list": list})).await;
        for pupil in &pupils {
            pupil.order(&code, "join").await;
        }
        teacher.order(&code, "start").await;
        for path in ["/rooms/*", "/rooms/*/poll", "/console?at=*", "/api/v1/rooms/*", "/rooms/*/screen"] {
            let mut counts = Vec::new();
            for viewer in [&teacher, &pupils[0], &pupils[1]] {
                let page = viewer.fetch(&path.replace('*', &code)).await.text;
                counts.push(["quokka", "zyzzyva", "jerboa"].iter().filter(|word| page.contains(*word)).count());
            }
            counts[1..].sort_unstable();
            let expected = match game {
                _ if path.ends_with("screen") => [0, 0, 0],
                "one-clue" => [0, 0, 1],
                _ => [0, 1, 2],
            };
            assert_eq!(counts, expected, "{path} in {game}");
        }
    }
}

#[tokio::test]
async fn a_projector_shows_nothing_that_its_browsers_player_has_earned() {
    let server = Server::start(&[]);
    let host = server.player("Ada").await;
    let options = json!({"list": host.list("quokka - it smiles").await, "boards": "same_word", "turns": "at_once"});
    let code = host.open("hangman", "party", options).await;
    server.player("Bo").await.order(&code, "join").await;
    host.order(&code, "start").await;
    host.command(&code, guess("quokka")).await.ok();
    for (path, shows_word) in [("", true), ("/screen", false), ("/screen/poll", false)] {
        let page = host.fetch(&format!("/rooms/{code}{path}")).await.text;
        assert_eq!(page.contains("quokka"), shows_word, "{path}");
    }
}

#[tokio::test]
async fn a_pause_covers_the_board_on_every_page() {
    let server = Server::start(&[]);
    let host = server.player("Ada").await;
    let code = host.open("word-chain", "party", json!({"list": host.list("quokka").await})).await;
    for (command, shows_board) in [("start", true), ("pause", false), ("resume", true)] {
        host.order(&code, command).await;
        for path in ["/rooms/*", "/rooms/*/screen", "/console?at=*"] {
            let page = host.fetch(&path.replace('*', &code)).await.text;
            assert_eq!(page.to_lowercase().contains("quokka"), shows_board, "{path} after {command}");
        }
    }
}

#[tokio::test]
async fn a_test_in_hand_closes_the_list_and_a_homework_that_was_begun() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let list = teacher.list("quokka - it smiles\njerboa - it hops").await;
    let class = teacher.post("/classes", json!({"name": "7A", "pupils": ["Ada"]})).await.ok();
    let sign_in = format!("/classes/{}/sign-in", text(&class["code"]));
    let token = server
        .client()
        .post(&sign_in, json!({"pupil": "Ada", "pin": class["pupils"][0]["pin"]}))
        .await
        .ok()["token"]
        .take();
    let ada = server.client().with("authorization", &format!("Bearer {}", text(&token)));
    let mut rooms = Vec::new();
    for is_test in [false, true] {
        let work = json!({"list": list, "game": "recall", "class": class["code"], "options": {"test": is_test}});
        let id = text(&teacher.post("/homework", work).await.ok()["id"]);
        rooms
            .push(format!("/rooms/{}", text(&ada.post(&format!("/homework/{id}/room"), json!({})).await.ok()["code"])));
    }
    let play = async |room: &str, kind: &str| {
        ada.post(&format!("{room}/commands"), json!({"type": "play", "action": {"type": kind}}))
            .await
    };
    let peeks = async || {
        [
            ada.get(&format!("/lists/{list}")).await.status,
            ada.get(&rooms[0]).await.status,
            play(&rooms[0], "pass").await.status,
            ada.post(&format!("{}/text", rooms[0]), json!({"line": "/help"})).await.status,
            ada.fetch(&format!("/lists/{list}/play")).await.status,
            ada.fetch(&format!("/lists/{list}/worksheet/anagrams?sheet=1")).await.status,
        ]
    };
    assert_eq!(peeks().await, [409; 6]);
    play(&rooms[1], "quit").await.ok();
    assert_eq!(peeks().await, [200; 6]);
}
