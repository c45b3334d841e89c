//! Why Anagrams refuses a move or a list.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum AnagramsRefusal into Refusal {
        EmptyGuess => (Blame::Rules, "empty_guess", "anagrams-refused-empty"),
        NoApostrophe => (Blame::Rules, "no_apostrophe", "game-refused-no-apostrophe"),
        AlreadyFound { word: String } => (Blame::Rules, "already_found", "anagrams-refused-already-found"),
        Taken { word: String } => (Blame::Rules, "already_found", "anagrams-refused-taken"),
        NothingToPassTo => (Blame::Rules, "not_a_run", "anagrams-refused-not-a-run"),
        NoOtherOrder => (Blame::Rules, "no_other_order", "anagrams-refused-no-other-order"),
        NoWords => (Blame::Rules, "no_words", "anagrams-refused-no-words"),
        NoWordsToPrint => (Blame::Rules, "no_words", "anagrams-refused-no-words-to-print"),
    }
}
