//! What happens to every request: the cross-site check, a time limit, one style of error, headers and the log.

mod errors;
mod forgery;
mod security;

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use cookie::Cookie;

pub(crate) use errors::FailurePage;
use errors::{needs_explaining, replace_body, way_back, without_trailing_slash};
use forgery::is_forged;
use security::add_headers;

use crate::http::app::App;
use crate::http::cookies::{LANGUAGE_COOKIE, MAX_COOKIE_AGE, PUPIL_COOKIE, set_cookie};
use crate::http::failure::{Failure, HttpRefusal};
use crate::http::language;
use crate::http::robots::may_be_indexed;
use crate::http::site::{Peer, Site};

/// The path of the classic Monty Hall API, which has errors and cross-origin rules of its own.
pub(crate) const CLASSIC_API: &str = "/monty-hall/server.php";
/// Longer than a long poll. It ends a request whose body never arrives.
pub(super) const REQUEST_TIMEOUT: Duration = Duration::from_secs(35);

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
    let picked_language = language_cookie(&app, &request, interface);
    let uri = request.uri().clone();
    let is_pupil = interface == Interface::Pages && app.cookie(request.headers(), PUPIL_COOKIE).is_some();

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
            Interface::Pages => failure_page(&app.site, locale, &failure, way_back(&app.site, &method, &uri), is_pupil),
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

    record(&app, &method, route, response.status(), started.elapsed());
    response
}

/// Remembers a language that the address of a page asks for. Boxed, so that other requests do not carry it.
fn language_cookie(app: &App, request: &Request, interface: Interface) -> Option<Box<Cookie<'static>>> {
    let picked = language::asked_for(request).filter(|_| interface == Interface::Pages)?;
    let is_https = app.site.is_https(Peer::of(request.extensions()), request.headers());
    Some(Box::new(app.new_cookie(LANGUAGE_COOKIE, picked.tag().to_owned(), Some(MAX_COOKIE_AGE), is_https)))
}

/// The log has the route and not the path, which may hold a code or a key.
fn record(app: &App, method: &Method, route: &str, status: StatusCode, elapsed: Duration) {
    app.metrics.count(status.as_u16(), elapsed);
    tracing::info!(%method, route, status = status.as_u16(), ms = elapsed.as_millis() as u64, "request");
}
