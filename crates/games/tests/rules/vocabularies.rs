//! Games on the built-in words of other languages.

use std::sync::Arc;

use parlour_games::GameId::{Anagrams, Hangman, Recall, WordChain};
use parlour_games::{Mode, Words};
use parlour_words::{Language, WordList, category};
use serde_json::{Value, json};

use crate::table::Table;
use crate::word_chain::{bank, grid, solve};

fn open(game: parlour_games::GameId, options: Value, list: &Arc<WordList>, seed: u64) -> Table {
    let words = Words::Category(list.clone());
    Table::open(game, Mode::Solo, options, words, seed).unwrap_or_else(|code| panic!("{}: {code}", list.name()))
}

#[test]
fn every_category_deals_every_word_game() {
    for language in Language::with_categories().skip(1) {
        for (seed, list) in (0..).zip(language.categories().values()) {
            for (game, options) in [
                (Hangman, json!({})),
                (Recall, json!({"word_count": 10})),
                (Anagrams, json!({"word_count": 10})),
                (WordChain, json!({})),
                (WordChain, json!({"hidden": true, "size": 6})),
            ] {
                assert_eq!(open(game, options, list, seed).view(0)["language"], language.tag());
            }
        }
    }
}

#[test]
fn a_french_grid_hides_no_rude_french_word() {
    let blocked = include_str!("../../../words/data/languages/fr/blocked.txt");
    for seed in 0..20 {
        let view = open(WordChain, json!({"size": 12}), category("fr_all").unwrap(), seed).view(0);
        let in_bank = bank(&view).join(" ");
        let is_excused =
            |rude: &str| in_bank.contains(rude) || in_bank.contains(&String::from_iter(rude.chars().rev()));
        let rude = blocked.lines().find(|rude| solve(&grid(&view), rude).is_some() && !is_excused(rude));
        assert_eq!(rude, None, "{view}");
    }
}

#[test]
fn recall_takes_a_noun_with_or_without_its_article() {
    let dogs = Arc::new(category("es_animals").unwrap().only(|entry| entry.word == "el perro"));
    for (answer, outcome) in [("el perro", "right"), ("perro", "right"), ("la perro", "wrong")] {
        let mut table = open(Recall, json!({}), &dogs, 1);
        assert_eq!(table.view(0)["clue"], "dog");
        table.play(0, json!({"type": "answer", "text": answer})).unwrap();
        assert_eq!(table.view(0)["last"], outcome, "{answer}");
    }
}

#[test]
fn without_a_dictionary_a_ready_match_asks_for_whole_words() {
    let words = Words::Category(category("es_animals").unwrap().clone());
    let mut table = Table::open(Anagrams, Mode::Party, json!({"play_on": true}), words, 1).unwrap();
    let mut one_rack = table.fork(1);
    table.send(0, json!({"type": "match", "ready": "quick"})).unwrap();
    assert_eq!(table.view(0)["run"]["of"], 5);

    one_rack.order(0, "start").unwrap();
    let mut spoiled = one_rack.fork(1);
    spoiled.order(0, "end").unwrap();
    one_rack.guess(0, spoiled.view(0)["target"].as_str().unwrap()).unwrap();
    assert_eq!(one_rack.view(0)["over"], true, "there is nothing to play on for");
}
