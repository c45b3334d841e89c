//! A round has one ranking, which nothing afterwards changes.

use parlour_games::GameId::{Anagrams, Hangman, WordChain};
use parlour_games::{Command, Mode, PlayerId};
use serde_json::{Value, json};

use crate::table::{ANIMALS, TEACHER, Table};
use crate::teams::in_teams;

/// Each placing's seat, rank and score.
fn ranking(table: &Table) -> Vec<(u16, usize, i64)> {
    table
        .room
        .results()
        .unwrap()
        .placings
        .iter()
        .map(|placing| (placing.seat, placing.rank, placing.score))
        .collect()
}

fn set_otter(table: &mut Table) {
    table.play(0, json!({"type": "set", "word": "otter"})).unwrap();
}

#[test]
fn a_setter_who_stumps_everyone_is_first_everywhere() {
    let mut table = Table::party(Hangman, 3, json!({"boards": "setter", "lives": 1}), "unused");
    set_otter(&mut table);
    table.guess(1, "t").unwrap();
    table.guess(2, "z").unwrap();
    assert_eq!(ranking(&table), [(0, 1, 5), (1, 2, 4), (2, 3, 0)]);
    let wall = table.snapshot(None);
    assert_eq!(wall.results.unwrap().leaders[0].seat, Some(0));
    assert_eq!(Vec::from_iter(wall.seats.iter().map(|seat| (seat.score, seat.points))), [(5, 100), (4, 66), (0, 0)]);
    assert_eq!(table.view(0)["score"], 5);
}

#[test]
fn a_setter_who_stumps_everyone_wins_for_their_team() {
    let mut table = in_teams(Hangman, &[0, 0, 1], json!({"boards": "setter", "lives": 1}), "unused");
    table.order(TEACHER, "start").unwrap();
    set_otter(&mut table);
    for (player, letter) in [(2, "t"), (2, "z"), (1, "z")] {
        table.guess(player, letter).unwrap();
    }
    let teams = table.room.results().unwrap().teams;
    assert_eq!(Vec::from_iter(teams.iter().map(|placing| (placing.team, placing.score))), [(0, 5), (1, 4)]);
}

#[test]
fn a_setter_has_stumped_nobody_if_another_team_solves_the_word() {
    let mut table = in_teams(Hangman, &[0, 0, 1], json!({"boards": "setter", "lives": 1}), "unused");
    table.order(TEACHER, "start").unwrap();
    set_otter(&mut table);
    table.guess(1, "z").unwrap();
    let is_told_so = |table: &Table| table.renderings(0).concat().to_lowercase().contains("stumped");
    assert!(!is_told_so(&table));
    table.guess(2, "otter").unwrap();
    assert!(!is_told_so(&table));
}

#[test]
fn moving_or_removing_somebody_changes_no_result_and_no_podium() {
    let mut table = in_teams(Anagrams, &[0, 0, 1, 1], json!({}), "decimal");
    table.send(TEACHER, json!({"type": "match", "rounds": [{"game": "anagrams"}]})).unwrap();
    for (player, word) in [(0, "malice"), (2, "medal"), (3, "lime")] {
        table.guess(player, word).unwrap();
    }
    table.order(TEACHER, "end").unwrap();
    let shown = |table: &Table| {
        let room = table.json(TEACHER);
        let team_scores = [&room["teams"][0]["score"], &room["teams"][1]["score"]];
        json!([room["results"], team_scores, room["match"]["standings"], room["match"]["teams"]])
    };
    let before = shown(&table);
    assert_eq!(before[0]["teams"][0], json!({"team": 0, "name": "Red Diamonds", "rank": 1, "score": 15}));

    table.send(TEACHER, json!({"type": "set_team", "seat": 0, "team": 1})).unwrap();
    assert_eq!(shown(&table), before);
    table.tell(Command::Forget(PlayerId(0))).unwrap();
    assert_eq!(ranking(&table), [(2, 2, 15), (3, 3, 8), (1, 4, 0)]);
    assert_eq!(shown(&table)[3], before[3]);
}

