//! A class room's host link, report and downloads.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::{Command, PlayerId};

use super::screen::spaced;
use super::{live_room, path};
use crate::http::Result;
use crate::web::page::{Notice, Page};
use crate::web::visit::Visit;
use crate::web::{report, spreadsheet};

/// Opening a link changes nothing by itself, since mail and chat programs open links too.
pub(super) async fn host_link(visit: Visit, Path((code, _)): Path<(String, String)>) -> Result<Response> {
    if live_room(&visit, &code).await?.you.host {
        return Ok(visit.redirect(path(&code)));
    }
    let content = html! {
        form.card.welcome method="post" {
            h1 { "Room " (spaced(&code)) }
            p { "This is the private link of the room’s host." }
            button.btn.primary { "Host from this device" }
        }
    };
    Ok(visit.page(Page::new("Host link", content).narrow()))
}

pub(super) async fn claim(mut visit: Visit, Path((code, key)): Path<(String, String)>) -> Result<Response> {
    live_room(&visit, &code).await?;
    visit.identify().await?;
    let outcome = visit.submit(&code, Command::Claim { key }).await;
    visit.explain(outcome)?;
    Ok(visit.redirect(path(&code)))
}

async fn host(visit: &Visit, code: &str) -> Result<PlayerId> {
    let is_host = live_room(visit, code).await?.you.host;
    Ok(visit.player.filter(|_| is_host).ok_or_else(parlour_games::Refusal::not_host)?)
}

pub(super) async fn report(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let report = visit.engine().class_report(host(&visit, &code).await?, &code).await?;
    let url = visit.url(path(&code));
    let content = html! {
        div.heading { h1 { "Report for room " (spaced(&code)) } a.btn href=(url) { "Back to the room" } }
        (report::html(&report, &url))
    };
    Ok(visit.page(Page::new("Class report", content)))
}

pub(super) async fn report_csv(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    Ok(report::csv(visit.engine().class_report(host(&visit, &code).await?, &code).await?))
}

pub(super) async fn games_csv(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    Ok(spreadsheet::download("games", visit.engine().export(host(&visit, &code).await?, &code).await?))
}

pub(super) async fn delete(mut visit: Visit, Path(code): Path<String>) -> Result<Response> {
    visit.engine().delete_class(host(&visit, &code).await?, &code).await?;
    visit.tell(Notice::Done("The room and its pupils’ data are deleted.".to_owned()));
    Ok(visit.redirect("/"))
}
