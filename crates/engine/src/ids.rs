//! Names that cannot be guessed, and cannot spell anything.

use parlour_games::random_id;
use sha2::{Digest, Sha256};

/// 135 bits, for what grants power.
pub(crate) fn token() -> String {
    random_id(32, &mut rand::rng())
}

/// 67 bits, for links.
pub(crate) fn link() -> String {
    random_id(16, &mut rand::rng())
}

/// Fits a JavaScript number.
pub(crate) fn number() -> i64 {
    rand::random_range(1..1 << 53)
}

/// Seven digits, quick to read off a wall and to type on a phone, without the runs that set a class giggling.
pub(crate) fn room_code() -> String {
    loop {
        let code = rand::random_range(1_000_000..10_000_000).to_string();
        if !["69", "88", "420", "666", "800", "455", "911", "717"].iter().any(|run| code.contains(run)) {
            return code;
        }
    }
}

/// Tokens are stored hashed. They are random, so a fast hash is enough.
pub(crate) fn hash(token: &str) -> String {
    let digit = |nibble: u8| char::from(b"0123456789abcdef"[usize::from(nibble)]);
    Sha256::digest(token).iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]).collect()
}
