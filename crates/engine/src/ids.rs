//! Names that cannot be guessed, and cannot spell anything.

use parlour_games::{PlayerId, random_id};
use sha2::{Digest, Sha256};

/// Runs of digits that set a class giggling, or alarm it.
const UNWELCOME_DIGITS: [&str; 8] = ["69", "88", "420", "666", "800", "455", "911", "717"];

/// 135 bits, for what grants power.
pub(crate) fn token() -> String {
    random_id(32, &mut rand::rng())
}

/// 67 bits, for links.
pub(crate) fn link() -> String {
    random_id(16, &mut rand::rng())
}

pub(crate) fn player() -> PlayerId {
    PlayerId(number())
}

/// Fits a JavaScript number.
pub(crate) fn number() -> i64 {
    rand::random_range(1..1 << 53)
}

/// Seven digits, which are quick to read off a wall and to type on a phone.
pub(crate) fn room_code() -> String {
    digits(7)
}

fn digits(length: usize) -> String {
    let smallest = 10_u64.pow(length as u32 - 1);
    loop {
        let code = rand::random_range(smallest..smallest * 10).to_string();
        if !UNWELCOME_DIGITS.iter().any(|digits| code.contains(digits)) {
            return code;
        }
    }
}

pub(crate) const CARD_LENGTH: usize = 15;

/// 49 bits, in digits, which a child can type on any keyboard.
pub(crate) fn card() -> String {
    digits(CARD_LENGTH)
}

/// Five digits, which a child can copy from a card.
pub(crate) fn pin() -> String {
    digits(5)
}

/// A number that stands for a secret id, and does not give it away.
pub(crate) fn fingerprint(id: &str) -> i64 {
    Sha256::digest(id).iter().take(6).fold(0, |number, &byte| number << 8 | i64::from(byte))
}

/// SHA-256, in hex. Tokens are stored so: they are random, and a fast hash is enough.
pub fn hash(data: &(impl AsRef<[u8]> + ?Sized)) -> String {
    let digits = Sha256::digest(data).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let mut hex = String::with_capacity(64);
    hex.extend(digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])));
    hex
}
