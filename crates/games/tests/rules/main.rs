mod anagrams;
mod coach;
mod conformance;
mod evidence;
mod hangman;
mod monty_hall;
mod news;
mod recall;
mod requests;
mod rooms;
mod scripts;
mod secrecy;
mod table;
mod word_chain;
mod young;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
