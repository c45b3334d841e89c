//! What happens to every request: the cross-site check, a time limit, one style of error, headers and the log.

use std::time::{Duration, Instant};

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use parlour_messages::Locale;

use super::app::App;
use super::cookies::{LANGUAGE_COOKIE, MAX_COOKIE_AGE, PLAYER_COOKIE, set_cookie};
use super::failure::{Failure, HttpRefusal};
use super::headers::{bearer_token, has_content_type, socket_token};
use super::language;
use super::robots::may_be_indexed;
use super::site::{Peer, Site};

/// The path of the classic Monty Hall API, which has errors and cross-origin rules of its own.
pub(crate) const CLASSIC_API: &str = "/monty-hall/server.php";
/// Longer than a long poll. It ends a request whose body never arrives.
pub(super) const REQUEST_TIMEOUT: Duration = Duration::from_secs(35);
const MAX_REJECTION_BYTES: usize = 64 << 10;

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

/// Its last argument is the path to come back to, once the cause has been mended.
pub(crate) type FailurePage = fn(&Site, Locale, &Failure, &str) -> Response;

/// Which of the server's interfaces a request is for. Each has its own form of error.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Interface {
    Pages,
    Api,
    ClassicApi,
}

impl Interface {
    fn of(request: &Request, site: &Site) -> Self {
        match request.uri().path().strip_prefix(site.base()).unwrap_or_default() {
            CLASSIC_API => Self::ClassicApi,
            path if path.starts_with("/api/v1") || path == "/healthz" => Self::Api,
            _ => Self::Pages,
        }
    }
}

pub(crate) async fn guard(
    State((app, failure_page)): State<(App, FailurePage)>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let origin = request.headers().get(header::ORIGIN).cloned();
    let interface = Interface::of(&request, &app.site);
    let locale = language::locale(&app, &request, interface);
    let picked_language = language::asked_for(&request).filter(|_| interface == Interface::Pages).map(|picked| {
        let is_https = app.site.is_https(Peer::of(request.extensions()), request.headers());
        Box::new(app.new_cookie(LANGUAGE_COOKIE, picked.tag().to_owned(), Some(MAX_COOKIE_AGE), is_https))
    });
    let uri = request.uri().clone();

    let outcome = if is_forged(&app, &request, interface) {
        Err(HttpRefusal::CrossSite)
    } else {
        request.extensions_mut().insert(app.clone());
        request.extensions_mut().insert(interface);
        request.extensions_mut().insert(locale);
        tokio::time::timeout(REQUEST_TIMEOUT, next.run(request))
            .await
            .map_err(|_| HttpRefusal::Timeout)
    };
    let mut response = outcome.map_err(Failure::from).into_response();
    if response.status() == StatusCode::NOT_FOUND
        && let Some(address) = without_trailing_slash(&uri)
    {
        response = Redirect::permanent(&address).into_response();
    }
    if needs_explaining(&response, interface, locale) {
        let explain = |failure: Failure| match interface {
            Interface::Pages => failure_page(&app.site, locale, &failure, way_back(&app.site, &method, &uri)),
            Interface::Api => failure.into_response_in(locale),
            Interface::ClassicApi => Json(serde_json::json!({ "error": failure.message })).into_response(),
        };
        // Boxed, so that requests that succeed do not carry its state.
        response = Box::pin(replace_body(response, explain)).await;
    }
    add_headers(response.headers_mut(), interface, origin);
    if let Some(cookie) = picked_language {
        set_cookie(response.headers_mut(), &cookie);
    }
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);
    if !route.strip_prefix(app.site.base()).is_some_and(may_be_indexed) {
        response.headers_mut().insert("x-robots-tag", HeaderValue::from_static("noindex"));
    }

    let status = response.status().as_u16();
    let elapsed = started.elapsed();
    app.metrics.count(status, elapsed);
    // The route and not the path, which may hold a code or a key.
    tracing::info!(%method, route, status, ms = elapsed.as_millis() as u64, "request");
    response
}

/// Whether another site is using the visitor's cookie to change something, or to open a socket.
fn is_forged(app: &App, request: &Request, interface: Interface) -> bool {
    let headers = request.headers();
    let is_socket = headers.contains_key(header::UPGRADE) && headers.contains_key(header::SEC_WEBSOCKET_KEY);
    let is_at_risk = match interface {
        Interface::ClassicApi => false,
        // A page takes the cookie whatever else comes with it.
        Interface::Pages if is_socket => true,
        _ if is_socket => socket_token(headers, request.uri()).is_none(),
        _ if request.method().is_safe() => false,
        Interface::Api => bearer_token(headers).is_none() && app.cookie(headers, PLAYER_COOKIE).is_some(),
        Interface::Pages => true,
    };
    let peer = request.extensions().get::<Peer>();
    is_at_risk && peer.is_none_or(|&peer| app.site.is_cross_site(peer, headers))
}

/// The path that was asked for, without the base, if it can be asked for again.
fn way_back<'a>(site: &Site, method: &Method, uri: &'a Uri) -> &'a str {
    uri.path().strip_prefix(site.base()).filter(|_| method == Method::GET).unwrap_or_default()
}

/// People add a slash to an address, and so do some programs that pass links on.
fn without_trailing_slash(uri: &Uri) -> Option<String> {
    let path = uri.path().strip_suffix('/')?.trim_matches('/');
    // Browsers read a backslash as a slash, and two slashes at the start as another site.
    if path.is_empty() || path.contains('\\') {
        return None;
    }
    Some(uri.query().map_or(format!("/{path}"), |query| format!("/{path}?{query}")))
}

/// An error needs nothing more if it is in its interface's form already, as is a form with a fault in it.
fn needs_explaining(response: &Response, interface: Interface, locale: Locale) -> bool {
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
async fn replace_body(response: Response, explain: impl Fn(Failure) -> Response) -> Response {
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

fn add_headers(headers: &mut HeaderMap, interface: Interface, origin: Option<HeaderValue>) {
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
