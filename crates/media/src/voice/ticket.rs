//! The address of something that the server will say. It holds the text, sealed: a page cannot read a word from it,
//! nobody can have other texts said, and any node can open it.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hmac;

/// A text is padded to a multiple of this, so that a ticket's length does not give that of its word.
const BLOCK: usize = 32;

pub(super) struct Tickets {
    for_nonces: hmac::Key,
    for_texts: LessSafeKey,
}

impl Tickets {
    pub(super) fn new(secret: &str) -> Self {
        let derived = |purpose: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()), purpose);
        let key = UnboundKey::new(&CHACHA20_POLY1305, derived(b"texts").as_ref()).expect("a hash is as long as a key");
        Self {
            for_nonces: hmac::Key::new(hmac::HMAC_SHA256, derived(b"nonces").as_ref()),
            for_texts: LessSafeKey::new(key),
        }
    }

    /// The nonce comes from the text, so one text has one ticket, and a browser can keep its sound.
    pub(super) fn issue(&self, text: &str, language: &str) -> Option<String> {
        let mut bytes = format!("{language} {text}").into_bytes();
        bytes.resize(bytes.len().next_multiple_of(BLOCK), b' ');
        let nonce: [u8; NONCE_LEN] = *hmac::sign(&self.for_nonces, &bytes).as_ref().first_chunk()?;
        self.for_texts
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes)
            .ok()?;
        Some(BASE64.encode([&nonce[..], &bytes].concat()))
    }

    /// The text and its language.
    pub(super) fn open(&self, ticket: &str) -> Option<(String, String)> {
        let mut bytes = BASE64.decode(ticket).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk_mut()?;
        let opened = self
            .for_texts
            .open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), sealed)
            .ok()?;
        let (language, text) = str::from_utf8(opened).ok()?.split_once(' ')?;
        Some((text.trim_end().to_owned(), language.to_owned()))
    }
}

#[test]
fn a_ticket_hides_its_text_and_opens_only_under_its_own_secret() {
    let tickets = Tickets::new("one secret");
    let [short, long] = ["thé", "une boulangerie"].map(|text| tickets.issue(text, "fr").unwrap());
    assert_eq!((short.len(), tickets.issue("thé", "fr")), (long.len(), Some(short.clone())));
    assert_eq!(tickets.open(&short), Some(("thé".to_owned(), "fr".to_owned())));
    assert_eq!([Tickets::new("another").open(&short), tickets.open(&short[4..]), tickets.open("")], [None, None, None]);
}
