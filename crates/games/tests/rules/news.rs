//! What a room says about its people, and what it does about those who are absent.

use parlour_games::GameId::Hangman;
use parlour_games::{Command, Phase, PlayerId};
use serde_json::{Value, json};

use crate::table::Table;
use crate::teams::in_teams;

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

#[test]
fn a_kick_a_ban_and_an_unban_are_announced_without_the_name() {
    let mut table = party(json!({}));
    for (command, code) in [
        (json!({"type": "kick", "seat": 1}), "removed"),
        (json!({"type": "kick", "seat": 1, "ban": true}), "banned"),
        (json!({"type": "unban", "seat": 1}), "unbanned"),
    ] {
        table.send(0, command).unwrap();
        for reader in [1, 2] {
            let news = &table.json(reader)["news"];
            assert_eq!([&news["code"], &news["name"]], [&json!(code), &Value::Null]);
        }
    }
}

fn go_away(table: &mut Table, players: &[i64]) {
    table
        .tell(Command::Away(players.iter().map(|&player| (PlayerId(player), table.now)).collect()))
        .unwrap();
}

#[test]
fn somebody_who_comes_back_is_told_what_they_missed_until_they_play_on() {
    let mut table = party(json!({"boards": "shared", "turns": "in_turn"}));
    go_away(&mut table, &[0]);
    table.wait(60);
    table.guess(1, "planet").unwrap();
    table.send(1, json!({"type": "rename", "seat": 0, "name": "Al"})).unwrap();
    table.order(1, "start").unwrap();
    table.guess(1, "p").unwrap();
    table.tell(Command::Back(PlayerId(0))).unwrap();
    let missed = table.json(0)["you"]["missed"].to_string();
    for part in ["1 round ended", "taking turns", "name to Al", "became the host"] {
        assert!(missed.contains(part), "{part} in {missed}");
    }
    table.guess(2, "l").unwrap();
    table.guess(0, "a").unwrap();
    assert!(table.snapshot(0).you.missed.is_empty());
}

#[test]
fn a_round_ends_when_only_the_absent_have_a_board_left() {
    for turns in ["in_turn", "at_once"] {
        for goes_first in [true, false] {
            let mut table = party(json!({"turns": turns}));
            go_away(&mut table, if goes_first { &[2] } else { &[] });
            [0, 1].into_iter().for_each(|player| table.guess(player, "planet").unwrap());
            go_away(&mut table, &[2]);
            assert_eq!(table.room.phase(), Phase::Results, "{turns}");
        }
    }
}

#[test]
fn a_round_outlasts_everybodys_absence_and_can_then_be_skipped() {
    for turns in ["in_turn", "at_once"] {
        let mut table = party(json!({"turns": turns}));
        table.guess(0, "planet").unwrap();
        go_away(&mut table, &[2, 1, 0]);
        table.tell(Command::Back(PlayerId(0))).unwrap();
        assert_eq!(table.room.phase(), Phase::Playing, "the others may be about to reconnect");
        table.order(0, "skip").unwrap();
        assert_eq!(table.room.phase(), Phase::Results);
    }
}

#[test]
fn a_latecomer_joins_the_team_that_has_fewest_here() {
    let mut table = in_teams(Hangman, &[0, 1, 1, 1], json!({}), "planet");
    go_away(&mut table, &[1, 2, 3]);
    table.join(4).unwrap();
    assert_eq!(table.snapshot(4).seat(4).unwrap().team, Some(1));
}
