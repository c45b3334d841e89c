//! Lists in other scripts, and entries with more than one answer.

use parlour_games::GameId::{self, Anagrams, Hangman, WordChain};
use parlour_games::{Mode, Phase, Random, WorksheetOrder};
use parlour_messages::Locale;
use parlour_words::Lexicon;
use rand::SeedableRng;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::table::{Table, list, own};

const WORDS: [(&str, &str); 16] = [
    ("ar", "نافذة"),
    ("he", "מלחים"),
    ("fa", "پنجره"),
    ("hi", "तितली"),
    ("hi", "नमस्ते"),
    ("th", "น้ำแข็ง"),
    ("vi", "hòa bình"),
    ("uk", "їжак"),
    ("pl", "żółw"),
    ("cs", "příliš"),
    ("sv", "räksmörgås"),
    ("cy", "llŷn"),
    ("la", "rēgīna"),
    ("ko", "도서관"),
    ("ja", "がっこう"),
    ("zh", "图书馆"),
];

fn solo(game: GameId, tag: &str, words: &str) -> Table {
    let options = if game == Hangman { json!({"lives": null}) } else { json!({}) };
    Table::open(game, Mode::Solo, options, own(tag, words), 1).unwrap()
}

/// The first round on the list that deals `word`.
fn dealing(game: GameId, tag: &str, words: &str, word: &str) -> Table {
    let mut tables = (0..20).map(|seed| Table::open(game, Mode::Solo, json!({}), own(tag, words), seed).unwrap());
    let dealt = |table: &Table| {
        if game == Hangman {
            table.secret()["words"][0]["word"].take()
        } else {
            table.secret()["rack"]["target"]["word"].take()
        }
    };
    tables.find(|table| dealt(table) == word).unwrap()
}

fn texts(json: &Value) -> Vec<Vec<String>> {
    serde_json::from_value(json.clone()).unwrap()
}

#[test]
fn every_game_can_be_won_in_every_script() {
    for (tag, word) in WORDS {
        let mut hangman = solo(Hangman, tag, word);
        let keys = hangman.view(0)["alphabet"].as_str().unwrap().to_owned();
        assert!(keys.chars().count() <= 60, "{tag}: {keys}");
        for key in keys.chars() {
            hangman.guess(0, &key.to_string()).ok();
        }
        assert_eq!([&hangman.view(0)["won"], &hangman.view(0)["word"]], [&json!(true), &json!(word)]);

        for game in [Hangman, Anagrams] {
            let mut table = solo(game, tag, word);
            table.guess(0, word).unwrap();
            assert_eq!(table.view(0)["won"], true, "{game:?} in {tag}");
        }

        let mut word_chain = solo(WordChain, tag, word);
        let mut path = word_chain.secret()["board"]["words"][0]["path"].take();
        path.as_array_mut().unwrap().reverse();
        word_chain.play(0, json!({"type": "trace", "cells": path})).unwrap();
        assert_eq!(word_chain.room.phase(), Phase::Results, "{tag}");
    }
}

#[test]
fn a_key_reveals_every_shape_of_its_letter() {
    for (tag, word, key, pattern) in [
        ("he", "מלחים", "מ", "מ___ם"),
        ("he", "מלחים", "ם", "מ___ם"),
        ("ar", "أسد", "ا", "أ__"),
        ("la", "rēgīna", "e", "_ē____"),
        ("hi", "तितली", "त", "तित_"),
        ("ko", "학교", "ㄱ", "__ㄱㄱ_"),
        ("ja", "カガミ", "か", "カガ_"),
    ] {
        let mut table = solo(Hangman, tag, word);
        table.guess(0, key).unwrap();
        let shown: String = table.view(0)["pattern"]
            .as_array()
            .unwrap()
            .iter()
            .map(|shown| shown.as_str().unwrap_or("_"))
            .collect();
        assert_eq!(shown, pattern);
    }
}

#[test]
fn tiles_keep_their_signs_and_the_wrong_signs_lose() {
    let mut rack = texts(&solo(Anagrams, "hi", "तितली").view(0)["tiles"]).concat();
    rack.sort();
    assert_eq!(rack, ["त", "ति", "ली"]);
    let cells = texts(&solo(WordChain, "hi", "तितली").view(0)["grid"]).concat();
    assert!(cells.len() == 49 && cells.iter().all(|cell| rack.contains(cell)));
    for (game, code) in [(Hangman, "miss"), (Anagrams, "bad_letters")] {
        let mut table = solo(game, "hi", "तितली");
        table.guess(0, "तीतलि").unwrap();
        assert_eq!(table.view(0)["last"]["code"], code);
    }
}

