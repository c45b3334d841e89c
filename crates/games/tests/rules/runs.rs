use parlour_games::GameId::{Anagrams, Hangman};
use parlour_games::Verdict::{Missed, Right};
use parlour_games::{Command, GameId, PlayerId, Request};
use parlour_games::{Mode, Phase};
use serde_json::json;

use crate::table::{ANIMALS, STRANGER, TEACHER, Table};

#[test]
fn each_player_meets_the_same_words_at_their_own_pace_and_each_is_worth_the_same() {
    for game in [Hangman, Anagrams] {
        let mut table = Table::party(game, 2, json!({"word_count": 4, "list": "own"}), ANIMALS);
        let mut orders = [Vec::new(), Vec::new()];
        for player in [1, 0] {
            for count in 1..=4 {
                assert_eq!(table.room.phase(), Phase::Playing);
                orders[player].push(table.word_for(player as i64));
                table.solve(player as i64);
                assert_eq!(table.scores()[player], 100 * count, "{game:?}");
            }
        }
        assert_eq!(orders[0], orders[1]);
        let results = table.room.results().unwrap();
        assert!(results.placings.iter().all(|placing| placing.summary.won && placing.rank == 1));
        assert_eq!(Vec::from_iter(results.answers.iter().map(|answer| answer.word.clone())), orders[0]);
    }
}

#[test]
fn a_word_that_is_spelled_out_is_worth_the_same_less_its_misses() {
    let mut table = Table::solo(Hangman, json!({"word_count": 2, "lives": 4}), "abcdefg|gfedcba");
    for letter in "zabcdefg".chars() {
        table.guess(0, &letter.to_string()).unwrap();
    }
    assert_eq!(table.scores(), [60 + 30]);
    assert_eq!(table.view(0)["misses"], 0, "the next word has a fresh board");
}

#[test]
fn a_lost_word_is_shown_only_once_no_rival_can_use_it() {
    let mut table = Table::party(Hangman, 2, json!({"word_count": 2, "lives": 1, "list": "own"}), ANIMALS);
    let word = table.word_for(0);
    table.guess(0, "z").unwrap();
    for viewer in [0, 1, STRANGER] {
        assert!(!table.renderings(viewer).concat().to_lowercase().contains(&word));
    }
    table.order(0, "end").unwrap();
    assert_eq!(table.view(0)["run"]["words"], json!([{"word": word, "solved": false}]));

    let mut alone = Table::solo(Anagrams, json!({"word_count": 2, "list": "own"}), ANIMALS);
    let word = alone.word_for(0);
    alone.play(0, json!({"type": "pass"})).unwrap();
    assert_eq!(alone.view(0)["run"]["words"][0]["word"], word);
}

#[test]
fn every_word_of_a_run_is_reported_once() {
    for (game, give_up) in [(Hangman, json!({"type": "guess", "text": "z"})), (Anagrams, json!({"type": "pass"}))] {
        let mut table = Table::lobby(game, Mode::Class, 2, json!({"word_count": 4, "list": "own"}), ANIMALS);
        table.send(TEACHER, json!({"type": "configure", "options": {"lives": 1}})).ok();
        table.order(TEACHER, "start").unwrap();
        let first = table.word_for(0);
        table.solve(0);
        let second = table.word_for(0);
        table.play(0, give_up).unwrap();
        table.order(TEACHER, "end").unwrap();
        assert_eq!(table.tries(0), [(first, Right), (second, Missed)], "{game:?}");
        assert_eq!(table.tries(1), []);
    }
}

#[test]
fn on_a_shared_board_the_first_to_solve_a_word_takes_it() {
    let mut table = Table::party(Anagrams, 2, json!({"word_count": 2, "boards": "shared", "list": "own"}), ANIMALS);
    let first = table.word_for(0);
    table.solve(1);
    assert_ne!(table.word_for(0), first);
    table.solve(0);
    assert_eq!((table.scores(), table.room.phase()), (vec![100, 100], Phase::Results));

    let mut table = Table::party(Anagrams, 2, json!({"boards": "shared"}), "decimal");
    table.guess(0, "medal").unwrap();
    assert_eq!(table.guess(1, "medal"), Err("already_found"));
}

#[test]
fn playing_on_the_long_word_costs_no_short_ones() {
    let mut table = Table::party(Anagrams, 2, json!({"play_on": true}), "decimal");
    for (player, words) in [(0, ["decimal", "medal", "medical"]), (1, ["medal", "medical", "decimal"])] {
        words.iter().for_each(|word| table.guess(player, word).unwrap());
    }
    assert_eq!(table.scores(), [60 + 15 + 45; 2]);
    assert_eq!(table.room.phase(), Phase::Playing);
}

#[test]
fn a_move_that_was_made_on_another_word_is_refused() {
    let on_word = |table: &mut Table, player, action, word| {
        let play = Request::new(Command::Play { action, number: None }).sent_by(PlayerId(player));
        table.request(Request { word: Some(word), ..play })
    };
    let options = json!({"boards": "shared", "word_count": 3, "list": "own"});
    let mut table = Table::party(GameId::Anagrams, 2, options.clone(), ANIMALS);
    on_word(&mut table, 0, json!({"type": "pass"}), 0).unwrap();
    assert_eq!(on_word(&mut table, 1, json!({"type": "pass"}), 0), Err("stale_move"));
    assert_eq!(table.snapshot(1).you.word, Some(1));

    let mut table = Table::party(GameId::Hangman, 2, options, ANIMALS);
    table.solve(0);
    let letter = json!({"type": "guess", "text": "z"});
    assert_eq!(on_word(&mut table, 1, letter.clone(), 0), Err("stale_move"));
    assert!(table.renderings(1)[1].contains("word=1"), "the page's forms say which word they are for");
    on_word(&mut table, 1, letter, 1).unwrap();
    assert_eq!(table.view(0)["misses"], 1);
}
