//! From the stored state of an older format to today's.

use parlour_words::tiles;
use serde::Deserialize;
use serde_json::Value;

use super::rules::Anagrams;
use crate::json::encode;

/// Format 1 left vowel signs off its tiles, and had tiles for letters that are now played as others.
pub(super) fn state(state: &mut Value, from: i64) {
    let Ok(mut game) = Anagrams::deserialize(&*state) else { return };
    let letters = game.rack.language.letters(&game.rack.target.word);
    if from != 1 || letters == game.rack.letters {
        return;
    }
    let mut order: Vec<&str> = tiles(&letters).collect();
    order.sort_unstable();
    game.first_order = order.concat();
    game.rack.letters = letters;
    for sheet in game.participants.records_mut() {
        sheet.order = None;
    }
    *state = encode(&game);
}
