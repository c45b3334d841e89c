//! What a request's headers say of its sender.

use axum::http::{HeaderMap, Uri, header};

/// A header's value, unless it is missing or is not text.
pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub(super) fn has_content_type(headers: &HeaderMap, start: &str) -> bool {
    headers
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(start.as_bytes()))
}

/// Other schemes than Bearer are left alone: they belong to a proxy that asks for a password.
pub(super) fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = header_text(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

/// A browser cannot put a header on a websocket, so there the token may stand in the address.
pub(super) fn socket_token<'a>(headers: &HeaderMap, uri: &'a Uri) -> Option<&'a str> {
    if !headers.contains_key(header::SEC_WEBSOCKET_KEY) {
        return None;
    }
    query_value(uri, "token")
}

/// As it stands in the address, without decoding.
pub(super) fn query_value<'a>(uri: &'a Uri, name: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
