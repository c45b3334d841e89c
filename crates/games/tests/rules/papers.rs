//! Recall as a test.

use parlour_games::GameId::Recall;
use parlour_games::{Command, Mode, Phase, PlayerId, Request, Verdict, printed_test};
use serde_json::{Value, json};

use crate::ladder::{FARM, right_move, solution};
use crate::table::{TEACHER, Table, list, own};

fn lesson(mut options: Value) -> Table {
    options["test"] = json!(true);
    let mut table = Table::open(Recall, Mode::Class, options, own("fr", FARM), 1).unwrap();
    (0..2).for_each(|pupil| table.join(pupil).unwrap());
    table.order(TEACHER, "start").unwrap();
    table
}

#[test]
fn a_right_answer_and_a_wrong_one_look_the_same_to_everybody() {
    let table = lesson(json!({}));
    let (mut knows, mut guesses) = (table.fork(1), table.fork(1));
    assert_eq!(knows.play(0, json!({"type": "hint"})), Err("no_hint"));
    let screens = |table: &Table| [Some(0), Some(1), Some(TEACHER), None].map(|viewer| table.renderings(viewer));
    for _ in 0..12 {
        knows.play(0, right_move(&knows.view(0))).unwrap();
        guesses.play(0, json!({"type": "answer", "text": "rien"})).unwrap();
        assert_eq!(screens(&knows), screens(&guesses));
    }
    for table in [&mut knows, &mut guesses] {
        table.order(TEACHER, "end").unwrap();
    }
    assert_eq!(screens(&knows), screens(&guesses));
    let all = screens(&knows).concat().concat();
    assert!(FARM.split(['|', '=']).step_by(2).all(|word| !all.contains(word)), "{all}");
    assert!(knows.tries(0).iter().map(|(_, verdict)| *verdict).eq([Verdict::Right; 12]));
    assert!(knows.tries(1).iter().map(|(_, verdict)| *verdict).eq([Verdict::Missed; 12]), "a blank paper is sat too");

    let mut false_start = table.fork(1);
    false_start.order(TEACHER, "end").unwrap();
    assert_eq!(false_start.tries(0), []);
}

#[test]
fn each_pupil_has_an_order_of_their_own_and_can_go_back() {
    let mut table = lesson(json!({}));
    let mut orders = [Vec::new(), Vec::new()];
    for pupil in [0, 1].repeat(12) {
        orders[pupil as usize].push(solution(&table.view(pupil)).0);
        table.play(pupil, json!({"type": "pass", "review": true})).unwrap();
    }
    let follows = |order: &[&str], pair: &[&str]| order.windows(2).any(|other| other == pair);
    assert!(orders[0].windows(2).filter(|pair| follows(&orders[1], pair)).count() < 6, "{orders:?}");
    assert_eq!(table.view(0)["test"]["questions"].as_array().unwrap().len(), 12);
    assert_eq!(table.play(0, json!({"type": "answer", "text": "x"})), Err("paper_showing"));

    for text in ["rien", orders[0][3]] {
        table.play(0, json!({"type": "go", "index": 3})).unwrap();
        table.play(0, json!({"type": "answer", "text": text, "review": true})).unwrap();
    }
    table.play(0, json!({"type": "go", "index": 3})).unwrap();
    assert_eq!([&table.view(0)["test"]["given"], &table.view(0)["done"]], [&json!(orders[0][3]), &json!(1)]);
    table.play(0, json!({"type": "quit"})).unwrap();
    assert_eq!(table.tries(0).len(), 2 + 11, "both answers, and the blanks");
    assert_eq!(table.play(0, json!({"type": "go", "index": 3})), Err("game_over"));
}

#[test]
fn an_answer_from_a_screen_that_is_behind_goes_to_the_question_that_it_shows() {
    let mut table = lesson(json!({}));
    let first = solution(&table.view(0)).0;
    for _ in 0..2 {
        table.play(0, json!({"type": "pass"})).unwrap();
    }
    let on_first = |command| Request { word: Some(0), ..Request::new(command).sent_by(PlayerId(0)) };
    let by_program = Command::Play { action: json!({"type": "answer", "text": first}), number: None };
    assert_eq!(table.request(on_first(by_program)), Err("stale_move"));
    let typed = Command::PlayTyped { verb: "answer".into(), text: first.into(), number: Some(1) };
    table.request(on_first(typed)).unwrap();
    assert_eq!(table.tries(0), [(first.to_owned(), Verdict::Right)]);
    assert_eq!(table.view(0)["test"]["index"], 2);
}

