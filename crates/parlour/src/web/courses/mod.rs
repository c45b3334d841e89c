//! A course: its units in order, and where each class has got to.

mod editing;
mod units;

use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use parlour_engine::{Course, Shared};
use parlour_games::{CourseId, ListId};

use super::share::{self, colleagues};
use super::visit::Visit;
use crate::http::{Fields, Result, Routes};

pub(super) const PATH: &str = "/courses";

pub(super) fn routes() -> Routes {
    let course = Routes::new()
        .route("/", get(units::show))
        .route("/use", get(units::go_on))
        .route("/edit", get(editing::show).post(editing::change))
        .route("/share", get(show_share).post(change_share));
    Routes::new()
        .route(PATH, get(editing::new_course).post(editing::create))
        .nest("/courses/{id}", course)
}

pub(super) fn path(id: &CourseId) -> String {
    format!("{PATH}/{id}")
}

async fn read(visit: &Visit, id: &CourseId) -> Result<Course> {
    Ok(visit.engine().library.course(&visit.actor(), id).await?)
}

fn unit_field(id: &ListId) -> String {
    format!("unit.{id}")
}

async fn show_share(visit: Visit, Path(id): Path<CourseId>) -> Result<Response> {
    let course = read(&visit, &id).await?;
    let content = colleagues::card(&visit, &Shared::Course(id.clone()), &format!("{}/share", path(&id))).await?;
    Ok(share::page(visit, &course.name, &path(&id), content))
}

async fn change_share(visit: Visit, Path(id): Path<CourseId>, fields: Fields) -> Result<Response> {
    colleagues::change(visit, Shared::Course(id.clone()), &format!("{}/share", path(&id)), &fields).await
}
