//! Time and chance, which the rules are given and never fetch.

/// Milliseconds. A room counts them from 1970. A game counts them from the start of its round, without the pauses.
pub type Millis = i64;

/// The caller seeds it. It is cryptographic, so that past puzzles do not help to predict the next.
pub type Random = rand::rngs::ChaCha12Rng;
