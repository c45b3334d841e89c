//! What each game says of who knows a word, and which words a room deals next.

use std::collections::BTreeSet;

use parlour_games::Evidence::{self, Helped, Missed, Recalled, Solved};
use parlour_games::GameId::{self, Anagrams, Hangman, Recall, WordChain};
use parlour_games::{Mode, PlayerId};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table};

const ANIMALS: &str = "otter=swims|heron=wades|stoat=hunts|badger=digs|falcon=dives|salmon=leaps|rabbit=hops|\
    spider=spins|beaver=builds|donkey=brays|parrot=talks|turtle=hides|walrus=basks|weasel=darts|pigeon=coos";

fn class(game: GameId, options: Value, words: &str) -> Table {
    let mut table = Table::lobby(game, Mode::Class, 4, options, words);
    table.order(TEACHER, "start").unwrap();
    table
}

fn evidence(table: &Table) -> [Vec<Evidence>; 4] {
    [0, 1, 2, 3].map(|player: PlayerId| table.marks(player).into_iter().map(|(_, evidence)| evidence).collect())
}

#[test]
fn hangman_is_recall_only_as_a_first_move_from_a_meaning() {
    let mut table = class(Hangman, json!({"boards": "same_word", "clue": true}), "otter=swims");
    for (player, text) in [(0, "otter"), (1, "o"), (1, "otter"), (2, "z")] {
        table.guess(player, text).unwrap();
    }
    assert_eq!(evidence(&table), [vec![Recalled], vec![Helped], vec![], vec![]], "in the move that earns it");
    table.order(TEACHER, "end").unwrap();
    assert_eq!(evidence(&table), [vec![Recalled], vec![Helped], vec![Missed], vec![]]);

    for (options, words) in [(json!({"clue": false}), "otter=swims"), (json!({"clue": true}), "otter")] {
        let mut table = class(Hangman, options, words);
        table.guess(0, "otter").unwrap();
        assert_eq!(evidence(&table)[0], [Helped]);
    }
}

#[test]
fn a_shared_board_credits_only_the_one_who_solved_it() {
    let mut table = class(Hangman, json!({"boards": "shared", "clue": true}), "otter=swims");
    table.guess(0, "t").unwrap();
    table.guess(1, "otter").unwrap();
    assert_eq!(evidence(&table), [vec![], vec![Helped], vec![], vec![]]);

    let mut table = class(WordChain, json!({"boards": "shared", "clues": true}), "otter=swims|heron=wades");
    for (player, index) in [(0, 0), (1, 1)] {
        table
            .play(player, json!({"type": "trace", "cells": table.secret()["board"]["words"][index]["path"]}))
            .unwrap();
    }
    assert_eq!(evidence(&table), [vec![Helped], vec![Helped], vec![], vec![]]);
}

#[test]
fn anagrams_credits_only_the_word_that_was_asked_for() {
    let mut table = class(Anagrams, json!({}), "decimal=with a point");
    table.guess(0, "decimal").unwrap();
    table.guess(1, "medical").unwrap();
    table.play(2, json!({"type": "quit"})).unwrap();
    table.order(TEACHER, "end").unwrap();
    assert_eq!(table.view(1)["won"], true);
    assert_eq!(evidence(&table), [vec![Helped], vec![], vec![Missed], vec![]]);
}

#[test]
fn a_word_that_stands_in_the_bank_shows_nothing() {
    for (clues, expected) in [(false, vec![Solved]), (true, vec![Helped, Missed])] {
        let mut table = class(WordChain, json!({"clues": clues}), "otter=swims|heron=wades");
        table
            .play(0, json!({"type": "trace", "cells": table.secret()["board"]["words"][0]["path"]}))
            .unwrap();
        table.order(TEACHER, "end").unwrap();
        assert_eq!(evidence(&table), [expected, vec![], vec![], vec![]]);
    }
}

#[test]
fn a_round_that_is_ended_before_any_move_marks_nobody() {
    for &game in GameId::ALL.iter().filter(|game| game.about().takes_lists()) {
        let mut table = class(game, json!({}), ANIMALS);
        table.order(TEACHER, "end").unwrap();
        assert!(evidence(&table).iter().all(Vec::is_empty), "{game:?}");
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
