//! The JSON API under `/api/v1`. Its OpenAPI document is made from these handlers.

mod body;
mod classes;
mod document;
mod games;
mod homework;
mod lists;
mod markbook;
mod players;
mod pupils;
mod report;
mod rooms;
mod scores;
mod text;

use std::sync::OnceLock;

use axum::extract::State;
use axum::http::{HeaderName, Method, header};
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::Value;
use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{App, IDEMPOTENCY_KEY, PASSWORD_HEADER, allow_uploads, do_once, heavy};

fn documented_routes() -> OpenApiRouter<App> {
    let with_uploads = |(schemas, paths, route)| (schemas, paths, allow_uploads(route));
    let as_heavy = |(schemas, paths, route)| (schemas, paths, heavy(route));
    OpenApiRouter::new()
        .routes(routes!(games::list))
        .routes(routes!(games::categories))
        .routes(routes!(players::create))
        .routes(routes!(players::me, players::delete))
        .routes(routes!(players::create_key))
        .routes(routes!(players::sign_in))
        .routes(routes!(players::sign_others_out))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::read, rooms::delete))
        .routes(routes!(rooms::command))
        .routes(routes!(rooms::live))
        .routes(routes!(text::read, text::write))
        .routes(routes!(rooms::seats))
        .routes(as_heavy(routes!(rooms::report)))
        .routes(routes!(rooms::results))
        .routes(with_uploads(routes!(lists::create)))
        .routes(routes!(lists::read, lists::delete))
        .routes(with_uploads(routes!(lists::replace)))
        .routes(routes!(lists::practise))
        .routes(routes!(classes::create, classes::list))
        .routes(routes!(classes::read, classes::change, classes::delete))
        .routes(routes!(classes::sign_in))
        .routes(routes!(classes::practise))
        .routes(as_heavy(routes!(markbook::read)))
        .routes(routes!(markbook::revise))
        .routes(routes!(pupils::add))
        .routes(routes!(pupils::change, pupils::remove))
        .routes(routes!(pupils::words))
        .routes(routes!(homework::create))
        .routes(routes!(homework::begin))
        .routes(routes!(homework::progress))
        .routes(as_heavy(routes!(homework::report)))
        .routes(routes!(homework::delete))
        .routes(routes!(scores::list, scores::submit))
        .routes(routes!(scores::rename, scores::delete))
}

/// The OpenAPI document.
pub(crate) fn document(app: &App) -> &'static Value {
    // It is made when it is first asked for, so a server that nobody asks does not keep it in memory.
    static DOCUMENT: OnceLock<Value> = OnceLock::new();
    DOCUMENT.get_or_init(|| {
        let paths = documented_routes().into_openapi();
        serde_json::json!(document::complete(paths, &app.site))
    })
}

pub(crate) fn routes(app: &App) -> Router<App> {
    let routes = Router::from(documented_routes()).layer(from_fn_with_state(app.clone(), do_once));
    // Any site may call with a token. Credentials are not allowed, so none can call with a visitor's cookie.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers([
            header::AUTHORIZATION,
            header::CONTENT_TYPE,
            IDEMPOTENCY_KEY,
            HeaderName::from_static(PASSWORD_HEADER),
        ]);
    let routes = routes.route("/openapi.json", get(async |State(app): State<App>| Json(document(&app))));
    Router::new().nest("/api/v1", routes.layer(cors)).merge(document::viewer())
}
