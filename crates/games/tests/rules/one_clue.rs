use std::collections::BTreeSet;

use parlour_games::GameId::OneClue;
use parlour_games::{Command, Mode, Phase, PlayerId, Request, Words};
use parlour_messages::Locale;
use serde_json::{Value, json};

use crate::table::{ANIMALS, STRANGER, TEACHER, Table, own};

fn started(mode: Mode, players: i64, options: Value) -> Table {
    let mut table = Table::lobby(OneClue, mode, players, options, ANIMALS);
    if players > 8 {
        table.words = Words::BuiltIn;
    }
    table.order(if mode == Mode::Class { TEACHER } else { 0 }, "start").unwrap();
    table
}

impl Table {
    fn guesser(&self) -> i64 {
        self.view(0)["guesser"].as_i64().unwrap()
    }

    fn givers(&self) -> Vec<i64> {
        let seats: Vec<i64> = serde_json::from_value(self.view(0)["table"].take()).unwrap();
        seats.into_iter().filter(|&seat| seat != self.guesser()).collect()
    }

    fn word(&self) -> String {
        self.view(self.givers()[0])["word"].as_str().unwrap().to_owned()
    }

    fn give(&mut self, clues: &[&str]) {
        for (giver, text) in self.givers().into_iter().zip(clues) {
            self.play(giver, json!({"type": "clue", "text": text})).unwrap();
        }
    }

    fn step(&self) -> Value {
        self.view(0)["step"].take()
    }

    fn goes_away(&mut self, player: i64) {
        self.tell(Command::Away(vec![(PlayerId(player), self.now)])).unwrap();
    }
}

#[test]
fn clashes_are_struck_out_and_points_go_to_the_guess_and_the_clues_that_stood() {
    let mut table = started(Mode::Party, 4, json!({}));
    let (guesser, givers, word) = (table.guesser(), table.givers(), table.word());
    table.give(&["Berry", "zoo", "berriés"]);
    for viewer in [Some(guesser), Some(STRANGER), None] {
        assert_eq!(table.view(viewer)["clues"], json!(["zoo"]));
        let shown = table.renderings(viewer).concat().to_lowercase();
        assert!(!shown.contains("berr") && !shown.contains(&word), "{shown}");
    }
    table.play(guesser, json!({"type": "guess", "text": format!("{word}S")})).unwrap();

    let scores = table.scores();
    assert_eq!([guesser, givers[0], givers[1], givers[2]].map(|seat| scores[seat as usize]), [1, 0, 1, 0]);
    let view = table.view(guesser);
    assert_eq!((&view["score"], &view["last"]["word"]), (&json!(1), &json!(word)));
    assert_eq!(view["last"]["cards"][0], json!({"seat": givers[0], "text": "Berry", "struck": true}));
    assert_ne!(table.guesser(), guesser);
}

#[test]
fn a_giver_sees_no_other_clue_until_all_are_in() {
    let mut table = started(Mode::Party, 4, json!({}));
    table.give(&["zoo"]);
    let givers = table.givers();
    let sees = |viewer: i64| table.renderings(viewer).concat().contains("zoo");
    assert_eq!([givers[0], givers[1], table.guesser(), STRANGER].map(sees), [true, false, false, false]);
}

#[test]
fn the_word_its_meaning_and_two_words_are_no_clues() {
    let mut table = Table::open(OneClue, Mode::Party, json!({}), own("fr", "le chat=the cat"), 1).unwrap();
    table.join(1).unwrap();
    table.order(0, "start").unwrap();
    let (giver, guesser) = (table.givers()[0], table.guesser());
    for (text, code) in [
        ("Chats", "gives_it_away"),
        ("cat", "gives_it_away"),
        ("petit tigre", "not_one_word"),
        ("🐈", "not_one_word"),
        (" ", "empty_guess"),
    ] {
        assert_eq!(table.play(giver, json!({"type": "clue", "text": text})), Err(code), "{text}");
    }
    // Or the guesser could try words until one was refused.
    assert_eq!(table.play(guesser, json!({"type": "clue", "text": "chat"})), Err("not_your_turn"));
    table.give(&["la souris"]);
    table.play(guesser, json!({"type": "say", "text": "chat"})).unwrap();
    assert_eq!(table.view(0)["won"], true);
}

#[test]
fn a_slip_of_one_letter_is_a_right_guess_unless_it_makes_another_word() {
    for (guess, score) in [("housse", 1), ("mouse", 0)] {
        let mut table = Table::party(OneClue, 2, json!({}), "house");
        table.give(&["home"]);
        table.play(table.guesser(), json!({"type": "guess", "text": guess})).unwrap();
        assert_eq!(table.view(0)["score"], score, "{guess}");
    }
}

