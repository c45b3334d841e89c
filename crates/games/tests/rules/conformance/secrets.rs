//! No hidden word shows to any viewer, in any rendering.
//!
//! A game does not say here what it hides. A word counts as hidden if the end of the round would reveal it, or if
//! typing it would score.

use parlour_games::{GameId, Mode, Phase, PlayerId, Random};
use rand::SeedableRng;
use serde_json::{Value, json};

use super::moves::{option_changes, random_move, ways_to_type};
use super::{MODES, PUPILS, WORDS, started};
use crate::table::{STRANGER, TEACHER, Table};

/// The last is the projector.
pub(super) const VIEWERS: [Option<PlayerId>; 6] = [Some(0), Some(1), Some(2), Some(TEACHER), Some(STRANGER), None];

/// The fields of a view that hold what a player has typed, has answered already, or is being taught.
const OWN_WORDS: [&str; 8] = ["guessed", "last", "last_word", "correction", "showing", "speak", "to_practise", "run"];

/// Whether `after` has `word` in a place where `before` has nothing.
fn reveals(before: &Value, after: &Value, word: &str) -> bool {
    match after {
        Value::String(text) => before.is_null() && text == word,
        Value::Array(items) => items.iter().enumerate().any(|(index, item)| reveals(&before[index], item, word)),
        Value::Object(fields) => fields.iter().any(|(name, field)| reveals(&before[name], field, word)),
        _ => false,
    }
}

fn score(table: &Table, player: PlayerId) -> i64 {
    let snapshot = table.snapshot(player);
    let own = snapshot.seats.iter().find(|seat| Some(seat.seat) == snapshot.you.seat);
    own.map_or(0, |seat| seat.score)
}

/// Whether any player would score by typing `word` now.
fn would_score(table: &Table, word: &str) -> bool {
    let scores_with = |player: PlayerId, action: &Value| {
        let mut trial = table.fork(0);
        trial.play(player, action.clone()).is_ok() && score(&trial, player) > score(table, player)
    };
    let actions = ways_to_type(table.room.game(), word);
    PUPILS.iter().any(|&player| actions.iter().any(|action| scores_with(player, action)))
}

/// Gives how many hidden words it looked for.
fn assert_nothing_shows(table: &Table) -> usize {
    let mut ended = table.fork(0);
    let host = if table.room.kind().mode() == Mode::Class { TEACHER } else { 0 };
    ended.order(host, "end").unwrap();
    let scoring: Vec<&str> = WORDS.into_iter().filter(|word| would_score(table, word)).collect();

    let mut looked_for = 0;
    for viewer in VIEWERS {
        let view = table.view(viewer);
        // A winner has earned their word, and players know their own guesses.
        if view["won"] == true {
            continue;
        }
        let own_guesses = json!(OWN_WORDS.map(|field| &view[field])).to_string();
        let at_the_end = ended.view(viewer);
        let shown = table.renderings(viewer).concat().to_lowercase();
        for word in WORDS {
            let is_hidden = scoring.contains(&word) || reveals(&view, &at_the_end, word);
            let is_own = viewer.is_some_and(|player| PUPILS.contains(&player)) && own_guesses.contains(word);
            if is_hidden && !is_own {
                assert!(!shown.contains(word), "{word} shows to {viewer:?}: {shown}");
                looked_for += 1;
            }
        }
    }
    looked_for
}

#[test]
fn no_hidden_word_shows_before_the_end() {
    for &game in GameId::ALL.iter().filter(|game| game.about().option("list").is_some()) {
        let mut looked_for = 0;
        for (seed, options) in (0..).zip(option_changes(game)) {
            for mut table in MODES.into_iter().filter_map(|mode| started(game, mode, options.clone(), seed)) {
                let mut random = Random::seed_from_u64(seed);
                for &player in PUPILS.iter().cycle().take(9) {
                    if table.room.phase() == Phase::Playing {
                        looked_for += assert_nothing_shows(&table);
                    }
                    // Refused moves show nothing new, so try until one is taken.
                    (0..30).any(|_| table.play(player, random_move(&table, &mut random)).is_ok());
                }
            }
        }
        assert!(looked_for >= 50, "{game:?} hid a word only {looked_for} times");
    }
}
