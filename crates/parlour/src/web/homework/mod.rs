//! Homework: setting it, doing it, and following it.

mod pupil;
mod setting;
mod teacher;

use axum::routing::{get, post};
use parlour_games::HomeworkId;

pub(super) use pupil::begun_on_this_device;

use super::private_link::MINE;
use super::report;
use crate::http::{Routes, heavy};

pub(super) fn routes() -> Routes {
    let mut private = Routes::new()
        .route("/", heavy(get(teacher::show)))
        .route("/answers", heavy(get(teacher::answers)))
        .route("/names", post(teacher::change_names))
        .route("/weak-words", heavy(post(teacher::teach_again)))
        .route("/replace-link", post(teacher::replace_link))
        .route("/delete", post(teacher::delete));
    for path in report::DOWNLOADS {
        private = private.route(path, heavy(get(teacher::download)));
    }
    Routes::new()
        .route("/lists/{id}/homework", get(setting::form).post(setting::set))
        .route("/homework/{id}", get(pupil::show).post(pupil::act))
        .nest("/homework/{id}/{key}", private)
}

pub(super) fn path(id: &HomeworkId) -> String {
    format!("/homework/{id}")
}

pub(super) fn teachers_path(id: &HomeworkId) -> String {
    format!("/homework/{id}/{MINE}")
}
