//! A class room's host link, report and downloads.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::Report;
use parlour_games::{Command, Intent, PlayerId, Refusal, Request};
use parlour_messages::{message, say};

use super::{live_room, path, spaced};
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::report;
use crate::web::spreadsheet::Spreadsheet;
use crate::web::visit::Visit;

/// Opening a link changes nothing by itself, since mail and chat programs open links too.
pub(super) async fn host_link(visit: Visit, Path((code, _)): Path<(String, String)>) -> Result<Response> {
    if live_room(&visit, &code).await?.you.host {
        return Ok(visit.redirect(path(&code)));
    }
    let content = html! {
        form.card.welcome method="post" {
            h1 { (say!(visit, "room-title", code = spaced(&code))) }
            p { (say!(visit, "host-link-explanation")) }
            button.btn.primary { (say!(visit, "host-link-claim")) }
        }
    };
    let title = say!(visit, "host-link");
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn claim(mut visit: Visit, Path((code, key)): Path<(String, String)>) -> Result<Response> {
    live_room(&visit, &code).await?;
    visit.identify().await?;
    let outcome = visit.submit(&code, Request::new(Intent::Command(Command::Claim { key }))).await;
    visit.report_refusal(outcome)?;
    Ok(visit.redirect(path(&code)))
}

/// The visitor's player. The engine checks that they are the host, which somebody without a player cannot be.
fn claimed_host(visit: &Visit) -> Result<PlayerId> {
    Ok(visit.player.ok_or_else(Refusal::not_host)?)
}

async fn class_report(visit: &Visit, code: &str) -> Result<Report> {
    visit.in_room(code, visit.engine().class_report(claimed_host(visit)?, code)).await
}

pub(super) async fn report(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let report = class_report(&visit, &code).await?;
    let url = visit.url(path(&code));
    let content = html! {
        div.heading {
            h1 { (say!(visit, "host-report-heading", code = spaced(&code))) }
            a.btn href=(url) { (say!(visit, "host-back-to-room")) }
        }
        (report::html(visit.locale, &report, &url))
    };
    let title = say!(visit, "host-class-report");
    Ok(visit.page(Page::new(title, content)))
}

pub(super) async fn download_report(
    visit: Visit,
    Path(code): Path<String>,
    spreadsheet: Spreadsheet,
) -> Result<Response> {
    report::download(visit.locale, class_report(&visit, &code).await?, spreadsheet)
}

pub(super) async fn download_games(
    visit: Visit,
    Path(code): Path<String>,
    spreadsheet: Spreadsheet,
    fields: Fields,
) -> Result<Response> {
    let export = visit
        .engine()
        .export_in(visit.locale, claimed_host(&visit)?, &code, fields.parse("round")?);
    spreadsheet.download("games", visit.in_room(&code, export).await?)
}

pub(super) async fn delete(mut visit: Visit, Path(code): Path<String>) -> Result<Response> {
    visit.in_room(&code, visit.engine().delete_class(claimed_host(&visit)?, &code)).await?;
    visit.report_done(&message!("host-class-deleted"));
    Ok(visit.redirect("/"))
}
