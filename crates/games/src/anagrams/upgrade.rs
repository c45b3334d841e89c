//! From the stored state of an older format to today's.

use parlour_words::tiles;
use serde::Deserialize;
use serde_json::Value;

use super::rules::Anagrams;
use crate::game::Runs;
use crate::json::encode;

/// Format 1 left vowel signs off its tiles, and had tiles for letters that are now played as others.
pub(super) fn state(state: &mut Value, from: i64) {
    Runs::upgrade(state, from);
    let Ok(mut game) = Anagrams::deserialize(&*state) else { return };
    let letters = game.first.rack.language.letters(&game.first.rack.target.word);
    if from != 1 || letters == game.first.rack.letters {
        return;
    }
    let mut order: Vec<&str> = tiles(&letters).collect();
    order.sort_unstable();
    game.first.first_order = order.concat();
    game.first.rack.letters = letters;
    for sheet in game.participants.records_mut() {
        sheet.order = None;
    }
    *state = encode(&game);
}
