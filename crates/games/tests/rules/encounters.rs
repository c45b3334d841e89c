//! What each game reports of its players and words, and which words a room deals next.

use std::collections::BTreeSet;

use parlour_games::GameId::{self, Anagrams, Hangman, Recall, WordChain};
use parlour_games::{Encounter, Mode};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table};

const ANIMALS: &str = "otter=swims|heron=wades|stoat=hunts|badger=digs|falcon=dives|salmon=leaps|rabbit=hops|\
    spider=spins|beaver=builds|donkey=brays|parrot=talks|turtle=hides|walrus=basks|weasel=darts|pigeon=coos";

fn class(game: GameId, options: Value, words: &str) -> Table {
    let mut table = Table::lobby(game, Mode::Class, 4, options, words);
    table.order(TEACHER, "start").unwrap();
    table
}

/// For each of the four pupils, such as `Wrong Recall ox, Right Recall helped otter`.
fn reported(table: &Table) -> [String; 4] {
    let describe = |met: &Encounter| {
        let help = if met.had_help { " helped" } else { "" };
        let given = met.given.as_deref().unwrap_or_default();
        format!("{:?} {:?}{help} {given}", met.verdict, met.question).trim_end().to_owned()
    };
    [0, 1, 2, 3].map(|player: i64| Vec::from_iter(table.encounters(player).into_iter().map(describe)).join(", "))
}

fn trace(table: &mut Table, player: i64, index: usize) {
    let cells = table.secret()["board"]["words"][index]["path"].take();
    table.play(player, json!({"type": "trace", "cells": cells})).unwrap();
}

#[test]
fn hangman_asks_for_recall_only_as_a_whole_word_from_a_meaning() {
    let mut table = class(Hangman, json!({"boards": "same_word", "clue": true}), "otter=swims");
    for (player, text) in [(0, "otter"), (1, "o"), (1, "otter"), (2, "z"), (3, "t")] {
        table.guess(player, text).unwrap();
    }
    assert_eq!(reported(&table), ["Right Recall otter", "Right Build otter", "", ""], "in the move that earns it");
    table.order(TEACHER, "end").unwrap();
    assert_eq!(reported(&table)[2..], ["Missed Recall helped", "Unanswered Build"]);

    for (options, words) in [(json!({"clue": false}), "otter=swims"), (json!({"clue": true}), "otter")] {
        let mut table = class(Hangman, options, words);
        table.guess(0, "otter").unwrap();
        assert_eq!(reported(&table)[0], "Right Build otter");
    }
}

#[test]
fn a_hangman_word_of_another_length_is_a_try_and_costs_no_life() {
    let mut table = class(Hangman, json!({"boards": "same_word", "clue": true}), "otter=swims");
    for text in ["beaver", "seal", "otter"] {
        table.guess(0, text).unwrap();
    }
    assert_eq!(reported(&table)[0], "Wrong Recall beaver, Wrong Recall seal, Right Recall otter");
    assert_eq!(table.view(0)["misses"], 0);
}

#[test]
fn a_shared_board_credits_only_the_one_who_solved_it() {
    let mut table = class(Hangman, json!({"boards": "shared", "clue": true}), "otter=swims");
    table.guess(0, "t").unwrap();
    table.guess(1, "otter").unwrap();
    assert_eq!(reported(&table), ["Shown Build", "Right Copy otter", "Shown Build", "Shown Build"]);

    let mut table = class(WordChain, json!({"boards": "shared", "clues": true}), "otter=swims|heron=wades");
    trace(&mut table, 0, 0);
    trace(&mut table, 1, 1);
    assert_eq!([0, 1, 2, 3].map(|pupil| table.tries(pupil).len()), [1, 1, 0, 0]);
}

#[test]
fn anagrams_credits_only_the_word_that_was_asked_for() {
    let mut table = class(Anagrams, json!({}), "decimal=with a point");
    table.guess(0, "decimal").unwrap();
    table.guess(1, "medical").unwrap();
    table.play(2, json!({"type": "quit"})).unwrap();
    table.order(TEACHER, "end").unwrap();
    assert_eq!(table.view(1)["won"], true);
    assert_eq!(
        reported(&table),
        ["Right Build decimal", "OtherWord Build medical, Shown Copy", "Missed Build", "Unanswered Build"]
    );
}

#[test]
fn a_word_that_stands_in_the_bank_is_copied_and_the_clock_misses_none() {
    for (clues, expected) in [(false, "Copy"), (true, "Build")] {
        let mut table = class(WordChain, json!({"clues": clues}), "otter=swims|heron=wades");
        trace(&mut table, 0, 0);
        table.order(TEACHER, "end").unwrap();
        let reported = &reported(&table)[0];
        assert!(reported.starts_with(&format!("Right {expected}")), "{reported}");
        assert!(reported.ends_with(&format!(", Unanswered {expected}")), "{reported}");
    }
}

#[test]
fn a_round_that_is_ended_before_any_move_marks_nobody() {
    for &game in GameId::ALL.iter().filter(|game| game.about().takes_lists()) {
        let mut table = class(game, json!({}), ANIMALS);
        table.order(TEACHER, "end").unwrap();
        assert!((0..4).all(|pupil| table.tries(pupil).is_empty()), "{game:?}");
    }
}

#[test]
fn a_room_does_not_deal_what_it_has_just_played_in_another_game() {
    let mut table = Table::lobby(Hangman, Mode::Class, 2, json!({}), ANIMALS);
    let mut played = BTreeSet::new();
    for (game, options) in [
        (Anagrams, json!({})),
        (Hangman, json!({"boards": "own_word"})),
        (WordChain, json!({"size": 5})),
        (Hangman, json!({"boards": "same_word"})),
        (Recall, json!({"word_count": 1})),
        (Anagrams, json!({})),
    ] {
        table
            .send(TEACHER, json!({"type": "configure", "game": game, "options": options}))
            .unwrap();
        table.order(TEACHER, "start").unwrap();
        table.play(0, json!({"type": "pass"})).ok();
        table.order(TEACHER, "end").unwrap();
        let placings = table.room.results().unwrap().placings;
        let words: BTreeSet<String> = placings
            .into_iter()
            .flat_map(|placing| placing.summary.words)
            .map(|record| record.word)
            .collect();
        assert!(!words.is_empty() && words.is_disjoint(&played), "{game:?} dealt {words:?} after {played:?}");
        played.extend(words);
    }
}

#[test]
fn a_short_guess_in_anagrams_is_no_miss() {
    let mut table = class(Anagrams, json!({}), "decimal");
    table.guess(0, "dac").unwrap();
    table.order(TEACHER, "end").unwrap();
    assert_eq!(reported(&table)[0], "Unanswered Build");
}

#[test]
fn a_round_that_is_skipped_to_its_end_is_due_no_more() {
    let mut table = class(Hangman, json!({"turns": "in_turn", "turn_seconds": 600}), ANIMALS);
    let gone = Vec::from_iter((0..4).map(|pupil| (parlour_games::PlayerId(pupil), table.now)));
    table.tell(parlour_games::Command::Away(gone)).unwrap();
    table.order(TEACHER, "skip").unwrap();
    assert_eq!((table.room.phase(), table.room.wake_at()), (parlour_games::Phase::Results, None));
}
