//! Homework: setting it, doing it, and following it.

mod audience;
mod editing;
mod marking;
mod on_paper;
mod pupil;
mod setting;
mod sitting;
mod teacher;

use axum::routing::{get, post};
use parlour_engine::{Action, Resource, unless_refused};
use parlour_games::HomeworkId;

pub(super) use pupil::begun_on_this_device;

use super::report;
use super::share::private_link::MINE;
use super::visit::Visit;
use crate::http::{Result, Routes, heavy};

pub(super) fn routes() -> Routes {
    let mut private = Routes::new()
        .route("/", heavy(get(teacher::show)))
        .route("/edit", get(editing::show).post(editing::change))
        .route("/again", get(setting::form_again).post(setting::set_again))
        .route("/share", get(teacher::share))
        .route("/answers", heavy(get(teacher::answers)))
        .route("/accept", post(marking::accept))
        .route("/test", post(marking::change))
        .route("/paper", heavy(get(on_paper::show)))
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
        .route("/homework/{id}/words", get(pupil::revise))
        .nest("/homework/{id}/{key}", private)
}

pub(super) fn path(id: &HomeworkId) -> String {
    format!("/homework/{id}")
}

pub(super) fn teachers_path(id: &HomeworkId) -> String {
    format!("/homework/{id}/{MINE}")
}

/// The teacher's page, for a visitor who came with `key`. Once a key has opened it, that is safe in an address.
async fn private_path(visit: &Visit, id: &HomeworkId, key: &str) -> Result<String> {
    let (access, resource) = (&visit.engine().access, Resource::Homework(id));
    let with_key = access.authorize(&visit.actor().with_key(key), Action::Teach, resource).await?;
    let needs_key = unless_refused(access.authorize(&visit.actor(), Action::Teach, resource).await)? != Some(with_key);
    Ok(if needs_key { format!("{}/{key}", path(id)) } else { teachers_path(id) })
}
