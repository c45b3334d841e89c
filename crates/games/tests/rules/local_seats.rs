use parlour_games::GameId::Hangman;
use parlour_games::{Command, Effect, Mode, PlayerId, Request};
use serde_json::json;

use crate::table::{TEACHER, Table};

fn whiteboard() -> Table {
    let mut table = Table::lobby(Hangman, Mode::Class, 0, json!({"boards": "shared", "turns": "in_turn"}), "otter");
    for name in ["Left", "Right"] {
        table.send(TEACHER, json!({"type": "add_seat", "name": name})).unwrap();
    }
    table.order(TEACHER, "start").unwrap();
    table
}

fn guess_for(table: &mut Table, sender: i64, seat: u16, text: &str, number: u32) -> Result<(), &'static str> {
    let play = Command::Play { action: json!({"type": "guess", "text": text}), number: Some(number) };
    table.request(Request { seat: Some(seat), ..Request::new(play).sent_by(PlayerId(sender)) })
}

#[test]
fn the_hosts_screen_follows_the_turn_and_a_repeat_is_played_once() {
    let mut table = whiteboard();
    assert_eq!(guess_for(&mut table, TEACHER, 1, "t", 1), Err("not_your_turn"));
    guess_for(&mut table, TEACHER, 0, "t", 1).unwrap();
    guess_for(&mut table, TEACHER, 0, "t", 1).unwrap();
    assert_eq!(table.snapshot(TEACHER).you.playing_as, Some(1));
    guess_for(&mut table, TEACHER, 1, "otter", 2).unwrap();
    assert_eq!(table.scores(), [4, 6 + 32]);
    assert!(!table.effects.iter().any(|effect| matches!(effect, Effect::Met { .. })), "nobody knows who spoke");
}

#[test]
fn only_the_host_moves_for_a_seat_and_only_for_a_local_one() {
    let mut table = whiteboard();
    table.join(7).unwrap();
    assert_eq!(guess_for(&mut table, 7, 0, "t", 1), Err("not_local"));
    for seat in [2, 900] {
        assert_eq!(guess_for(&mut table, TEACHER, seat, "t", 1), Err("not_local"));
        assert_eq!(table.send(TEACHER, json!({"type": "hand_to", "seat": seat})), Err("not_local"));
    }
    assert_eq!(table.send(7, json!({"type": "add_seat", "name": "Me too"})), Err("not_host"));
    assert_eq!(table.send(TEACHER, json!({"type": "add_seat", "name": "left"})), Err("name_taken"));
}

#[test]
fn a_local_seat_never_becomes_the_host() {
    let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({}), "otter");
    table.send(0, json!({"type": "add_seat", "name": "Gran"})).unwrap();
    table.order(0, "leave").unwrap();
    assert!(!table.room.has_host());
    table.join(5).unwrap();
    assert!(table.room.is_host(PlayerId(5)));
    table.send(5, json!({"type": "restart", "options": {"turns": "at_once"}})).unwrap();
    assert_eq!(table.snapshot(5).you.playing_as, Some(2), "their own seat");
}

#[test]
fn the_first_seat_can_bring_rules_for_one_screen() {
    for (one_screen, boards) in [(None, "own_word"), (Some(true), "shared")] {
        let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({}), "otter");
        table
            .send(0, json!({"type": "add_seat", "name": "Gran", "one_screen": one_screen}))
            .unwrap();
        assert_eq!(table.json(0)["options"]["boards"], boards);
    }
}
