//! From the stored state of an older format to today's.

use parlour_words::keys_of;
use serde::Deserialize;
use serde_json::Value;

use super::board::Try;
use super::rules::Hangman;
use crate::game::Runs;
use crate::json::encode;

/// Format 1 had keys for letters that are now played as others, such as Hebrew's final forms and Korean syllables.
pub(super) fn state(state: &mut Value, from: i64) {
    Runs::upgrade(state, from);
    if from == 1
        && let Some(options) = state.get_mut("rules").and_then(Value::as_object_mut)
    {
        options.insert("word_count".to_owned(), 1.into());
    }
    let Ok(mut game) = Hangman::deserialize(&*state) else { return };
    if from != 1 || game.alphabet.is_ascii() {
        return;
    }
    let language = game.language;
    game.alphabet = language.alphabet(language.letters(&game.alphabet).chars());
    for board in game.boards.values_mut() {
        for tried in std::mem::take(&mut board.tries) {
            if tried.text.chars().count() == 1 {
                let keys = keys_of(&language.letters(&tried.text));
                board.tries.extend(keys.chars().map(|key| Try { text: key.to_string(), ..tried }));
            } else {
                board.tries.push(tried);
            }
        }
    }
    *state = encode(&game);
}
