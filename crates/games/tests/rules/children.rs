use parlour_games::GameId::*;
use parlour_games::{GameId, Mode, Phase, Words};
use serde_json::{Value, json};

use crate::table::{ANIMALS, TEACHER, Table};

const CHILD: i64 = 1;

fn family(game: GameId, options: Value, words: Option<&str>) -> Table {
    let mut table = Table::lobby(game, Mode::Party, 2, options, words.unwrap_or("unused"));
    if words.is_none() {
        table.words = Words::BuiltIn;
    }
    table.send(0, json!({"type": "set_child", "seat": CHILD, "child": true})).unwrap();
    table.order(0, "start").unwrap();
    table
}

fn seconds_left(table: &Table, player: i64) -> i64 {
    (table.snapshot(player).deadline.unwrap() - table.now) / 1000
}

#[test]
fn a_child_plays_on_for_half_as_long_again() {
    for (game, options) in
        [(Anagrams, json!({})), (Hangman, json!({"turns": "at_once"})), (WordChain, json!({})), (Recall, json!({}))]
    {
        let mut options = options;
        options["game_seconds"] = json!(60);
        let mut table = family(game, options, Some(ANIMALS));
        assert_eq!([seconds_left(&table, 0), seconds_left(&table, CHILD)], [60, 90], "{game:?}");
        table.wait(60);
        assert_eq!([&table.view(0)["over"], &table.view(CHILD)["over"]], [true, false], "{game:?}");
        table.wait(30);
        assert_eq!(table.room.phase(), Phase::Results, "{game:?}");
    }
}

#[test]
fn a_shared_board_has_the_childs_time_and_a_turn_its_players() {
    let table = family(WordChain, json!({"boards": "shared", "game_seconds": 60}), Some(ANIMALS));
    assert_eq!([seconds_left(&table, 0), seconds_left(&table, CHILD)], [90, 90]);

    let mut table = family(Hangman, json!({"turn_seconds": 20}), Some(ANIMALS));
    assert_eq!(seconds_left(&table, 0), 20);
    table.guess(0, "q").unwrap();
    assert_eq!(seconds_left(&table, CHILD), 30);
}

#[test]
fn a_child_who_solves_as_much_more_slowly_shares_the_place() {
    let mut table = family(Anagrams, json!({"word_count": 2, "game_seconds": 60}), Some(ANIMALS));
    for (player, seconds) in [(0, 5), (CHILD, 35)] {
        for _ in 0..2 {
            table.wait(seconds);
            table.solve(player);
        }
    }
    assert_eq!(table.scores(), [200, 200]);
}

#[test]
fn the_built_in_words_are_short_and_new_each_round_and_only_the_child_has_their_picture() {
    let mut table = family(Hangman, json!({"boards": "same_word"}), None);
    let mut words = std::collections::BTreeSet::new();
    for _ in 0..10 {
        assert!(table.view(CHILD)["picture"].is_string() && table.view(0)["picture"].is_null());
        assert!(table.view(None)["picture"].is_null());
        table.order(0, "end").unwrap();
        words.insert(table.view(0)["word"].as_str().unwrap().to_owned());
        table.order(0, "start").unwrap();
    }
    assert!(words.len() == 10 && words.iter().all(|word| word.len() <= 6), "{words:?}");
}

#[test]
fn a_round_with_a_child_is_not_for_the_scoreboard() {
    let mut table = family(WordChain, json!({}), None);
    assert_eq!(table.retire(0), Err("not_ranked"));
}

#[test]
fn a_lesson_has_no_childrens_seats() {
    let mut table = Table::lobby(Hangman, Mode::Class, 2, json!({}), ANIMALS);
    assert_eq!(table.send(TEACHER, json!({"type": "set_child", "seat": 0, "child": true})), Err("not_a_party"));
}

#[test]
fn a_child_opens_doors_for_half_as_long_again() {
    let mut table = family(MontyHall, json!({"game_seconds": 60}), None);
    assert_eq!([seconds_left(&table, 0), seconds_left(&table, CHILD)], [60, 90]);
    table.wait(60);
    assert_eq!([&table.view(0)["over"], &table.view(CHILD)["over"]], [true, false]);
}
