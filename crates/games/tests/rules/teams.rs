use parlour_games::GameId::{self, Anagrams, Hangman, WordChain};
use parlour_games::{Command, Mode, Phase, PlayerId, Verdict};
use serde_json::{Value, json};

use crate::table::{ANIMALS, STRANGER, TEACHER, Table};

/// A class's round, with each pupil in the team at their index.
pub(crate) fn in_teams(game: GameId, teams: &[u8], options: Value, words: &str) -> Table {
    let mut table = Table::lobby(game, Mode::Class, teams.len() as i64, options, words);
    table.send(TEACHER, json!({"type": "teams", "count": 2})).unwrap();
    for (seat, team) in teams.iter().enumerate() {
        table.send(TEACHER, json!({"type": "set_team", "seat": seat, "team": team})).unwrap();
    }
    table
}

fn started(mut table: Table) -> Table {
    table.order(TEACHER, "start").unwrap();
    table
}

fn sizes(table: &Table) -> Vec<usize> {
    table.snapshot(None).teams.iter().map(|team| team.size).collect()
}

fn team_scores(table: &Table) -> Vec<i64> {
    table.snapshot(TEACHER).teams.iter().map(|team| team.score).collect()
}

#[test]
fn teams_are_dealt_evenly_and_a_newcomer_joins_the_smallest() {
    let mut table = Table::lobby(Hangman, Mode::Party, 11, json!({}), "otter");
    for count in [1, 9] {
        assert_eq!(table.send(0, json!({"type": "teams", "count": count})), Err("bad_team"));
    }
    assert_eq!(table.send(1, json!({"type": "teams", "count": 2})), Err("not_host"));
    table.send(0, json!({"type": "teams", "count": 3})).unwrap();
    assert_eq!(sizes(&table), [4, 4, 3]);
    assert_eq!(table.send(0, json!({"type": "set_team", "seat": 1, "team": 3})), Err("bad_team"));

    table.order(0, "start").unwrap();
    table.join(11).unwrap();
    assert_eq!(sizes(&table), [4, 4, 4]);
    assert_eq!(table.send(0, json!({"type": "teams", "count": 0})), Err("round_in_progress"));
    table.order(0, "end").unwrap();
    table.send(0, json!({"type": "teams", "count": 0})).unwrap();
    assert!(table.snapshot(0).seats.iter().all(|seat| seat.team.is_none()));
}

#[test]
fn a_larger_team_gains_nothing_by_its_size_and_loses_nothing_by_an_absence() {
    let mut table = started(in_teams(Anagrams, &[0, 0, 0, 1], json!({}), "decimal"));
    table.tell(Command::Away(vec![(PlayerId(2), table.now)])).unwrap();
    for pupil in [0, 1, 3] {
        table.guess(pupil, "medal").unwrap();
    }
    assert_eq!(team_scores(&table), [15, 15]);
}

#[test]
fn a_pupil_is_not_shown_the_mean_of_a_team_of_two() {
    let mut table = started(in_teams(Anagrams, &[0, 0, 1, 1, 1], json!({}), "decimal"));
    for pupil in 0..5 {
        table.guess(pupil, "medal").unwrap();
    }
    assert_eq!([table.snapshot(0).teams[0].score, table.snapshot(2).teams[1].score], [0, 15]);
    assert!(table.snapshot(0).scored_teams().all(|team| team.team != 0), "that 0 is no score to draw");
}

#[test]
fn each_team_shares_a_board_that_the_others_cannot_see() {
    let mut table = started(in_teams(Hangman, &[0, 0, 1], json!({"boards": "shared", "list": "own"}), ANIMALS));
    let word = table.word_for(0);
    table.guess(0, "z").unwrap();
    assert_eq!([1, 2].map(|pupil| table.view(pupil)["misses"].take()), [1, 0]);

    table.guess(1, &word).unwrap();
    assert_eq!(table.guess(0, "o"), Err("game_over"));
    for viewer in [2, STRANGER, TEACHER] {
        assert!(!table.renderings(viewer).concat().to_lowercase().contains(&word));
    }
    table.guess(2, &word).unwrap();
    assert_eq!(table.room.phase(), Phase::Results);
    assert_eq!([0, 1].map(|pupil| table.tries(pupil)), [vec![], vec![(word, Verdict::Right)]]);
}

#[test]
fn a_shared_grid_is_worth_the_same_to_a_team_of_any_size() {
    let options = json!({"boards": "shared", "game_seconds": 60});
    let mut table = started(in_teams(WordChain, &[0, 0, 1], options, "otter|heron"));
    for (pupil, word) in [(0, 0), (1, 1), (2, 0), (2, 1)] {
        let cells = table.secret()["board"]["words"][word]["path"].take();
        table.play(pupil, json!({"type": "trace", "cells": cells})).unwrap();
    }
    assert_eq!((team_scores(&table), table.room.phase()), (vec![140, 140], Phase::Results));
}
