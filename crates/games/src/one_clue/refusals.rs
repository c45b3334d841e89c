//! Why One Clue refuses a move.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum OneClueRefusal into Refusal {
        Empty => (Blame::Rules, "empty_guess", "anagrams-refused-empty"),
        NotNow => (Blame::Rules, "not_your_turn", "one-clue-refused-not-now"),
        NotOneWord => (Blame::Rules, "not_one_word", "one-clue-refused-not-one-word"),
        GivesItAway => (Blame::Rules, "gives_it_away", "one-clue-refused-gives-it-away"),
        AlreadyGiven => (Blame::Rules, "already_guessed", "one-clue-refused-already-given"),
        Rude => (Blame::Rules, "bad_word", "one-clue-refused-rude"),
        NoSuchClue => (Blame::Rules, "no_such_clue", "one-clue-refused-no-such-clue"),
        NoWords => (Blame::Rules, "no_words", "one-clue-refused-no-words"),
    }
}
