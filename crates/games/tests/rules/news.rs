//! What a room says about its people, and what it does about those who are absent.

use parlour_games::GameId::Hangman;
use parlour_games::{Command, PlayerId};
use serde_json::{Value, json};

use crate::table::Table;

fn party(options: Value) -> Table {
    Table::party(Hangman, 3, options, "planet")
}

#[test]
fn a_skip_a_rename_a_lock_and_a_new_host_are_announced() {
    let mut table = party(json!({"turns": "in_turn"}));
    let cases = [
        (json!({"type": "skip"}), "skipped", json!("Player 0")),
        (json!({"type": "rename", "seat": 2, "name": "Cy"}), "renamed", json!("Cy")),
        (json!({"type": "settings", "locked": true}), "locked", json!(null)),
        (json!({"type": "settings", "locked": false}), "unlocked", json!(null)),
        (json!({"type": "leave"}), "new_host", json!("Player 1")),
    ];
    for (number, (command, code, name)) in (1..).zip(cases) {
        table.send(0, command).unwrap();
        let news = &table.json(2)["news"];
        assert_eq!([&news["number"], &news["code"], &news["name"]], [&json!(number), &json!(code), &name]);
    }
}

#[test]
fn an_unbanned_player_is_no_longer_told_of_the_ban() {
    let mut table = party(json!({}));
    table.send(0, json!({"type": "kick", "seat": 1, "ban": true})).unwrap();
    assert_eq!(table.json(1)["you"]["removed"], "banned");
    table.send(0, json!({"type": "unban", "seat": 1})).unwrap();
    assert_eq!(table.snapshot(1).you.removed.and_then(|removal| removal.message()), None);
}

#[test]
fn a_name_that_the_host_gave_outlasts_leaving_and_joining() {
    let mut table = party(json!({}));
    table.send(0, json!({"type": "rename", "seat": 1, "name": "Bo"})).unwrap();
    table.order(1, "leave").unwrap();
    table.join(1).unwrap();
    assert!(table.snapshot(0).seats.iter().any(|seat| seat.seat == 1 && seat.name == "Bo"));
}

#[test]
fn a_turn_passes_over_somebody_who_is_away_until_they_are_back() {
    let mut table = party(json!({"boards": "shared", "turns": "in_turn"}));
    table.guess(0, "p").unwrap();
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    table.guess(2, "l").unwrap();
    table.guess(0, "a").unwrap();
    assert_eq!(table.view(0)["turn"], 2);
    table.tell(Command::Back(PlayerId(1))).unwrap();
    table.guess(2, "n").unwrap();
    table.guess(0, "e").unwrap();
    assert_eq!([&table.view(0)["turn"], &table.view(0)["lives_left"]], [1, 8]);
}

#[test]
fn a_player_who_never_moved_gets_no_badge() {
    let mut table = party(json!({"boards": "shared", "turns": "at_once"}));
    table.guess(0, "planet").unwrap();
    for placing in table.room.results().unwrap().placings {
        assert_eq!(placing.summary.badges.is_empty(), placing.seat != 0, "{placing:?}");
    }
}