#[test]
fn the_givers_can_strike_and_restore_before_the_guesser_sees_anything() {
    let mut table = started(Mode::Party, 4, json!({"pauses": true}));
    let (guesser, givers) = (table.guesser(), table.givers());
    table.give(&["new", "zoo", "news"]);
    assert_eq!((table.step(), table.view(guesser)["clues"].take()), (json!("checking"), json!([])));
    assert_eq!(table.play(guesser, json!({"type": "restore", "index": 0})), Err("not_your_turn"));
    table.play(givers[0], json!({"type": "restore", "index": 2})).unwrap();
    table.play(givers[0], json!({"type": "strike", "index": 1})).unwrap();
    for giver in &givers[..2] {
        assert_eq!(table.step(), "checking");
        table.play(*giver, json!({"type": "next"})).unwrap();
    }
    assert_eq!(table.view(guesser)["clues"], json!(["news"]));
    table.play(guesser, json!({"type": "pass"})).unwrap();
    assert_eq!(table.step(), "revealing");
    table.wait(10);
    assert_eq!(table.step(), "giving");
}

#[test]
fn three_players_give_two_clues_each() {
    let mut table = started(Mode::Party, 3, json!({"second_clue": true}));
    table.give(&["zoo", "wild"]);
    assert_eq!(table.play(table.givers()[0], json!({"type": "clue", "text": "Zoos"})), Err("already_guessed"));
    table.give(&["wild", "big"]);
    assert_eq!(table.view(table.guesser())["clues"], json!(["zoo", "big"]));
}

#[test]
fn nobody_who_is_slow_or_absent_holds_a_table_up() {
    let mut table = started(Mode::Party, 5, json!({}));
    let (absent, seen) = (table.guesser(), table.word());
    table.goes_away(absent);
    let here = (0..5).find(|&seat| seat != absent && seat != table.guesser()).unwrap();
    assert!(table.guesser() != absent && table.view(here)["word"] != seen && table.view(here)["done"] == 0);

    let waiting: Vec<i64> = serde_json::from_value(table.view(here)["waiting_for"].take()).unwrap();
    for (giver, text) in waiting.into_iter().zip(["zoo", "big"]) {
        table.play(giver, json!({"type": "clue", "text": text})).unwrap();
    }
    table.wait(20);
    assert_eq!(table.step(), "guessing");
    table.goes_away(table.guesser());
    assert_eq!((table.step(), table.view(here)["done"].take()), (json!("giving"), json!(1)));
}

#[test]
fn a_class_is_dealt_into_tables_of_four_to_six_with_words_of_their_own() {
    for pupils in 9..=40 {
        let table = started(Mode::Class, pupils, json!({}));
        let views = Vec::from_iter((0..pupils).map(|pupil| table.view(pupil)));
        assert!(views.iter().all(|view| (4..=6).contains(&view["table"].as_array().unwrap().len())), "{pupils}");
        let distinct = |field: &str| {
            BTreeSet::from_iter(views.iter().filter(|view| !view[field].is_null()).map(|view| view[field].to_string()))
                .len()
        };
        assert_eq!(distinct("word"), distinct("table"));
    }
}

#[test]
fn a_class_has_its_clues_filtered_and_read_by_its_teacher_and_none_is_a_mark() {
    let mut table = started(Mode::Class, 3, json!({}));
    let word = table.word();
    assert_eq!(table.play(table.givers()[0], json!({"type": "clue", "text": "Sh1t"})), Err("bad_word"));
    table.give(&["zoo"]);
    assert_eq!(table.view(TEACHER)["log"][0]["text"], "zoo");
    assert!(table.view(None)["log"].is_null());
    assert_eq!(table.room.export(Locale::ENGLISH).unwrap().len(), 1, "the word is still a secret");
    table.order(TEACHER, "skip").unwrap();
    table.play(table.guesser(), json!({"type": "guess", "text": word})).unwrap();
    assert_eq!(table.room.export(Locale::ENGLISH).unwrap()[1][1..3], [word, "zoo".to_owned()]);
    assert!((0..3).all(|pupil| table.encounters(pupil).is_empty()));
}

#[test]
fn one_phone_goes_round_the_givers_and_then_to_the_guesser() {
    let mut table = Table::lobby(OneClue, Mode::Party, 1, json!({"pauses": true, "word_count": 1}), ANIMALS);
    for name in ["Gran", "Kit"] {
        table.send(0, json!({"type": "add_seat", "name": name})).unwrap();
    }
    table.order(0, "start").unwrap();
    let mut holders = Vec::new();
    for text in ["zoo", "big", "", "wrong", ""] {
        let seat = table.snapshot(0).you.playing_as;
        holders.push(seat.unwrap());
        let typed = Command::PlayTyped { verb: "say".into(), text: text.into(), number: None };
        table.wait(40);
        table.request(Request { seat, ..Request::new(typed).sent_by(PlayerId(0)) }).unwrap();
    }
    assert_eq!((holders, table.room.phase()), (vec![1, 2, 1, 0, 0], Phase::Results));
}

#[test]
fn it_takes_two() {
    let solo = Table::open(OneClue, Mode::Solo, json!({}), Words::BuiltIn, 1);
    assert_eq!(solo.err().unwrap().code, "too_few_players");
    assert_eq!(Table::lobby(OneClue, Mode::Party, 1, json!({}), ANIMALS).order(0, "start"), Err("too_few_players"));
}
