//! The pages. They are rendered here and work without scripts; a small script makes them quick and live.

mod about;
mod agenda;
mod assets;
mod card;
mod categories;
mod classes;
mod client_guide;
mod commands;
mod console;
mod courses;
mod dailies;

mod doorstep;
mod encouragement;
mod failure;
mod home;
mod homework;
mod invitation;
mod keys;
mod lab;
mod language;
mod lists;
mod notice;
mod operator;
mod options;
mod page;
mod picker;
mod play;
mod podium;
mod practice;
mod profile;
mod qr;
mod reference;
mod refusals;
mod report;
mod results;
mod rooms;
mod scores;
mod share;
mod solo;
mod spreadsheet;
mod teach;
mod visit;
mod widgets;

use axum::http::{Extensions, HeaderMap, StatusCode, Version, header};
use axum::middleware::from_fn;
use axum::routing::{get, post};
use parlour_engine::VOICE_PATH;
use parlour_games::GameId;
use parlour_words::MEDIA_PATH;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

pub(crate) use failure::failure_page;
pub(crate) use home::show as home;
pub(crate) use page::Page;
pub(crate) use refusals::PageRefusal;
pub(crate) use solo::SoloPage;
pub(crate) use visit::Visit;

use crate::http::{Routes, do_once, heavy, serve_file, serve_voice};

pub(crate) fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(4))
}

/// Photos and sounds gain nothing by it.
fn is_svg(_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind == "image/svg+xml")
}

pub(crate) fn routes() -> Routes {
    let mut pages = Routes::new()
        .route("/", get(home::show))
        .route("/about", get(about::show))
        .route("/about/notices", get(about::notices))
        .route("/api/docs", get(reference::show))
        .route("/api/docs/", get(reference::show))
        .route(doorstep::PASSWORD_PATH, get(doorstep::show_password).post(doorstep::take_password))
        .route(profile::PATH, get(profile::show))
        .route("/me/practice", get(practice::show_for_pupil).post(practice::act_for_pupil))
        .route("/me/delete", post(profile::delete))
        .route("/console", get(console::show).post(console::read))
        .route("/results/{id}", get(results::show))
        .route("/matches/{id}", get(podium::show))
        .route("/monty-hall/lab", heavy(get(lab::show)))
        .route("/monty-hall/client", get(client_guide::show))
        .route("/teach", get(teach::show))
        .route(language::PATH, get(language::show))
        .merge(categories::routes())
        .merge(card::routes())
        .merge(keys::routes())
        .merge(operator::routes())
        .route("/invitations/{key}", get(invitation::show).post(invitation::accept))
        .merge(dailies::routes())
        .merge(classes::routes())
        .merge(courses::routes())
        .merge(rooms::routes())
        .merge(lists::routes())
        .merge(homework::routes());
    for game in GameId::solo() {
        pages = pages.merge(solo::routes(game)).merge(scores::routes(game));
    }
    let pages = pages.wrap(|router| router.route_layer(from_fn(do_once)));
    // Assets come after the layer, since they are compressed once and not for each request.
    pages
        .wrap(|router| router.route_layer(compression()))
        .route("/assets/{version}/{name}", get(assets::serve))
        .route(&format!("{MEDIA_PATH}/{{name}}"), get(serve_file).layer(compression().compress_when(is_svg)))
        .route(&format!("{VOICE_PATH}/{{ticket}}"), get(serve_voice))
}
