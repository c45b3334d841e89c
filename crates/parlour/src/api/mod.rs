//! The JSON API under `/api/v1`. Its OpenAPI document is made from these handlers.

mod body;
mod classes;
mod document;
mod games;
mod homework;
mod keys;
mod lists;
mod markbook;
mod operations;
mod players;
mod pupils;
mod report;
mod rooms;
mod scores;
mod text;

use std::sync::OnceLock;

use axum::extract::State;
use axum::http::{HeaderName, Method, header};
use axum::middleware::from_fn;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::Value;
use tower_http::cors::{Any, CorsLayer};
use utoipa::OpenApi;

use crate::http::{App, IDEMPOTENCY_KEY, PASSWORD_HEADER, allow_uploads, do_once, heavy};
use operations::operations;

operations! {
    games::list,
    games::categories,
    players::create,
    players::me,
    players::delete,
    players::create_key,
    players::sign_in,
    players::sign_out,
    players::sign_others_out,
    rooms::create,
    rooms::read,
    rooms::delete,
    rooms::command,
    rooms::live,
    text::read,
    text::write,
    rooms::replace_key,
    rooms::seats,
    rooms::report as heavy,
    rooms::answers as heavy,
    rooms::merge_names,
    rooms::remove_name,
    rooms::results,
    lists::create as allow_uploads,
    lists::read,
    lists::delete,
    lists::replace as allow_uploads,
    lists::replace_key,
    lists::practise,
    classes::create,
    classes::list,
    classes::read,
    classes::change,
    classes::delete,
    classes::sign_in,
    classes::practise,
    markbook::read as heavy,
    markbook::revise as heavy,
    pupils::add,
    pupils::change,
    pupils::remove,
    pupils::words,
    homework::create,
    homework::begin,
    homework::progress,
    homework::report as heavy,
    homework::answers as heavy,
    homework::merge_names,
    homework::remove_name,
    homework::replace_key,
    homework::delete,
    scores::list,
    scores::submit,
    scores::rename,
    scores::delete,
}

/// The OpenAPI document.
pub(crate) fn document(app: &App) -> &'static Value {
    // It is made when it is first asked for, so a server that nobody asks does not keep it in memory.
    static DOCUMENT: OnceLock<Value> = OnceLock::new();
    DOCUMENT.get_or_init(|| serde_json::json!(document::complete(Paths::openapi(), &app.site)))
}

pub(crate) fn routes() -> Router<App> {
    let routes = router().layer(from_fn(do_once));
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
