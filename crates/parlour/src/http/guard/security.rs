//! The headers that tell a browser what an answer may be used for.

use axum::http::{HeaderMap, HeaderName, HeaderValue, header};

use super::Interface;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";
/// Each is sent unless a route has set its own.
static HEADERS: [(HeaderName, HeaderValue); 5] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
    // With no-referrer, browsers would send our own forms with a null Origin.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
];

pub(super) fn add_headers(headers: &mut HeaderMap, interface: Interface, origin: Option<HeaderValue>) {
    for (name, value) in &HEADERS {
        headers.entry(name).or_insert_with(|| value.clone());
    }
    if interface == Interface::ClassicApi {
        // Its clients ask for credentials out of habit. The route reads no cookie, so that is safe to allow.
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.unwrap_or(HeaderValue::from_static("*")));
        headers.insert(header::ACCESS_CONTROL_ALLOW_CREDENTIALS, HeaderValue::from_static("true"));
        headers.insert(header::VARY, HeaderValue::from_static("Origin"));
    }
}
