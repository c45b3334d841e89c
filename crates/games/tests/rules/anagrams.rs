use parlour_games::GameId::Anagrams;
use parlour_games::{Mode, Phase, Words};
use parlour_words::{Lexicon, categories, contains_blocked, fits_rack};
use proptest::prelude::*;
use serde_json::json;

use crate::table::{Table, own};

#[test]
fn words_score_by_length_whatever_their_case_and_spacing() {
    let mut table = Table::solo(Anagrams, json!({}), "decimal");
    let mut total = 0;
    for (word, points) in [("a", 1), (" AM ", 2), ("Ice", 4), ("mile", 8), ("medal", 15), ("malice", 30)] {
        table.guess(0, word).unwrap();
        total += points;
        assert_eq!(table.view(0)["score"], total, "{word}");
    }
    assert_eq!(table.view(0)["found"], json!(["a", "am", "ice", "mile", "medal", "malice"]));
}

#[test]
fn bad_letters_and_non_words_count_as_invalid_but_a_repeat_does_not() {
    let mut table = Table::solo(Anagrams, json!({}), "decimal");
    for (guess, code) in [
        ("mama", "bad_letters"),
        ("zoo", "bad_letters"),
        ("i-ce", "bad_letters"),
        ("mlc", "not_a_word"),
        ("ice", "found"),
    ] {
        table.guess(0, guess).unwrap();
        assert_eq!(table.view(0)["last"]["code"], code, "{guess}");
    }
    assert_eq!((table.guess(0, "ICE"), table.guess(0, " ")), (Err("already_found"), Err("empty_guess")));
    assert_eq!((&table.view(0)["invalid_count"], &table.view(0)["score"]), (&json!(4), &json!(4)));
}

#[test]
fn any_word_that_uses_every_letter_wins() {
    let mut table = Table::solo(Anagrams, json!({"bonus": 7}), "decimal=based on ten");
    table.guess(0, "medical").unwrap();
    let view = table.view(0);
    assert_eq!(
        [&view["over"], &view["won"], &view["score"], &view["target"]],
        [&json!(true), &json!(true), &json!(7), &json!("decimal")]
    );
    assert!(view["missed"].as_array().unwrap().contains(&json!("medal")));
    assert_eq!(table.guess(0, "ice"), Err("game_over"));
}

#[test]
fn a_blocked_guess_is_not_a_word_and_is_never_repeated() {
    let mut table = Table::solo(Anagrams, json!({}), "history");
    table.guess(0, "shit").unwrap();
    assert_eq!(table.view(0)["last"]["code"], "not_a_word");
    table.play(0, json!({"type": "quit"})).unwrap();
    assert!(table.renderings(0).iter().all(|text| !text.to_lowercase().contains("shit")));
}

#[test]
fn a_lists_own_words_are_valid_and_english_ones_score_only_in_english() {
    let mut table = Table::open(Anagrams, Mode::Solo, json!({}), own("es", "corazón|no"), 1).unwrap();
    for (guess, code) in [("car", "not_a_word"), ("no", "found"), ("CORAZON", "solved")] {
        table.guess(0, guess).unwrap();
        assert_eq!(table.view(0)["last"]["code"], code, "{guess}");
    }
    assert_eq!(table.view(0)["found"], json!(["no", "corazón"]));
    let mut table = Table::solo(Anagrams, json!({}), "don't");
    table.guess(0, "Don’t ").unwrap();
    assert_eq!(table.view(0)["won"], true);
}

#[test]
fn in_a_race_the_long_word_ends_the_round_for_its_finder_only() {
    let mut table = Table::party(Anagrams, 3, json!({"game_seconds": 60}), "decimal");
    table.guess(0, "claimed").unwrap();
    table.play(2, json!({"type": "quit"})).unwrap();
    table.guess(1, "ice").unwrap();
    assert_eq!(
        [&table.view(0)["score"], &table.view(1)["over"], &table.view(2)["target"]],
        [&json!(60), &json!(false), &json!(null)]
    );
    table.wait(60);
    assert_eq!((table.room.phase(), &table.view(2)["target"]), (Phase::Results, &json!("decimal")));
}

#[test]
fn a_category_gives_seven_letters() {
    for category in categories().values() {
        let words = Words::Category(category.clone());
        let table = Table::open(Anagrams, Mode::Solo, json!({}), words, 1).unwrap();
        assert_eq!(table.view(0)["letters"].as_str().unwrap().len(), 7, "{}", category.name());
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_shuffle_always_changes_the_order_and_never_spells_a_word(seed: u64) {
        let mut table = Table::open(Anagrams, Mode::Solo, json!({}), Words::BuiltIn, seed).unwrap();
        let target = table.secret()["rack"]["letters"].as_str().unwrap().to_owned();
        let mut before = String::new();
        for _ in 0..10 {
            let order = table.view(0)["letters"].as_str().unwrap().to_owned();
            prop_assert!(order != before && order.len() == 7 && fits_rack(&order, &target));
            prop_assert!(!Lexicon::default().accepts(&order) && !contains_blocked(&order));
            before = order;
            table.play(0, json!({"type": "shuffle"})).unwrap();
        }
        table.order(0, "restart").unwrap();
        prop_assert_ne!(&table.secret()["rack"]["letters"], &json!(target));
    }
}

#[test]
fn a_game_won_with_another_anagram_names_that_one() {
    let mut table = Table::solo(Anagrams, json!({}), "density");
    table.guess(0, "destiny").unwrap();
    let [_, page, text] = table.renderings(0);
    assert!(page.contains(">destiny<button") && page.contains("also make density"), "{page}");
    assert!(text.contains("also make DENSITY"), "{text}");
}

#[test]
fn no_word_of_a_phrase_is_left_unscrambled() {
    for seed in 0..50 {
        let table = Table::open(Anagrams, Mode::Solo, json!({}), own("fr", "le sol"), seed).unwrap();
        let tiles = table.view(0)["tiles"].take();
        assert!(tiles[0] == json!(["e", "l"]) && tiles[1] != json!(["s", "o", "l"]), "{tiles}");
    }
}
