//! A class's pages, for its teachers.

mod cards;
mod chart;
mod families;
mod forms;
mod lessons;
mod markbook;
mod marks;
mod next_year;
mod one_pupil;
mod record;
mod register;
mod roster;
mod settings;
mod sharing;
mod sign_in;
mod timezone;
mod words;
mod work;
mod workbook;

use axum::response::Response;
use axum::routing::{get, post};
use maud::{Markup, html};
use parlour_engine::OwnClass;
use parlour_games::ClassCode;
use parlour_messages::say;

pub(super) use cards::moved_warning;
pub(super) use lessons::{lesson_and_work, open_lesson};
pub(super) use timezone::{browsers_zone_field, new_class};

use super::page::Page;
use super::visit::Visit;
use crate::http::{Result, Routes, allow_registers, heavy};

pub(super) fn routes() -> Routes {
    let class = Routes::new()
        .route("/", get(sign_in::show).post(sign_in::act))
        .route("/markbook", heavy(get(markbook::show)))
        .route("/markbook.xlsx", heavy(get(workbook::download)))
        .route("/markbook.csv", heavy(get(workbook::download)))
        .route("/families", heavy(get(families::show)).post(families::choose_languages))
        .route("/words", heavy(get(words::of_class)))
        .route("/pupils", get(roster::show).post(roster::enrol))
        .route("/pupils/{id}", heavy(get(one_pupil::show)).post(one_pupil::change))
        .route("/share", get(sharing::show).post(sharing::change))
        .route("/settings", get(settings::show).post(settings::change))
        .route("/next-year", get(next_year::show).post(next_year::start))
        .route("/register", allow_registers(post(register::add)))
        .route("/cards", get(cards::show))
        .route("/lesson", post(lessons::start))
        .route("/work", get(work::choose))
        .route("/revise", heavy(post(work::revise)))
        .route("/cover/{key}", get(lessons::cover));
    Routes::new()
        .route("/classes", allow_registers(post(register::create)).get(register::new_class))
        .nest("/classes/{code}", class)
}

pub(super) fn path(code: &ClassCode) -> String {
    format!("/classes/{code}")
}

pub(super) fn markbook_path(code: &ClassCode) -> String {
    format!("{}/markbook", path(code))
}

async fn own(visit: &Visit, code: &ClassCode) -> Result<OwnClass> {
    Ok(visit.engine().classes.own_class(&visit.actor(), code).await?)
}

/// One of the teacher's pages, under the class's name and its tabs. `tab` is the end of the current one's path.
fn teachers_page(visit: Visit, class: &OwnClass, tab: &str, content: Markup) -> Response {
    let url = visit.url(path(&class.code));
    let mut tabs = vec![
        ("markbook", say!(visit, "markbook-title")),
        ("words", say!(visit, "class-words")),
        ("pupils", say!(visit, "class-pupils")),
        ("share", say!(visit, "share-title")),
        ("settings", say!(visit, "class-settings")),
    ];
    if class.is_hers() && !class.is_archived() {
        tabs.push(("next-year", say!(visit, "class-next-year")));
    }
    let content = html! {
        div.heading.off-paper[tab == "families"] {
            h1 { bdi { (class.name) } }
            nav.buttons.off-paper aria-label=(class.name) {
                @for (path, label) in tabs {
                    a.btn.small href={ (url) "/" (path) } aria-current=[(path == tab).then_some("page")] { (label) }
                }
            }
        }
        @if class.is_archived() { p.warnings.off-paper { (say!(visit, "class-is-archived")) } }
        (moved_warning(&visit, class))
        (content)
    };
    visit.page(Page::new(&class.name, content).wide())
}
