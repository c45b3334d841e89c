//! No hidden word shows to any viewer, in any rendering.
//!
//! A game does not say here what it hides. A word counts as hidden if the end of the round would reveal it, or if
//! typing it would score.

use std::collections::BTreeSet;

use parlour_games::{GameId, Phase, Random};
use rand::SeedableRng;
use serde_json::Value;

use super::moves::{option_changes, random_move, ways_to_type};
use super::{MODES, PUPILS, WORDS, started};
use crate::table::{STRANGER, TEACHER, Table};

/// The last is the projector.
pub(super) const VIEWERS: [Option<i64>; 6] = [Some(0), Some(1), Some(2), Some(TEACHER), Some(STRANGER), None];

/// What has happened between one player and the words, as the test saw it.
#[derive(Default)]
struct Past {
    typed: BTreeSet<&'static str>,
    /// Those that they could have scored with at some time.
    asked: BTreeSet<&'static str>,
}

impl Past {
    /// Whether the view has `word` for a reason that the rules give. The field alone is no excuse.
    fn excuses(&self, word: &str, view: &Value, options: &Value, seat: usize, would_score: bool) -> bool {
        let is_in = |fields: &[&str]| fields.iter().any(|&field| view[field].to_string().contains(word));
        let is_echo = self.typed.contains(word) && is_in(&["guessed", "last", "last_word", "correction"]);
        let is_behind = self.asked.contains(word) && is_in(&["showing", "to_practise", "run"]);
        let teaches = options["study"] == true || options["ask"] == "ladder" || options["ask"] == "cards";
        let is_studied = teaches && is_in(&["showing"]);
        let is_spoken = options["prompt"] == "spoken" && is_in(&["speak", "spoken"]);
        let is_offered = options["ask"] != "type" && options["ask"] != "cards" && is_in(&["choices"]);
        let is_to_be_described = view["guesser"].is_u64() && view["guesser"] != seat && is_in(&["word"]);
        let is_prompt = options["direction"] != "word" && !would_score && is_in(&["clue", "showing", "to_practise"]);
        let was_answered = view["lanes"].is_array() && is_in(&["last"]);
        is_echo
            || was_answered
            || is_to_be_described
            || is_spoken
            || is_offered
            || is_prompt
            || (!would_score && (is_behind || is_studied))
    }
}

/// Whether `after` has `word` in a place where `before` has nothing.
fn reveals(before: &Value, after: &Value, word: &str) -> bool {
    match after {
        Value::String(text) => before.is_null() && text == word,
        Value::Array(items) => items.iter().enumerate().any(|(index, item)| reveals(&before[index], item, word)),
        Value::Object(fields) => fields.iter().any(|(name, field)| reveals(&before[name], field, word)),
        _ => false,
    }
}

fn score(table: &Table, player: i64) -> i64 {
    let snapshot = table.snapshot(player);
    let own = snapshot.seats.iter().find(|seat| Some(seat.seat) == snapshot.you.seat);
    own.map_or(0, |seat| seat.score)
}

/// The words that `player` would score with by typing them now.
fn scoring_words(table: &Table, player: i64) -> Vec<&'static str> {
    let scores = |action: Value| {
        let mut trial = table.fork(0);
        trial.play(player, action).is_ok() && score(&trial, player) > score(table, player)
    };
    WORDS
        .into_iter()
        .filter(|word| ways_to_type(table.room.game(), word).into_iter().any(scores))
        .collect()
}

/// Returns how many hidden words it looked for.
fn assert_nothing_shows(table: &Table, pasts: &mut [Past; 3]) -> usize {
    let mut ended = table.fork(0);
    let host = if table.room.kind().is_lesson() { TEACHER } else { 0 };
    ended.order(host, "end").unwrap();
    let scoring = PUPILS.map(|player| scoring_words(table, player));
    pasts.iter_mut().zip(&scoring).for_each(|(past, words)| past.asked.extend(words));

    let mut looked_for = 0;
    for viewer in VIEWERS {
        let view = table.view(viewer);
        // A winner has earned their word.
        if view["won"] == true {
            continue;
        }
        let options = table.json(viewer)["options"].take();
        let pupil = PUPILS.iter().position(|&player| Some(player) == viewer);
        let at_the_end = ended.view(viewer);
        let shown = table.renderings(viewer).concat().to_lowercase();
        for word in WORDS {
            let is_hidden = scoring.concat().contains(&word) || reveals(&view, &at_the_end, word);
            let is_own = pupil.is_some_and(|index| {
                pasts[index].excuses(word, &view, &options, index, scoring[index].contains(&word))
            });
            // Where players speak to each other, one may happen to say the word.
            let was_said = pasts.iter().any(|past| past.typed.contains(word))
                && ["cards", "last", "log"]
                    .iter()
                    .any(|field| view["table"].is_array() && view[field].to_string().contains(word));
            if is_hidden && !is_own && !was_said {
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
                let mut pasts: [Past; 3] = Default::default();
                for &player in PUPILS.iter().cycle().take(9) {
                    if table.room.phase() == Phase::Playing {
                        looked_for += assert_nothing_shows(&table, &mut pasts);
                    }
                    // Refused moves show nothing new, so try until one is taken.
                    let taken = (0..30).find_map(|_| {
                        let action = random_move(&table, &mut random);
                        table.play(player, action.clone()).is_ok().then(|| action.to_string())
                    });
                    let typed = WORDS
                        .into_iter()
                        .filter(|word| taken.as_ref().is_some_and(|action| action.contains(word)));
                    pasts[player as usize].typed.extend(typed);
                }
            }
        }
        assert!(looked_for >= 50, "{game:?} hid a word only {looked_for} times");
    }
}