#[test]
fn only_those_who_gave_a_word_are_said_to_have_got_it() {
    for (game, boards, solved_by) in [(Hangman, "shared", 1), (Anagrams, "shared", 1), (Hangman, "same_word", 2)] {
        let options = json!({"boards": boards, "word_count": 2, "list": "own"});
        let mut table = Table::party(game, 10, options, ANIMALS);
        (0..solved_by).for_each(|player| table.solve(player));
        table.order(0, "end").unwrap();
        let results = table.room.results().unwrap();
        assert_eq!(results.answers[0].solved_by, solved_by as usize, "{game:?} {boards}");
        let idle = &results.placings[9].summary;
        assert!(idle.words.iter().all(|record| !record.solved) && idle.facts.iter().all(|fact| fact.value == 0));
    }
}

#[test]
fn on_a_shared_board_each_has_the_words_that_they_had_a_hand_in() {
    for game in [Hangman, Anagrams] {
        let options = json!({"boards": "shared", "word_count": 2, "list": "own"});
        let mut table = Table::party(game, 2, options, ANIMALS);
        table.solve(0);
        table.solve(1);
        let results = table.room.results().unwrap();
        assert_eq!(Vec::from_iter(results.answers.iter().map(|answer| answer.solved_by)), [1, 1], "{game:?}");
        for summary in results.placings.iter().map(|placing| &placing.summary) {
            assert_eq!((summary.words.len(), summary.facts[0].value), (1, 1), "{game:?}");
            assert!(!json!(summary.badges).to_string().contains("sweep"), "{game:?}");
        }
    }
}

#[test]
fn after_a_race_the_wall_draws_as_missed_only_what_nobody_found() {
    let mut table = Table::party(WordChain, 2, json!({}), "otter|heron|badger");
    for player in [0, 1] {
        let cells = table.secret()["board"]["words"][player as usize]["path"].take();
        table.play(player, json!({"type": "trace", "cells": cells})).unwrap();
    }
    let found = |table: &Table| [0, 1, 2].map(|index| table.view(None)["words"][index]["found"] == true);
    assert_eq!(found(&table), [false; 3]);
    table.order(0, "end").unwrap();
    assert_eq!(found(&table), [true, true, false]);
}

#[test]
fn two_sides_at_a_whiteboard_are_both_shown() {
    let mut table = Table::lobby(Anagrams, Mode::Class, 0, json!({}), "decimal");
    for name in ["Left", "Right"] {
        table.send(TEACHER, json!({"type": "add_seat", "name": name})).unwrap();
    }
    table.send(TEACHER, json!({"type": "match", "rounds": [{"game": "anagrams"}]})).unwrap();
    table.guess_for(0, "medal").unwrap();
    table.order(TEACHER, "end").unwrap();
    let wall = table.snapshot(None);
    assert_eq!((wall.results.unwrap().leaders.len(), wall.current_match.unwrap().standings.len()), (2, 2));
}

#[test]
fn an_award_is_the_players_own() {
    let mut table = Table::lobby(Anagrams, Mode::Party, 5, json!({}), "decimal");
    table.send(0, json!({"type": "match", "rounds": [{"game": "anagrams"}]})).unwrap();
    for (player, word) in (0..).zip(["malice", "medal", "lime", "aim"]) {
        table.guess(player, word).unwrap();
    }
    table.order(0, "end").unwrap();
    let awards: Vec<Value> = (0..5).map(|place| table.json(0)["match"]["standings"][place]["award"].take()).collect();
    let scored = [15, 8, 4].map(|score| format!("Scored {score} in Anagrams"));
    assert_eq!(awards, ["Top score in Anagrams", &scored[0], &scored[1], &scored[2], "Good sport"]);
}
