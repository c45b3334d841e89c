//! The JSON API under `/api/v1`. Its OpenAPI document is made from these handlers.

mod body;
mod classes;
mod colleagues;
mod courses;
mod document;
mod games;
mod homework;
mod keys;
mod lists;
mod markbook;
mod marking;
mod media;
mod players;
mod practice;
mod pupils;
mod report;
mod rooms;
mod scores;
mod server;
mod swagger;
mod terms;
mod text;

pub(crate) use document::INTRODUCTION;

use std::sync::OnceLock;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderName, Method, header};
use axum::middleware::from_fn;
use axum::routing::get;
use serde_json::Value;
use tower_http::cors::{Any, CorsLayer};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use crate::http::{
    App, IDEMPOTENCY_KEY, PASSWORD_HEADER, Routes, allow_files, allow_registers, allow_uploads, do_once, heavy,
};

fn operations() -> OpenApiRouter<App> {
    OpenApiRouter::default()
        .routes(routes!(games::list))
        .routes(routes!(games::categories))
        .routes(routes!(players::create))
        .routes(routes!(players::me))
        .routes(routes!(players::delete))
        .routes(routes!(players::create_key))
        .routes(routes!(players::sign_in))
        .routes(routes!(players::sign_out))
        .routes(routes!(players::sign_others_out))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::read))
        .routes(routes!(rooms::delete))
        .routes(routes!(rooms::command))
        .routes(routes!(rooms::live))
        .routes(routes!(text::read))
        .routes(routes!(text::write))
        .routes(routes!(rooms::replace_key))
        .routes(routes!(rooms::seats))
        .routes(routes!(rooms::report).map(heavy))
        .routes(routes!(rooms::answers).map(heavy))
        .routes(routes!(rooms::merge_names))
        .routes(routes!(rooms::remove_name))
        .routes(routes!(rooms::results))
        .routes(routes!(lists::create).map(allow_uploads))
        .routes(routes!(lists::list))
        .routes(routes!(lists::read))
        .routes(routes!(lists::copy))
        .routes(routes!(lists::delete))
        .routes(routes!(lists::replace).map(allow_uploads))
        .routes(routes!(lists::replace_key))
        .routes(routes!(media::set_picture, media::remove_picture).map(allow_files))
        .routes(routes!(media::set_voice, media::remove_voice).map(allow_files))
        .routes(routes!(media::find).map(heavy))
        .routes(routes!(media::suggest).map(heavy))
        .routes(routes!(practice::on_list))
        .routes(routes!(courses::create))
        .routes(routes!(courses::list))
        .routes(routes!(courses::read))
        .routes(routes!(courses::change))
        .routes(routes!(courses::delete))
        .routes(routes!(colleagues::invite_to_course))
        .routes(routes!(colleagues::withdraw_from_course))
        .routes(routes!(colleagues::end_in_course))
        .routes(routes!(classes::create).map(allow_registers))
        .routes(routes!(classes::list))
        .routes(routes!(classes::read))
        .routes(routes!(classes::change))
        .routes(routes!(classes::delete))
        .routes(routes!(classes::start_next_year))
        .routes(routes!(colleagues::invite_to_class))
        .routes(routes!(colleagues::withdraw_from_class))
        .routes(routes!(colleagues::end_in_class))
        .routes(routes!(classes::sign_in))
        .routes(routes!(practice::in_class))
        .routes(routes!(markbook::read).map(heavy))
        .routes(routes!(markbook::revise).map(heavy))
        .routes(routes!(pupils::add))
        .routes(routes!(pupils::change))
        .routes(routes!(pupils::remove))
        .routes(routes!(pupils::words))
        .routes(routes!(markbook::record).map(heavy))
        .routes(routes!(markbook::agenda))
        .routes(routes!(terms::create))
        .routes(routes!(terms::set_again))
        .routes(routes!(terms::read))
        .routes(routes!(terms::change))
        .routes(routes!(homework::words))
        .routes(routes!(homework::begin))
        .routes(routes!(homework::progress))
        .routes(routes!(homework::report).map(heavy))
        .routes(routes!(homework::answers).map(heavy))
        .routes(routes!(homework::merge_names))
        .routes(routes!(homework::remove_name))
        .routes(routes!(homework::replace_key))
        .routes(routes!(homework::delete))
        .routes(routes!(marking::read, marking::change).map(heavy))
        .routes(routes!(marking::own_paper))
        .routes(routes!(marking::wrong_answers).map(heavy))
        .routes(routes!(marking::accept).map(heavy))
        .routes(routes!(scores::list))
        .routes(routes!(scores::submit))
        .routes(routes!(scores::rename))
        .routes(routes!(scores::delete))
        .routes(routes!(server::read).map(heavy))
        .routes(routes!(server::invite))
        .routes(routes!(server::withdraw))
        .routes(routes!(colleagues::accept))
        .routes(routes!(server::dismiss))
        .routes(routes!(server::give_key))
        .routes(routes!(server::remove))
        .routes(routes!(server::back_up))
}

/// The OpenAPI document.
pub(crate) fn document(app: &App) -> &'static Value {
    // It is made when it is first asked for, so a server that nobody asks does not keep it in memory.
    static DOCUMENT: OnceLock<Value> = OnceLock::new();
    DOCUMENT.get_or_init(|| serde_json::json!(document::complete(operations().into_openapi(), &app.site)))
}

pub(crate) fn routes() -> Routes {
    let routes = Routes::from(operations()).wrap(|router| router.layer(from_fn(do_once)));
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
    Routes::new()
        .nest("/api/v1", routes.wrap(|router| router.layer(cors)))
        .merge(swagger::routes())
}