#[test]
fn any_form_of_an_entry_wins_and_the_report_has_it_as_it_was_written() {
    for (tag, entry, guess) in [
        ("es", "delgado/a", "delgada"),
        ("fr", "le/la professeur", "la professeur"),
        ("fr", "heureux / heureuse", "heureuse"),
        ("de", "die Kartoffel, -n", "die Kartoffel"),
        ("vi", "hòa", "hoà"),
    ] {
        for game in [Hangman, Anagrams] {
            let mut table = solo(game, tag, entry);
            table.guess(0, guess).unwrap();
            let record = table.room.results().unwrap().placings.remove(0).summary.words.remove(0);
            assert_eq!((record.word.as_str(), record.solved), (entry, true), "{game:?}");
        }
    }
}

#[test]
fn another_word_with_the_same_meaning_costs_nothing() {
    for (game, cost, untouched) in [(Hangman, "misses", 0), (Anagrams, "invalid_count", 0)] {
        let mut table = dealing(game, "es", "coche=car|el carro=car", "coche");
        table.guess(0, "el carro").unwrap();
        let view = table.view(0);
        assert_eq!(
            [&view["last"]["code"], &view[cost], &view["over"]],
            [&json!("synonym"), &json!(untouched), &json!(false)]
        );
    }
}

#[test]
fn a_phrase_keeps_its_word_breaks() {
    let mut table = solo(Anagrams, "en", "ice cream");
    for _ in 0..5 {
        let mut words = texts(&table.view(0)["tiles"]);
        words.iter_mut().for_each(|word| word.sort());
        assert_eq!([words[0].concat(), words[1].concat()], ["cei", "acemr"]);
        table.play(0, json!({"type": "shuffle"})).unwrap();
    }
}

#[test]
fn english_rudeness_does_not_refuse_a_german_guess() {
    assert_eq!(
        [solo(Hangman, "de", "dünn").guess(0, "dick"), solo(Hangman, "en", "thin").guess(0, "dick")],
        [Ok(()), Err("not_a_word")]
    );
}

#[test]
fn terminal_grids_line_up_with_wide_letters() {
    for (game, rows) in [(WordChain, 8), (Anagrams, 3)] {
        for (tag, words) in [("zh", "图书馆"), ("ja", "Tシャツ"), ("th", "น้ำแข็ง")] {
            let text = solo(game, tag, words).renderings(0)[2].clone();
            let widths: Vec<usize> = text.lines().take(rows).map(UnicodeWidthStr::width).collect();
            assert!(widths.iter().all(|&width| width == widths[0]), "{text}");
        }
    }
}

#[test]
fn a_name_does_not_reorder_the_sentence_around_it() {
    let mut table = Table::party(Hangman, 2, json!({}), "planet");
    table.send(0, json!({"type": "rename", "seat": 0, "name": "ليلى"})).unwrap();
    let [data, page, _] = table.renderings(1);
    assert!(page.contains("\u{2068}ليلى\u{2069}") && !data.contains('\u{2068}'));
}

#[test]
fn a_worksheet_can_show_meanings_and_its_key_draws_few_paths_on_a_grid() {
    let words: Vec<String> = parlour_words::chosen()
        .entries()
        .iter()
        .filter(|entry| entry.word.len() == 4)
        .take(37)
        .map(|entry| format!("{}=clue", entry.word))
        .collect();
    let order = WorksheetOrder {
        list: &list("en", &words.join("|")),
        lexicon: &Lexicon::default(),
        reader: parlour_games::Reader::of(Locale::ENGLISH),
        shows_meanings: true,
    };
    let sheet = WordChain.worksheet(&order, &mut Random::seed_from_u64(1)).unwrap().unwrap();
    assert_eq!(sheet.puzzle.into_string().matches("(4) <bdi>clue").count(), 37);
    let paths: Vec<usize> = sheet
        .key
        .into_string()
        .split("<svg")
        .skip(1)
        .map(|grid| grid.matches("<polyline").count())
        .collect();
    assert_eq!(paths, [8, 8, 8, 8, 5]);
}

/// Rewrites the round as format 1 stored it, and loads it again.
fn as_format_1(table: &mut Table, change: impl FnOnce(&mut Value)) {
    table.tamper(change);
    let mut stored = json!(table.room);
    parlour_games::upgrade_room(&mut stored, 1);
    table.room = serde_json::from_value(stored).unwrap();
}

#[test]
fn a_game_from_before_these_letter_rules_plays_to_its_end() {
    let mut hangman = solo(Hangman, "ko", "학교");
    as_format_1(&mut hangman, |state| {
        state["alphabet"] = json!("교학");
        state["boards"] =
            json!({"0": {"tries": [{"code": "hit", "text": "학", "seat": 0}], "misses": 0, "solved": false}});
    });
    hangman.guess(0, "ㅛ").unwrap();

    let mut anagrams = solo(Anagrams, "hi", "तितली");
    as_format_1(&mut anagrams, |state| {
        state["rack"]["letters"] = json!("ततल");
        state["first_order"] = json!("तलत");
    });
    assert!(texts(&anagrams.view(0)["tiles"]).concat().contains(&"ली".to_owned()));
    anagrams.guess(0, "तितली").unwrap();
    assert_eq!([&hangman.view(0)["won"], &anagrams.view(0)["won"]], [true, true]);
}
