//! Names that cannot be guessed, and cannot spell anything.

use rand::RngExt;
use sha2::{Digest, Sha256};

/// No vowels, and none of the letters and digits that make rude abbreviations.
const SYMBOLS: &[u8] = b"bdghjmnpqrvwxz26789";

fn symbols(count: usize) -> String {
    let mut random = rand::rng();
    (0..count).map(|_| char::from(SYMBOLS[random.random_range(0..SYMBOLS.len())])).collect()
}

/// 135 bits, for what grants power.
pub(crate) fn token() -> String {
    symbols(32)
}

/// 67 bits, for links.
pub(crate) fn link() -> String {
    symbols(16)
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
