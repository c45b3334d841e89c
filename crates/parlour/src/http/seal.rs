//! Encrypting a stored answer under the token of its request. An answer can hold a key, a token or pupils' names, and
//! the database has only the token's hash.

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine as _};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use sha2::{Digest, Sha256};

fn key(token: &str) -> Option<LessSafeKey> {
    let bytes = Sha256::new().chain_update("stored answers ").chain_update(token).finalize();
    Some(LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &bytes).ok()?))
}

pub(super) fn seal(text: String, token: &str) -> Option<String> {
    let nonce: [u8; NONCE_LEN] = rand::random();
    let mut bytes = text.into_bytes();
    key(token)?
        .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes)
        .ok()?;
    Some(BASE64.encode([&nonce[..], &bytes].concat()))
}

/// `None` if it was sealed under another token.
pub(super) fn open(sealed: &str, token: &str) -> Option<String> {
    let mut bytes = BASE64.decode(sealed).ok()?;
    let (nonce, rest) = bytes.split_first_chunk_mut()?;
    let text = key(token)?.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), rest).ok()?;
    String::from_utf8(text.to_vec()).ok()
}