#[test]
fn extra_time_is_a_pupils_own_and_a_test_waits_for_one_who_is_away() {
    let mut table = lesson(json!({"game_seconds": 100}));
    table.tell(Command::AllowTime { player: PlayerId(1), extra_time: 25 }).unwrap();
    let left = |table: &Table, viewer| table.snapshot(viewer).deadline.map(|time| (time - table.now) / 1000);
    assert_eq!([Some(0), Some(1), None].map(|viewer| left(&table, viewer)), [Some(100), Some(125), Some(100)]);
    table.play(0, right_move(&table.view(0))).unwrap();
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    table.wait(101);
    assert_eq!((table.view(0)["over"].take(), table.tries(0).len()), (json!(true), 12));
    table.tell(Command::Back(PlayerId(1))).unwrap();
    table.play(1, right_move(&table.view(1))).unwrap();
    table.wait(25);
    assert_eq!((table.room.phase(), table.tries(1).len()), (Phase::Results, 12));
}

#[test]
fn the_teacher_alone_is_told_the_marks_of_the_seats_at_her_screen() {
    let mut table = Table::open(Recall, Mode::Class, json!({"test": true}), own("fr", FARM), 1).unwrap();
    table.send(TEACHER, json!({"type": "add_seat", "name": "Reds"})).unwrap();
    table.join(0).unwrap();
    table.order(TEACHER, "start").unwrap();
    let answer = Command::Play { action: right_move(&table.view(TEACHER)), number: None };
    table
        .request(Request { seat: Some(0), ..Request::new(answer).sent_by(PlayerId(TEACHER)) })
        .unwrap();
    table.order(TEACHER, "end").unwrap();
    let marks = [Some(TEACHER), Some(0), None].map(|viewer| table.view(viewer)["test"]["at_screen"].take());
    assert_eq!(marks, [json!([{"seat": 0, "right": 1, "of": 12}]), json!([]), json!([])]);
    assert!(table.tries(0).is_empty(), "a phone that lay idle has not sat it");
}

#[test]
fn a_dictated_test_gives_its_words_to_the_teacher_alone() {
    let mut table = lesson(json!({"prompt": "spoken"}));
    let words: Vec<String> = serde_json::from_value(table.view(TEACHER)["test"]["dictation"].take()).unwrap();
    for word in &words {
        let seen = [Some(0), Some(1), None].map(|viewer| table.renderings(viewer)).concat().concat();
        assert!(!seen.contains(word.as_str()) && table.view(1)["clue"].is_null());
        table.play(1, json!({"type": "answer", "text": word})).unwrap();
    }
    assert!(table.tries(1).into_iter().eq(words.into_iter().map(|word| (word, Verdict::Right))));
    let at_home = Table::open(Recall, Mode::Solo, json!({"test": true, "prompt": "spoken"}), own("fr", FARM), 1);
    assert_eq!(at_home.err().unwrap().code, "needs_dictation");
}

#[test]
fn a_test_of_ones_own_is_marked_at_its_end() {
    let options = json!({"test": true, "list": "x", "word_count": 3, "ask": "choose"});
    let mut table = Table::open(Recall, Mode::Solo, options, own("fr", FARM), 1).unwrap();
    table.play(0, json!({"type": "pass"})).unwrap();
    for _ in 0..2 {
        assert_eq!(table.view(0)["score"], 0);
        table.play(0, right_move(&table.view(0))).unwrap();
    }
    let view = table.view(0);
    assert_eq!((&view["test"]["right"], view["to_practise"].as_array().unwrap().len()), (&json!(2), 1));
}

#[test]
fn the_versions_on_paper_have_the_same_questions_in_other_orders() {
    let options = serde_json::from_value(json!({"test": true})).unwrap();
    let version = |number| {
        let questions = printed_test(Recall, &options, &list("fr", FARM), 7, number).unwrap().unwrap();
        Vec::from_iter(
            questions
                .into_iter()
                .map(|question| format!("{}={}", question.answer, question.clue.text.unwrap())),
        )
    };
    assert!(version(0) == version(0) && version(0) != version(1));
    for number in [0, 1] {
        assert!(version(number).len() == 12 && FARM.split('|').all(|pair| version(number).contains(&pair.to_owned())));
    }
}

#[test]
fn a_seat_that_is_added_at_the_screen_during_a_test_is_marked_too() {
    let mut table = lesson(json!({}));
    table.send(TEACHER, json!({"type": "add_seat", "name": "Late"})).unwrap();
    table.order(TEACHER, "end").unwrap();
    assert_eq!(table.view(TEACHER)["test"]["at_screen"], json!([{"seat": 2, "right": 0, "of": 12}]));
}
