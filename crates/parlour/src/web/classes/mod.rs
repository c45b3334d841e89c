//! A class: its pupils' page, and its teacher's.

mod access;
mod cards;
mod chart;
mod forms;
mod lessons;
mod markbook;
mod one_pupil;
mod pupil;
mod register;
mod roster;
mod sign_in;
mod timezone;
mod words;
mod workbook;

use axum::response::Response;
use axum::routing::{get, post};
use maud::{Markup, html};
use parlour_engine::OwnClass;
use parlour_games::ClassCode;
use parlour_messages::say;

pub(super) use cards::moved_warning;
pub(super) use lessons::{lesson_label, open_lesson};
pub(super) use timezone::{browsers_zone_field, new_class};

use super::page::Page;
use super::practice;
use super::visit::Visit;
use crate::http::{Result, Routes, heavy};

pub(super) fn routes() -> Routes {
    let class = Routes::new()
        .route("/", get(pupil::show).post(sign_in::act))
        .route("/practice", get(practice::show_for_class).post(practice::act_for_class))
        .route("/markbook", heavy(get(markbook::show)))
        .route("/markbook.xlsx", heavy(get(workbook::download)))
        .route("/words", heavy(get(words::of_class)))
        .route("/pupils", get(roster::show).post(roster::change))
        .route("/pupils/{id}", get(one_pupil::show).post(one_pupil::change))
        .route("/access", post(access::change))
        .route("/register", post(register::add))
        .route("/cards", get(cards::show))
        .route("/lesson", post(lessons::start))
        .route("/revise", heavy(post(lessons::revise)))
        .route("/cover/{key}", get(lessons::cover));
    Routes::new()
        .route("/classes", get(register::new_class).post(register::create))
        .nest("/classes/{code}", class)
}

pub(super) fn path(code: &ClassCode) -> String {
    format!("/classes/{code}")
}

async fn own(visit: &Visit, code: &ClassCode) -> Result<OwnClass> {
    Ok(visit.engine().classes.own_class(&visit.actor(), code).await?)
}

/// One of the teacher's pages, under the class's name and its tabs. `tab` is the end of the current one's path.
fn teachers_page(visit: Visit, class: &OwnClass, tab: &str, content: Markup) -> Response {
    let url = visit.url(path(&class.code));
    let tabs = [
        ("markbook", say!(visit, "markbook-title")),
        ("words", say!(visit, "class-words")),
        ("pupils", say!(visit, "class-pupils")),
    ];
    let content = html! {
        div.heading data-personal {
            h1 { bdi { (class.name) } }
            nav.buttons.off-paper aria-label=(class.name) {
                @for (path, label) in tabs {
                    a.btn.small href={ (url) "/" (path) } aria-current=[(path == tab).then_some("page")] { (label) }
                }
            }
        }
        (moved_warning(&visit, class))
        (content)
    };
    visit.page(Page::new(&class.name, content).wide())
}
