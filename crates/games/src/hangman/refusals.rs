//! Why Hangman refuses a move or a round.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum HangmanRefusal into Refusal {
        NoWords => (Blame::Rules, "no_words", "hangman-refused-no-words"),
        NoWordsOfLength { length: usize } => (Blame::Rules, "no_words", "hangman-refused-no-words-of-length"),
        DailyWithSetter => (Blame::Input, "bad_option", "hangman-refused-daily-with-setter"),
        SetterIsAlone => (Blame::Rules, "too_few_players", "hangman-refused-setter-is-alone"),

        NotYourTurn => (Blame::Rules, "not_your_turn", "hangman-refused-not-your-turn"),
        NotYourTurnToSet => (Blame::Rules, "not_your_turn", "hangman-refused-not-your-turn-to-set"),
        NotSetYet => (Blame::Rules, "not_your_turn", "hangman-refused-not-set-yet"),
        SetterCannotGuess => (Blame::Rules, "not_your_turn", "hangman-refused-setter-cannot-guess"),

        EmptyGuess => (Blame::Rules, "empty_guess", "hangman-refused-empty"),
        NotLetters => (Blame::Rules, "not_letters", "hangman-refused-not-letters"),
        NotInAlphabet => (Blame::Rules, "not_letters", "hangman-refused-not-in-alphabet"),
        NoApostrophe => (Blame::Rules, "no_apostrophe", "game-refused-no-apostrophe"),
        NoFullGuesses => (Blame::Rules, "no_full_guesses", "hangman-refused-no-full-guesses"),
        WrongLength { length: usize, wanted: usize } => (Blame::Rules, "wrong_length", "hangman-refused-length"),
        AlreadyGuessed { guess: String } => (Blame::Rules, "already_guessed", "hangman-refused-already-guessed"),
        TooManyWords { limit: usize } => (Blame::Rules, "no_full_guesses", "hangman-refused-too-many-words"),
        RudeGuess => (Blame::Rules, "not_a_word", "hangman-refused-rude-guess"),
        NoCheats => (Blame::Rules, "no_cheats", "hangman-refused-no-cheats"),

        UnusableWord { limit: usize } => (Blame::Rules, "bad_word", "hangman-refused-unusable-word"),
        WrongLengthToSet { wanted: usize } => (Blame::Rules, "wrong_length", "hangman-refused-length-to-set"),
        NoKeyToSet { letter: char } => (Blame::Rules, "not_letters", "hangman-refused-no-key-to-set"),
        RudeWord => (Blame::Rules, "not_a_word", "hangman-refused-rude-word"),
    }
}
