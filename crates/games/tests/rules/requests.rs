//! A request is done once, and only to the round that it was made on.

use parlour_games::GameId::{self, Hangman, MontyHall};
use parlour_games::{Command, Mode, PlayerId, Request, Serial};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table};

fn typed(verb: &str, text: &str, number: u32) -> Request {
    Request::new(Command::PlayTyped { verb: verb.to_owned(), text: text.to_owned(), number: Some(number) })
}

fn command(command: Value) -> Request {
    Request::new(serde_json::from_value(command).unwrap())
}

fn from_tab(sender: u32, count: u32, request: Request) -> Request {
    Request { serial: Some(Serial { sender, count }), ..request }
}

fn ask(table: &mut Table, player: i64, request: &Request) -> Result<(), &'static str> {
    table.request(request.clone().sent_by(PlayerId(player)))
}

#[test]
fn in_every_game_a_request_for_an_earlier_round_is_refused() {
    for &game in GameId::ALL {
        let mut table = Table::party(game, 2, json!({}), "planet|garden|window");
        table.order(0, "end").unwrap();
        table.order(0, "start").unwrap();
        for request in
            [typed(game.about().verb, "1", 1), command(json!({"type": "end"})), Request::new(Command::Retire)]
        {
            assert_eq!(ask(&mut table, 0, &Request { round: Some(1), ..request }), Err("stale_round"), "{game:?}");
        }
        assert_eq!(ask(&mut table, 0, &Request { round: Some(2), ..command(json!({"type": "end"})) }), Ok(()));
    }
}

#[test]
fn a_repeat_is_done_already_even_in_a_later_round() {
    let mut table = Table::solo(Hangman, json!({}), "planet");
    let cheat = Request { round: Some(1), ..from_tab(7, 1, typed("guess", "cheat", 1)) };
    for _ in 0..2 {
        ask(&mut table, 0, &cheat).unwrap();
        assert_eq!(table.view(0)["lives_left"], 7);
    }
    let play_again = Request { round: Some(1), ..from_tab(8, 1, command(json!({"type": "restart"}))) };
    for request in [&play_again, &play_again, &cheat] {
        ask(&mut table, 0, request).unwrap();
        assert_eq!((table.snapshot(0).round, &table.view(0)["lives_left"]), (2, &json!(8)));
    }
}

#[test]
fn a_second_tab_that_is_behind_has_its_letter_played() {
    let mut table = Table::solo(Hangman, json!({}), "planet");
    // The first two are plain forms, which have a move's number but no serial.
    for request in [typed("guess", "p", 1), typed("guess", "p", 1), typed("guess", "l", 1)] {
        ask(&mut table, 0, &request).unwrap();
    }
    assert_eq!(table.view(0)["guessed"], json!(["p", "l"]));
    assert_eq!(ask(&mut table, 0, &from_tab(9, 1, typed("guess", "p", 1))), Err("already_guessed"));
}

#[test]
fn a_door_from_a_tab_that_is_behind_is_not_taken_for_sticking() {
    let mut table = Table::solo(MontyHall, json!({}), "unused");
    ask(&mut table, 0, &from_tab(1, 1, typed("pick", "1", 1))).unwrap();
    assert_eq!(ask(&mut table, 0, &from_tab(2, 1, typed("pick", "1", 1))), Err("stale_move"));
    assert_eq!(table.view(0)["over"], false);
}

#[test]
fn a_skip_that_comes_after_the_turn_was_used_skips_nobody() {
    let mut table = Table::party(Hangman, 3, json!({}), "planet");
    table.guess(0, "p").unwrap();
    assert_eq!(
        [0, 1].map(|seat| ask(&mut table, 0, &Request { seat: Some(seat), ..Request::new(Command::Skip) })),
        [Err("stale_move"), Ok(())]
    );
    assert_eq!(table.view(0)["turn"], 2);
}

#[test]
fn a_class_hosts_numbered_move_is_made_once() {
    let mut table = Table::lobby(MontyHall, Mode::Class, 2, json!({}), "unused");
    table.order(TEACHER, "start").unwrap();
    let ask_after = json!({"type": "play", "move": 1, "action": {"type": "ask", "poll": "after"}});
    table.send(TEACHER, ask_after.clone()).unwrap();
    table.play(0, json!({"type": "vote", "choice": "switch"})).unwrap();
    table.send(TEACHER, ask_after).unwrap();
    assert_eq!(table.view(TEACHER)["polls"][1]["cast"], 1);
    assert_eq!(table.snapshot(TEACHER).you.moves, 1);
}

#[test]
fn a_move_that_a_pause_refused_can_be_sent_again() {
    let mut table = Table::party(Hangman, 2, json!({"turns": "at_once"}), "planet");
    let guess = from_tab(1, 1, typed("guess", "p", 1));
    table.order(0, "pause").unwrap();
    assert_eq!(ask(&mut table, 1, &guess), Err("paused"));
    table.order(0, "resume").unwrap();
    ask(&mut table, 1, &guess).unwrap();
    assert_eq!(table.view(1)["guessed"], json!(["p"]));
}
