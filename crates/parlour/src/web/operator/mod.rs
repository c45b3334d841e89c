//! The operator's pages: teachers, backups, storage, and whether phones get through.

mod backups;
mod phones;
mod storage;
mod teachers;

use axum::response::Response;
use axum::routing::{get, post};
use maud::html;
use parlour_engine::{Action, Resource};
use parlour_messages::say;

use super::keys;
use super::page::Page;
use super::visit::Visit;
use crate::http::{Caller, Result, Routes, backup_download, heavy};

pub(super) const PATH: &str = "/operator";

pub(super) fn routes() -> Routes {
    Routes::new()
        .route(PATH, get(show).post(teachers::change))
        .route(teachers::KEY_PATH, post(teachers::give_key))
        .route(backups::PATH, post(async |caller: Caller| backup_download(&caller).await))
        .route(storage::PATH, heavy(get(storage::show)))
        .route(storage::REMOVAL_PATH, get(storage::ask).post(storage::remove))
        .route("/phone/{key}", get(phones::greet))
}

async fn check_is_operator(visit: &Visit) -> Result<()> {
    visit.engine().access.authorize(&visit.actor(), Action::Manage, Resource::Server).await?;
    Ok(())
}

async fn show(visit: Visit) -> Result<Response> {
    check_is_operator(&visit).await?;
    let title = say!(visit, "operator-title");
    let content = html! {
        div.heading {
            h1 { (title) }
            a.btn href=(visit.url("/teach")) { (say!(visit, "teach-title")) }
        }
        (keys::reminder(&visit, PATH).await?)
        div.columns {
            div.stack { (teachers::card(&visit).await?) (storage::card(&visit)) }
            div.stack { (backups::card(&visit).await?) (phones::card(&visit).await?) }
        }
    };
    Ok(visit.page(Page::new(title, content)))
}
