use parlour_games::GameId::Hangman;
use parlour_games::Mode::Party;
use parlour_games::{PlayerId, RoomCode};
use serde_json::json;

use super::{Parlour, guess, view};
use crate::Actor;
use crate::store::sql;

on_both!(
    moves_are_stored_as_edits_that_any_node_reads,
    a_forgotten_name_is_in_neither_table,
    a_base_goes_with_its_room,
);

impl Parlour {
    /// Forty players in a race on "jazz". The first is the host.
    async fn race(&self) -> (RoomCode, Vec<PlayerId>) {
        let mut players = vec![self.player("Host").await];
        let list = self.list(players[0], &["jazz"]).await;
        let options = json!({"list": list, "boards": "same_word", "turns": "at_once", "lives": null});
        let room = self.open(players[0], Hangman, Party, options).await;
        self.send(players[0], &room, json!({"type": "settings", "max_players": 40}))
            .await
            .unwrap();
        for number in 1..40 {
            players.push(self.player(&format!("Zoë {number}x")).await);
            self.order(players[number], &room, "join").await;
        }
        self.order(players[0], &room, "start").await;
        (room, players)
    }

    async fn length_of(&self, column: &str, table: &str) -> i64 {
        self.engine
            .store
            .count(sql!(format!("SELECT CAST(length({column}) AS BIGINT) FROM {table}")))
            .await
            .unwrap()
    }
}

async fn moves_are_stored_as_edits_that_any_node_reads(parlour: Parlour) {
    let (room, players) = parlour.race().await;
    let nodes = [parlour.engine.clone(), parlour.node().await];
    let mut row_lengths = Vec::new();
    for letter in ["b", "j", "c"] {
        for (number, &player) in players.iter().enumerate() {
            nodes[number / 3 % 2]
                .rooms
                .submit(&Actor::new(player), &room, guess(letter))
                .await
                .unwrap();
            row_lengths.push(parlour.length_of("snapshot", "rooms").await);
        }
    }
    let folds = row_lengths.iter().filter(|&&length| length == 0).count();
    assert!((1..15).contains(&folds), "{row_lengths:?}");
    assert!(row_lengths.iter().max().unwrap() * 3 < parlour.length_of("base", "room_bases").await);

    let restarted = parlour.node().await;
    for player in players {
        let snapshot = restarted.rooms.snapshot(&Actor::new(player), &room).await.unwrap();
        assert_eq!((snapshot.you.moves, &view(&snapshot)["wrong"]), (3, &json!(["b", "c"])));
    }
}

async fn a_forgotten_name_is_in_neither_table(parlour: Parlour) {
    let (room, players) = parlour.race().await;
    parlour.guess(players[7], &room, "b").await.unwrap();
    let traces = "rooms, room_bases WHERE snapshot || base LIKE '%Zoë 7x%'";
    assert_eq!(parlour.count(traces).await, 1);
    parlour.engine.delete_player(players[7]).await.unwrap();
    assert_eq!((parlour.count(traces).await, parlour.count("room_bases").await), (0, 1));
}

async fn a_base_goes_with_its_room(parlour: Parlour) {
    parlour.race().await;
    assert_eq!(parlour.count("room_bases").await, 1);
    parlour.serve_for(400 * 24 * 60 * 60).await;
    parlour.engine.expire().await.unwrap();
    assert_eq!([parlour.count("rooms").await, parlour.count("room_bases").await], [0, 0]);
}
