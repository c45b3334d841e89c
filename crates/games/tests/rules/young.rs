//! The rules for young children.

use parlour_games::{GameId, Mode, Occasion};
use serde_json::json;

use crate::table::{Table, own};

#[test]
fn letters_are_small_and_no_game_is_over() {
    for game in [GameId::Anagrams, GameId::Hangman, GameId::WordChain] {
        let mut table = Table::solo(game, json!(game.about().options_for([Occasion::YoungChildren])), "quiz");
        let html = &table.renderings(0)[1];
        assert!(html.contains(">q<") && !html.contains(">Q<"), "{game:?}");
        table.order(0, "end").unwrap();
        let screens = table.renderings(0).concat();
        assert!(screens.contains("Good try!") && !screens.to_lowercase().contains("game over"), "{game:?}");
    }
}

#[test]
fn a_straight_word_runs_across_or_down_and_a_long_one_still_fits() {
    for (tag, words, across) in [("en", "cat|frog|caterpillar|duck", 1), ("he", "ספרייה|כלב|חתול", -1)] {
        for seed in 0..20 {
            let options = json!({"size": 5, "paths": "straight"});
            let table = Table::open(GameId::WordChain, Mode::Solo, options, own(tag, words), seed).unwrap();
            let planted = table.secret()["board"]["words"].as_array().unwrap().clone();
            assert_eq!(planted.len(), words.split('|').count());
            for word in planted {
                let path: Vec<[i64; 2]> = serde_json::from_value(word["path"].clone()).unwrap();
                let mut steps: Vec<_> =
                    path.windows(2).map(|pair| [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]).collect();
                steps.dedup();
                assert!(steps == [[0, across]] || steps == [[1, 0]], "{word}");
            }
        }
    }
}
