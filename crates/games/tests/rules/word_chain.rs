use parlour_games::GameId::WordChain;
use parlour_games::{Mode, Phase, Words};
use parlour_words::{categories, chosen};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::table::{Table, own};

type Path = Vec<[usize; 2]>;

/// A plain depth-first search, which shares nothing with the generator.
pub(crate) fn solve(grid: &[Vec<char>], word: &str) -> Option<Path> {
    fn extend(grid: &[Vec<char>], rest: &[char], path: &mut Path) -> bool {
        let Some((letter, rest)) = rest.split_first() else { return true };
        let near = |at: Option<usize>, end: usize| at.map_or(0..end, |at| at.saturating_sub(1)..(at + 2).min(end));
        let last = path.last().copied();
        for row in near(last.map(|cell| cell[0]), grid.len()) {
            for column in near(last.map(|cell| cell[1]), grid[row].len()) {
                if grid[row][column] == *letter && !path.contains(&[row, column]) {
                    path.push([row, column]);
                    if extend(grid, rest, path) {
                        return true;
                    }
                    path.pop();
                }
            }
        }
        false
    }
    let mut path = Vec::new();
    extend(grid, &word.chars().collect::<Vec<_>>(), &mut path).then_some(path)
}

pub(crate) fn grid(view: &Value) -> Vec<Vec<char>> {
    serde_json::from_value(view["grid"].clone()).unwrap()
}

pub(crate) fn bank(view: &Value) -> Vec<String> {
    view["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word["letters"].as_str().unwrap().to_owned())
        .collect()
}

fn trace(table: &mut Table, player: i64, word: &str) -> Result<(), &'static str> {
    table.play(player, json!({"type": "trace", "cells": solve(&grid(&table.view(player)), word).unwrap()}))
}

fn assert_fair(view: &Value) {
    let grid = grid(view);
    let bank = bank(view);
    assert!(bank.iter().all(|word| solve(&grid, word).is_some()), "{view}");
    assert_eq!(rude_word(&grid, &bank), None, "{view}");
}

/// One that can be traced, and is not inside a word of the bank.
pub(crate) fn rude_word(grid: &[Vec<char>], bank: &[String]) -> Option<&'static str> {
    let is_inside =
        |rude: &str, word: &String| word.contains(rude) || String::from_iter(word.chars().rev()).contains(rude);
    let mut blocked = include_str!("../../../words/data/blocked.txt").lines();
    blocked.find(|rude| solve(grid, rude).is_some() && !bank.iter().any(|word| is_inside(rude, word)))
}

#[test]
fn every_category_fills_every_size_with_traceable_words_and_nothing_rude() {
    for (seed, category) in (0..).zip(categories().values()) {
        for size in 5..=15 {
            let words = Words::Category(category.clone());
            let view = Table::open(WordChain, Mode::Solo, json!({"size": size}), words, seed).unwrap().view(0);
            assert_eq!((bank(&view).len(), grid(&view).len()), (size * size / 5, size), "{}", category.name());
            assert_fair(&view);
        }
    }
}

#[test]
fn any_legal_path_counts_once_and_a_prefix_does_not_interrupt() {
    let mut table = Table::solo(WordChain, json!({"size": 5}), "car|carrot|level");
    table.tamper(|state| state["board"]["rows"] = json!(["carro", "xxxxt", "level", "xxxxx", "racxx"]));
    let mut cells =
        |cells: Value| (table.play(0, json!({"type": "trace", "cells": cells})), table.view(0)["last"].take());
    for illegal in [
        json!([]),
        json!([[0, 0], [0, 2]]),
        json!([[0, 0], [0, 1], [0, 0]]),
        json!([[0, 5]]),
        json!([[-1, 0]]),
        json!([[256, 0]]),
    ] {
        assert_eq!(cells(illegal).0, Err("illegal_path"));
    }
    assert_eq!(cells(json!([[1, 0], [1, 1]])).1["code"], "not_in_bank");
    assert_eq!(cells(json!([[0, 0], [0, 1], [0, 2]])).1["extends"], true);
    assert_eq!(cells(json!([[4, 2], [4, 1], [4, 0]])).0, Err("already_found"));
    assert_eq!(cells(json!([[2, 4], [2, 3], [2, 2], [2, 1], [2, 0]])).1["points"], 50);
    assert_eq!(cells(json!([[1, 4], [0, 4], [0, 3], [0, 2], [0, 1], [0, 0]])).1["points"], 60);
    assert_eq!(table.room.phase(), Phase::Results);
}

#[test]
fn a_hint_halves_a_word_and_finishing_under_par_adds_the_seconds() {
    let mut table = Table::solo(WordChain, json!({}), "otter|heron");
    table.play(0, json!({"type": "hint"})).unwrap();
    let start = &table.view(0)["words"][0]["start"];
    assert_eq!(table.view(0)["grid"][start[0].as_u64().unwrap() as usize][start[1].as_u64().unwrap() as usize], "h");
    table.wait(15);
    ["heron", "otter"].iter().for_each(|word| trace(&mut table, 0, word).unwrap());
    assert_eq!(table.view(0)["score"], 25 + 50 + (40 - 15));
}

