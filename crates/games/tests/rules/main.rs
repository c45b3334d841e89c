mod anagrams;
mod children;
mod coach;
mod conformance;
mod dailies;
mod encounters;
mod hangman;
mod hidden_words;
mod ladder;
mod local_seats;
mod matches;
mod monty_hall;
mod news;
mod one_clue;
mod papers;
mod pictures;
mod recall;
mod relay;
mod requests;
mod results;
mod rooms;
mod runs;
mod scripts;
mod secrecy;
mod show;
mod table;
mod teams;
mod typed_answers;
mod vocabularies;
mod word_chain;
mod young;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
