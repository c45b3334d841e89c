//! Word Chain with hidden words.

use std::collections::BTreeSet;

use parlour_games::GameId::WordChain;
use parlour_games::{Mode, Occasion, Phase, Puzzle, Random, Words};
use parlour_words::{Lexicon, themes};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::{Table, own};
use crate::word_chain::{grid, rude_word, solve};

fn themed(size: usize, seed: u64) -> Table {
    Table::open(WordChain, Mode::Solo, json!({"hidden": true, "size": size}), Words::BuiltIn, seed).unwrap()
}

/// Each with its letters and its path.
fn planted(table: &Table) -> Vec<(String, Vec<[usize; 2]>)> {
    let words = table.secret()["board"]["words"].take();
    let read = |word: &Value| {
        (word["letters"].as_str().unwrap().into(), serde_json::from_value(word["path"].clone()).unwrap())
    };
    words.as_array().unwrap().iter().map(read).collect()
}

fn bank(table: &Table) -> Vec<String> {
    planted(table).into_iter().map(|(letters, _)| letters).collect()
}

fn trace(table: &mut Table, cells: &[[usize; 2]]) -> Result<Value, &'static str> {
    table.play(0, json!({"type": "trace", "cells": cells}))?;
    Ok(table.view(0)["last"].take())
}

/// The paths of real words that are on the board, and are not in its bank either way round.
fn bonus_paths(table: &Table) -> Vec<Vec<[usize; 2]>> {
    let grid = grid(&table.view(0));
    let bank = bank(table);
    let is_extra = |word: &String| !bank.contains(word) && !bank.contains(&word.chars().rev().collect());
    let words = parlour_words::chosen().letters().iter().filter(|word| word.len() >= 4 && is_extra(word));
    words
        .filter(|word| Lexicon::default().accepts(word))
        .filter_map(|word| solve(&grid, word))
        .collect()
}

#[test]
fn every_cell_serves_one_word_on_every_theme_and_nothing_rude_can_be_traced() {
    let puzzle = Puzzle::variant_of(WordChain).unwrap();
    let mut titles = BTreeSet::new();
    for day in 0..themes().len() {
        let words = Words::Daily {
            day: "2027-03-24".parse().unwrap(),
            puzzle: puzzle.make_daily(day, &mut Random::seed_from_u64(day as u64)).unwrap(),
        };
        let table =
            Table::open(WordChain, Mode::Solo, json!(WordChain.about().options_for([Occasion::Daily])), words, 1)
                .unwrap();
        let view = table.view(0);
        let grid = grid(&view);
        let mut cells = BTreeSet::new();
        for (letters, path) in planted(&table) {
            assert_eq!(path.iter().map(|&[row, column]| grid[row][column]).collect::<String>(), letters);
            assert!(path.iter().all(|&cell| cells.insert(cell)), "a cell serves two words in {view}");
        }
        assert_eq!(cells.len(), 36, "{view}");
        assert_eq!(rude_word(&grid, &bank(&table)), None, "{view}");
        titles.insert(view["theme"].to_string());
    }
    assert!(titles.len() == themes().len() && titles.len() >= 120, "a theme came back within {} days", titles.len());
}

#[test]
fn no_screen_shows_a_word_until_it_is_found_and_then_its_cells_are_spent() {
    for size in 5..=8 {
        let mut table = themed(size, size as u64);
        let words = planted(&table);
        for (index, (letters, path)) in words.iter().enumerate() {
            let word = &table.view(0)["words"][index];
            assert_eq!([&word["word"], &word["letters"], &word["trail"]], [&Value::Null; 3]);
            let is_shown = |screen: &String| {
                [format!("\"{letters}\","), format!(">{letters}<")]
                    .iter()
                    .any(|shown| screen.contains(shown))
            };
            assert!(!table.renderings(0).iter().any(is_shown), "{letters} is shown");

            assert_eq!(trace(&mut table, path).unwrap()["code"], "found");
            assert_eq!(table.view(0)["words"][index]["trail"], json!(path));
            assert!(table.renderings(0)[..2].iter().all(is_shown));
        }
        assert!(table.room.phase() == Phase::Results && table.view(0)["won"] == true);
    }
}

#[test]
fn three_bonus_words_earn_a_hint_and_three_more_its_outline() {
    let mut table = (0..).map(|seed| themed(7, seed)).find(|table| bonus_paths(table).len() >= 6).unwrap();
    let paths = bonus_paths(&table);
    for (round, bonus_words) in paths[..6].chunks(3).enumerate() {
        for path in bonus_words {
            assert_eq!(table.play(0, json!({"type": "hint"})), Err("no_hint"));
            assert_eq!(trace(&mut table, path).unwrap()["code"], "bonus");
            assert_eq!(trace(&mut table, path), Err("already_found"));
        }
        table.play(0, json!({"type": "hint"})).unwrap();
        let word = &table.view(0)["words"][0];
        assert_eq!(word["start"], json!(planted(&table)[0].1[0]));
        assert_eq!(word["outline"].is_array(), round == 1);
    }
    assert_eq!(table.view(0)["bonus_words"].as_array().unwrap().len(), 6);
    assert_eq!(table.view(0)["score"], 0);
}

#[test]
fn a_word_of_the_list_that_is_not_in_the_bank_is_said_to_fit() {
    // Only 25 cells can be filled, and the last word's letters are inside the first.
    let list = own("en", "seahorse|dolphin|whale|shark|horse");
    let is_spare = |table: &Table| planted(table).iter().all(|(letters, _)| letters != "horse");
    let open =
        |seed| Table::open(WordChain, Mode::Solo, json!({"hidden": true, "size": 5}), list.clone(), seed).unwrap();
    let mut table = (0..50).map(open).find(is_spare).unwrap();
    let path = solve(&grid(&table.view(0)), "horse").unwrap();
    let last = trace(&mut table, &path).unwrap();
    assert_eq!((&last["code"], &last["fits_theme"]), (&json!("bonus"), &json!(true)));
}

#[test]
fn a_list_in_a_language_with_no_dictionary_has_free_hints() {
    let list = own("de", "Hund|Katze|Maus|Pferd|Vogel|Igel");
    let mut table = Table::open(WordChain, Mode::Solo, json!({"hidden": true}), list, 1).unwrap();
    assert_eq!(table.play(0, json!({"type": "hint"})), Ok(()));
}
