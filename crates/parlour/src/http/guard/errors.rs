//! Giving every error the form that its client expects.

use axum::body::{Body, to_bytes};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::Response;

use parlour_messages::Locale;

use crate::http::failure::Failure;
use crate::http::headers::has_content_type;
use crate::http::site::Site;

use super::Interface;

const MAX_REJECTION_BYTES: usize = 64 << 10;

/// Its last arguments are the path to come back to once the cause has been mended, and whether a pupil is reading.
pub(crate) type FailurePage = fn(&Site, Locale, &Failure, &str, bool) -> Response;

/// The path that was asked for, without the base, if it can be asked for again.
pub(super) fn way_back<'a>(site: &Site, method: &Method, uri: &'a Uri) -> &'a str {
    uri.path_and_query()
        .map_or("", |path| path.as_str())
        .strip_prefix(site.base())
        .filter(|_| method == Method::GET)
        .unwrap_or_default()
}

/// People add a slash to an address, and so do some programs that pass links on.
pub(super) fn without_trailing_slash(uri: &Uri) -> Option<String> {
    let path = uri.path().strip_suffix('/')?.trim_matches('/');
    // Browsers read a backslash as a slash, and two slashes at the start as another site.
    if path.is_empty() || path.contains('\\') {
        return None;
    }
    Some(uri.query().map_or(format!("/{path}"), |query| format!("/{path}?{query}")))
}

/// An error needs nothing more if it is in its interface's form already, as is a form with a fault in it.
pub(super) fn needs_explaining(response: &Response, interface: Interface, locale: Locale) -> bool {
    let is_error = response.status().is_client_error() || response.status().is_server_error();
    let own_form = if interface == Interface::Api {
        "application/problem+json"
    } else {
        "text/html"
    };
    let needs_wording = locale != Locale::ENGLISH && response.extensions().get::<Failure>().is_some();
    is_error && (needs_wording || !has_content_type(response.headers(), own_form))
}

/// Gives a failure, the framework's own included, the form that its client expects.
pub(super) async fn replace_body(response: Response, explain: impl Fn(Failure) -> Response) -> Response {
    let (mut head, body) = response.into_parts();
    let failure = match head.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None => read_rejection(head.status, body).await,
    };
    let (new_head, new_body) = explain(failure).into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.remove(header::CONTENT_ENCODING);
    head.headers.extend(new_head.headers);
    Response::from_parts(head, new_body)
}

async fn read_rejection(status: StatusCode, body: Body) -> Failure {
    let cause = to_bytes(body, MAX_REJECTION_BYTES).await.unwrap_or_default();
    Failure::rejected(status, &String::from_utf8_lossy(&cause))
}
