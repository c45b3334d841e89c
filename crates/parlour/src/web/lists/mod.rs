//! People's own word lists: bringing one in, and all that can be done with it.

mod editor;
mod saved;
mod worksheet;

use axum::Router;
use axum::routing::{get, post};

use crate::http::{App, allow_uploads};

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/lists", allow_uploads(get(editor::start).post(editor::create)))
        .route("/lists/{id}", get(saved::show))
        .route("/lists/{id}/edit/{key}", allow_uploads(get(editor::edit).post(editor::change)))
        .route("/lists/{id}/words.csv", get(saved::export))
        .route("/lists/{id}/play/{game}", get(saved::play).post(saved::act))
        .route("/lists/{id}/homework", post(saved::set_homework))
        .route("/lists/{id}/worksheet/{game}", get(worksheet::show))
}

fn path(id: &str) -> String {
    format!("/lists/{id}")
}
