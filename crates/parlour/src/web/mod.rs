//! The pages. They are rendered here and work without scripts; a small script makes them quick and live.

mod about;
mod assets;
mod console;
mod home;
mod homework;
mod lab;
mod lists;
mod options;
mod page;
mod profile;
mod reference;
mod report;
mod results;
mod rooms;
mod scores;
mod solo;
mod spreadsheet;
mod visit;

use axum::Router;
use axum::routing::{get, post};
use parlour_games::GameId;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

pub(crate) use home::show as home;
pub(crate) use page::{Page, failure_page};
pub(crate) use solo::Table;
pub(crate) use visit::Visit;

use crate::http::App;

pub(crate) fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(4))
}

pub(crate) fn routes() -> Router<App> {
    let pages = Router::new()
        .route("/", get(home::show))
        .route("/about", get(about::show))
        .route("/api/docs", get(reference::show))
        .route("/api/docs/", get(reference::show))
        .route("/me", get(profile::show))
        .route("/me/delete", post(profile::delete))
        .route("/console", get(console::show).post(console::read))
        .route("/results/{id}", get(results::show))
        .route("/monty-hall/lab", get(lab::simulator))
        .route("/monty-hall/client", get(lab::client_guide))
        .merge(rooms::routes())
        .merge(lists::routes())
        .merge(homework::routes());
    let pages =
        GameId::ALL.iter().fold(pages, |pages, &game| pages.merge(solo::routes(game)).merge(scores::routes(game)));
    pages.route_layer(compression()).route("/assets/{version}/{name}", get(assets::serve))
}
