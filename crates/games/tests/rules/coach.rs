//! The coach against a count that does nothing clever.

use parlour_games::{GameId, Mode, Words};
use parlour_words::chosen;
use serde_json::json;

use crate::table::Table;

fn fitting(word: &str, guessed: &str) -> Vec<&'static str> {
    let mask = |text: &str| {
        text.chars()
            .map(|letter| if guessed.contains(letter) { letter } else { '_' })
            .collect::<String>()
    };
    chosen()
        .entries()
        .iter()
        .map(|entry| entry.word.as_str())
        .filter(|other| other.len() == word.len() && mask(other) == mask(word))
        .collect()
}

fn best(word: &str, guessed: &str) -> (char, usize) {
    let words = fitting(word, guessed);
    let counts = ('a'..='z')
        .filter(|&letter| !guessed.contains(letter))
        .map(|letter| (letter, words.iter().filter(|other| other.contains(letter)).count()));
    counts.min_by_key(|&(letter, count)| (std::cmp::Reverse(count), letter)).unwrap()
}

#[test]
fn the_review_agrees_with_brute_force() {
    for seed in 0..12 {
        let mut table = Table::open(GameId::Hangman, Mode::Solo, json!({}), Words::BuiltIn, seed).unwrap();
        assert_eq!(table.view(0)["review"], json!(null));
        let played: String = "etzaoinqsrhldcumfpgwybvkxj"
            .chars()
            .take_while(|letter| table.guess(0, &letter.to_string()).is_ok())
            .collect();
        let view = table.view(0);
        let word = view["word"].as_str().unwrap();
        let review = &view["review"];
        for (index, letter) in played.char_indices() {
            let words = fitting(word, &played[..index]);
            let (best, best_hitting) = best(word, &played[..index]);
            let hitting = words.iter().filter(|other| other.contains(letter)).count();
            let outcome = if word.contains(letter) { "hit" } else { "miss" };
            let expected = json!({
                "guess": letter,
                "outcome": outcome,
                "fitting": words.len(),
                "hitting": hitting,
                "best": best,
                "best_hitting": best_hitting,
            });
            assert_eq!(review["steps"][index], expected, "{word}");
        }
        let mut bot = String::new();
        while !word.chars().all(|letter| bot.contains(letter)) {
            bot.push(best(word, &bot).0);
        }
        assert_eq!(review["bot_letters"], bot);
        assert_eq!(review["bot_misses"], bot.chars().filter(|&letter| !word.contains(letter)).count());
    }
}

#[test]
fn there_is_no_review_of_other_words() {
    let mut table = Table::solo(GameId::Hangman, json!({}), "banana");
    table.guess(0, "banana").unwrap();
    assert_eq!(table.view(0)["review"], json!(null));
}