#[test]
fn a_room_with_timers_off_pays_nothing_for_speed_and_a_shared_board_says_who_found_what() {
    let mut table = Table::party(WordChain, 2, json!({"boards": "shared"}), "otter|heron");
    trace(&mut table, 1, "heron").unwrap();
    assert_eq!(
        (trace(&mut table, 0, "heron"), &table.view(0)["words"][0]["finder"]),
        (Err("already_found"), &json!(1))
    );
    assert!(table.renderings(0)[1].contains("Player 1"));
    trace(&mut table, 0, "otter").unwrap();
    assert_eq!((table.room.phase(), &table.view(0)["score"]), (Phase::Results, &json!(50)));
}

#[test]
fn giving_up_shows_the_paths_once_nobody_can_gain_by_them() {
    let mut table = Table::party(WordChain, 2, json!({}), "otter");
    table.play(0, json!({"type": "quit"})).unwrap();
    assert_eq!(table.view(0)["words"][0]["path"], json!(null));
    table.play(1, json!({"type": "quit"})).unwrap();
    let path: Path = serde_json::from_value(table.view(0)["words"][0]["path"].take()).unwrap();
    assert_eq!(path.iter().map(|&[row, column]| grid(&table.view(0))[row][column]).collect::<String>(), "otter");
}

#[test]
fn what_is_left_out_is_named_with_the_reason() {
    let long = "pneumonoultramicroscopicsilicovolcanoconiosis";
    let words: Vec<&str> = categories()["animals"].entries()[..30]
        .iter()
        .map(|entry| entry.word.as_str())
        .chain([long])
        .collect();
    let view = Table::solo(WordChain, json!({"size": 6, "list": "id"}), &words.join("|")).view(0);
    let mut homework = Table::solo(WordChain, json!({"size": 6}), &words.join("|"));
    assert_eq!((&homework.view(0)["left_out"], homework.retire(0)), (&json!([]), Err("not_ranked")));
    assert_fair(&view);
    assert_eq!((bank(&view).len(), view["left_out"].as_array().unwrap().len()), (7, 24));
    assert_eq!(view["left_out"][0], json!({"word": long, "reason": "it has more letters than the 36 cells"}));
    assert_eq!(
        Table::open(WordChain, Mode::Solo, json!({"size": 6}), own("en", long), 1)
            .err()
            .unwrap()
            .code,
        "no_words"
    );
}

#[test]
fn the_grid_holds_only_the_lists_letters_and_an_innocent_word_is_never_blocked() {
    let view = Table::open(WordChain, Mode::Solo, json!({"size": 15}), own("el", "θάλασσα|ήλιος"), 1)
        .unwrap()
        .view(0);
    let letters = grid(&view).concat();
    assert!(letters.iter().all(|&letter| "θαλσηιο".contains(letter)));
    assert!(
        letters.iter().filter(|&&letter| letter == 'α').count()
            > 2 * letters.iter().filter(|&&letter| letter == 'θ').count()
    );
    let view = Table::solo(WordChain, json!({"size": 8}), "blue tit|class|grape|T-shirt|MP3").view(0);
    assert_eq!(bank(&view), ["bluetit", "class", "grape", "mp", "tshirt"]);
    assert_fair(&view);
}

#[test]
fn a_hint_is_a_ring_on_a_page_and_a_cells_name_in_a_terminal() {
    let mut table = Table::solo(WordChain, json!({}), "otter");
    table.play(0, json!({"type": "hint"})).unwrap();
    let [_, page, text] = table.renderings(0);
    assert!(page.contains("starts in ring 1") && page.contains("data-ring=\"1\""), "{page}");
    assert!(text.contains("starts at "), "{text}");
}

#[test]
fn the_speed_clock_starts_when_a_player_gets_the_board() {
    let mut table = Table::party(WordChain, 2, json!({"game_seconds": 3600}), "otter");
    trace(&mut table, 0, "otter").unwrap();
    table.wait(600);
    table.join(2).unwrap();
    for player in [1, 2] {
        trace(&mut table, player, "otter").unwrap();
    }
    let [early, slow, late] = [0, 1, 2].map(|player| table.view(player)["score"].as_i64().unwrap());
    assert!(early == late && late > slow, "{early} {slow} {late}");
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    /// These letters spell rude words at every turn.
    #[test]
    fn an_awkward_list_still_gives_a_fair_board(
        seed: u64,
        size in 5..=15usize,
        words in prop::collection::vec("[asstitcumexk]{2,12}", 1..60),
    ) {
        let list = own("en", &words.join("|"));
        let table = Table::open(WordChain, Mode::Solo, json!({"size": size}), list, seed).unwrap();
        assert_fair(&table.view(0));
    }
}

#[test]
fn boards_from_a_long_list_do_not_repeat_a_word_until_it_is_used_up() {
    let words: Vec<&str> = chosen().letters().iter().map(String::as_str).filter(|word| word.len() == 5).collect();
    let mut table = Table::solo(WordChain, json!({"size": 15}), &words[..600].join("|"));
    let first = bank(&table.view(0));
    table.order(0, "restart").unwrap();
    assert!(bank(&table.view(0)).iter().all(|word| !first.contains(word)));
}
