//! Two states that differ only in what is hidden render the same JSON, HTML and text, for every viewer.
//!
//! The conformance suite looks for whole secrets in any game. These cases also notice a part of one, such as a letter.

use parlour_games::GameId::*;
use serde_json::{Value, json};

use crate::table::{STRANGER, Table};

#[track_caller]
fn assert_hidden(mut table: Table, viewers: &[i64], change: impl FnOnce(&mut Value)) {
    let seen = |table: &Table| viewers.iter().map(|&viewer| table.renderings(viewer)).collect::<Vec<_>>();
    let before = seen(&table);
    let secret = table.secret();
    table.tamper(change);
    assert_ne!(secret, table.secret());
    assert_eq!(before, seen(&table));
}

#[test]
fn anagrams() {
    let mut table = Table::party(Anagrams, 2, json!({}), "decimal");
    table.guess(0, "medal").unwrap();
    table.play(1, json!({"type": "quit"})).unwrap();
    assert_hidden(table, &[0, 1, STRANGER], |state| {
        let rack = &mut state["rack"];
        rack["target"]["word"] = json!("medical");
        rack["letters"] = json!("medical");
        rack["listed"] = json!(["medical"]);
    });
}

#[test]
fn hangman() {
    for boards in ["own_word", "same_word", "shared"] {
        let mut table = Table::party(Hangman, 2, json!({"boards": boards, "lives": 2}), "planet=a world");
        [(0, "p"), (1, "z"), (0, "l")]
            .iter()
            .for_each(|(player, letter)| table.guess(*player, letter).unwrap());
        assert_hidden(table, &[0, 1, STRANGER], |state| {
            state["words"][0] = json!({"word": "plough", "clue": "a tool"})
        });
    }
}

#[test]
fn hangman_letters_of_others() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "same_word"}), "planet");
    table.guess(0, "p").unwrap();
    assert_hidden(table, &[1, STRANGER], |state| state["boards"]["0"]["tries"][0][1] = json!("t"));
}

#[test]
fn monty_hall() {
    let mut table = Table::party(MontyHall, 2, json!({"vote_first": true}), "unused");
    table.play(0, json!({"type": "vote", "choice": "stick"})).unwrap();
    table.play(0, json!({"type": "pick", "door": 0})).unwrap();
    assert_hidden(table, &[0, 1, STRANGER], |state| {
        let game = &mut state["field"]["runners"]["0"]["record"]["game"];
        game["prize"] = if game["prize"] == 0 { game["other"].clone() } else { json!(0) };
    });
}

#[test]
fn word_chain() {
    let mut table = Table::party(WordChain, 2, json!({"clues": true}), "otter=it swims|heron=it wades");
    table.play(1, json!({"type": "quit"})).unwrap();
    assert_hidden(table, &[0, 1, STRANGER], |state| {
        let word = &mut state["board"]["words"][0];
        word["entry"]["word"] = json!("whale");
        word["letters"] = json!("whale");
        word["path"].as_array_mut().unwrap().reverse();
    });
}

#[test]
fn word_chain_after_a_hint() {
    let mut table = Table::party(WordChain, 2, json!({"clues": true}), "otter=it swims");
    table.play(0, json!({"type": "hint"})).unwrap();
    assert_hidden(table, &[0, 1, STRANGER], |state| {
        let word = &mut state["board"]["words"][0];
        word["entry"]["word"] = json!("whale");
        word["letters"] = json!("whale");
    });
}

#[test]
fn one_clue() {
    let mut table = Table::party(OneClue, 3, json!({}), "otter=it swims");
    let guesser = table.view(0)["guesser"].as_i64().unwrap();
    for giver in (0..3).filter(|&seat| seat != guesser) {
        table.play(giver, json!({"type": "clue", "text": "river"})).unwrap();
    }
    assert_hidden(table, &[guesser, STRANGER], |state| {
        state["words"][0] = json!({"word": "hippopotamus", "clue": "it wallows"});
        state["tables"][0]["turns"][0]["cards"][0]["text"] = json!("mud");
    });
}

#[test]
fn relay() {
    let table = Table::party(Relay, 2, json!({}), "otter=it swims|heron=it wades|badger=it digs|owl=it hoots");
    assert_hidden(table, &[0, 1, STRANGER], |state| {
        let asked = state["crews"][0]["word"].as_u64().unwrap() as usize;
        let other = (asked + 1) % 4;
        state["words"][other]["clue"] = state["words"][asked]["clue"].clone();
        state["crews"][0]["word"] = json!(other);
    });
}

#[test]
fn the_keys_say_nothing_of_a_setters_word() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "setter"}), "unused");
    let keys = table.view(1)["alphabet"].take();
    for word in ["θάλασσα", "мост", "straße", "cœur", "otter"] {
        let mut trial = table.fork(0);
        trial.play(0, json!({"type": "set", "word": word})).ok();
        assert_eq!(trial.view(1)["alphabet"], keys, "{word}");
    }
    assert_eq!(table.play(0, json!({"type": "set", "word": "мост"})), Err("not_letters"));
}
