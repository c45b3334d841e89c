//! What happens to every request: the cross-site check, a time limit, one style of error, headers and the log.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::caller::{PLAYER_COOKIE, cookie};
use super::failure::Failure;
use super::site::Peer;

/// The path of the classic Monty Hall API, which has errors and cross-origin rules of its own.
pub(crate) const CLASSIC_API: &str = "/monty-hall/server.php";
/// Longer than a long poll. It ends a request whose body never arrives.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(35);

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Each stands unless a route has set its own.
static HEADERS: [(HeaderName, HeaderValue); 5] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
    // With no-referrer, browsers would send our own forms with a null Origin.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
];

pub(crate) type FailurePage = fn(&App, &Failure) -> Response;

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Page,
    Api,
    Classic,
}

pub(crate) async fn guard(
    State((app, failure_page)): State<(App, FailurePage)>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let (method, route) = (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let origin = request.headers().get(header::ORIGIN).cloned();
    let dialect = match request.uri().path().strip_prefix(app.site.base()).unwrap_or_default() {
        CLASSIC_API => Dialect::Classic,
        path if path.starts_with("/api/v1") || path == "/healthz" => Dialect::Api,
        _ => Dialect::Page,
    };

    let mut response = if is_forged(&app, &request, dialect) {
        let message =
            "This came from another site, so it was refused. If Parlour is behind a proxy, start it with --public-url.";
        Failure::new(StatusCode::FORBIDDEN, "cross_site", message).into_response()
    } else {
        let too_slow =
            |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "timeout", "The request took too long.").into_response();
        tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await.unwrap_or_else(too_slow)
    };
    if response.status().is_client_error() || response.status().is_server_error() {
        response = Box::pin(explain(response, dialect, |failure| failure_page(&app, failure))).await;
    }
    add_headers(response.headers_mut(), dialect, origin);

    // The route and not the path, which may hold a code or a key.
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    app.metrics.count(status, elapsed);
    tracing::info!(%method, route = route.as_ref().map_or("unknown", MatchedPath::as_str), status, ms = elapsed.as_millis() as u64, "request");
    response
}

/// Whether another site is using the visitor's cookie to change something, or to open a socket.
fn is_forged(app: &App, request: &Request, dialect: Dialect) -> bool {
    let headers = request.headers();
    let is_at_risk = match dialect {
        Dialect::Classic => false,
        // A browser cannot put a header on a socket, so a client on another site gives its token in the address.
        _ if headers.contains_key(header::UPGRADE) && headers.contains_key(header::SEC_WEBSOCKET_KEY) => {
            super::caller::query_token(request.uri()).is_none()
        }
        _ if request.method().is_safe() => false,
        Dialect::Api => !headers.contains_key(header::AUTHORIZATION) && cookie(headers, PLAYER_COOKIE).is_some(),
        Dialect::Page => true,
    };
    is_at_risk && request.extensions().get::<Peer>().is_none_or(|&peer| app.site.is_cross_site(peer, headers))
}

/// Gives every failure, the framework's own included, the form that its client expects.
async fn explain(response: Response, dialect: Dialect, page: impl Fn(&Failure) -> Response) -> Response {
    let is_a_page =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_a_page {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let failure = match head.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None => Failure::rejected(
            head.status,
            &String::from_utf8_lossy(&axum::body::to_bytes(body, 1 << 16).await.unwrap_or_default()),
        ),
    };
    let (new_head, body) = match dialect {
        Dialect::Api => failure.into_response(),
        Dialect::Classic => Json(serde_json::json!({ "error": failure.message })).into_response(),
        Dialect::Page => page(&failure),
    }
    .into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.remove(header::CONTENT_ENCODING);
    head.headers.extend(new_head.headers);
    Response::from_parts(head, body)
}

fn add_headers(headers: &mut HeaderMap, dialect: Dialect, origin: Option<HeaderValue>) {
    for (name, value) in &HEADERS {
        headers.entry(name).or_insert_with(|| value.clone());
    }
    if dialect == Dialect::Classic {
        // Its clients ask for credentials out of habit. The route reads no cookie, so that is safe to allow.
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.unwrap_or(HeaderValue::from_static("*")));
        headers.insert(header::ACCESS_CONTROL_ALLOW_CREDENTIALS, HeaderValue::from_static("true"));
        headers.insert(header::VARY, HeaderValue::from_static("Origin"));
    }
}
