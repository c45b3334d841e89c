//! Keys for a script that has no alphabet, such as Chinese.
//!
//! The list is cut into runs of words, and a word is played with the characters of its whole run. So the keys are few,
//! and they are the same for several words.

use std::collections::BTreeSet;

use crate::letters::{Language, keys_of};

const KEYS_PER_RUN: usize = 24;
/// A prime, so that the spare keys come from all over the script.
const STEP_BETWEEN_SPARE_KEYS: usize = 7919;

/// The keys for the word at `index` of a list that has these `letters`.
pub(super) fn keys_for(letters: &[String], index: usize, language: Language) -> String {
    let mut keys = BTreeSet::new();
    // The last run is made up with words from the start.
    for (at, word) in letters.iter().chain(letters).enumerate() {
        keys.extend(keys_of(word).chars());
        if keys.len() >= KEYS_PER_RUN {
            if at >= index {
                break;
            }
            keys.clear();
        }
    }
    if let Some(&sample) = keys.iter().find(|&&key| !language.has_alphabet_for(key)) {
        let spare = language.letters_like(sample);
        let picks =
            (1..=spare.len()).map(|step| spare[(step * STEP_BETWEEN_SPARE_KEYS + sample as usize) % spare.len()]);
        for key in picks {
            if keys.len() >= KEYS_PER_RUN {
                break;
            }
            keys.extend(keys_of(&key.to_string()).chars());
        }
    }
    keys.into_iter().collect()
}
