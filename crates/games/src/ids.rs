//! How seats, players and secrets are named.

use rand::{Rng, RngExt};

/// A place in a room, from 0. Games know seats and never players.
pub type Seat = u16;
/// One of a room's teams, from 0.
pub type Team = u8;
pub type PlayerId = i64;

/// The server itself. It plays the games that belong to no player, and holds everyone's tallies.
pub const NOBODY: PlayerId = 0;
/// Stands for the player of a seat that has no device.
pub const LOCAL_PLAYER: PlayerId = -2;

/// An id that cannot spell anything. Each character holds a little over four bits.
pub fn random_id(length: usize, random: &mut impl Rng) -> String {
    // No vowels, and none of the letters and digits that make rude abbreviations.
    const ALPHABET: &[u8] = b"bdghjmnpqrvwxz26789";
    (0..length)
        .map(|_| char::from(ALPHABET[random.random_range(0..ALPHABET.len())]))
        .collect()
}
