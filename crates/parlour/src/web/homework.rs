//! Homework: the pupil's page, and the teacher's.

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use maud::html;
use parlour_engine::Homework;
use parlour_games::Snapshot;

use super::page::{Notice, Page, art, copyable, name_field};
use super::report;
use super::rooms::qr_code;
use super::solo::{Kind, Table};
use super::visit::Visit;
use crate::http::{App, Fields, Result};

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/homework/{id}", get(show).post(act))
        .route("/homework/{id}/{key}", get(teachers_page))
        .route("/homework/{id}/{key}/report.csv", get(download))
        .route("/homework/{id}/{key}/delete", post(delete))
}

fn table(homework: &Homework) -> Table {
    Table::at(format!("/homework/{}", homework.id), homework.game, Kind::Homework)
}

async fn game(visit: &Visit, id: &str) -> Result<Option<Snapshot>> {
    let Some(pupil) = visit.player else { return Ok(None) };
    let Some(code) = visit.engine().homework_room(pupil, id).await? else { return Ok(None) };
    visit.snapshot(&code).await.map(Some)
}

async fn show(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    let (about, words) = (homework.game.about(), &homework.words);
    let total = words
        .entries()
        .iter()
        .zip(words.letters())
        .filter(|(entry, letters)| homework.game.objection(entry, letters).is_none())
        .count();
    let Some(game) = game(&visit, &id).await? else {
        let content = html! {
            div.card.welcome {
                (art(about))
                h1 { (words.name()) }
                p { "Homework: " (about.name) " with " (total) " words. Go at your own pace. You can stop and come back on this device." }
                form.stack method="post" action=(visit.url(format!("/homework/{id}?command=begin"))) {
                    (name_field("A nickname that your teacher will know", ""))
                    button.btn.primary { "Begin" }
                }
            }
        };
        return Ok(visit.page(Page::new("Homework", content).narrow()));
    };
    let (seen, solved) = visit.engine().homework_progress(visit.require_player()?, &id).await?;
    let mut table = table(&homework);
    table.caption = html! {
        b { (words.name()) } " · " (seen) " of " (total) " words done, " (solved) " solved"
        @if seen >= total { ". " b { "All done!" } " Your teacher has your results." }
    };
    table.show(visit, &game).await
}

async fn act(mut visit: Visit, Path(id): Path<String>, fields: Fields) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    if fields.text("command") == "begin" {
        let pupil = visit.identify().await?;
        let outcome = visit.engine().begin_homework(pupil, &id, fields.text("name")).await;
        visit.explain(outcome.map_err(Into::into))?;
    } else if let Some(game) = game(&visit, &id).await? {
        table(&homework).act_on(&mut visit, game, &fields).await?;
    }
    Ok(visit.redirect(format!("/homework/{id}")))
}

/// The teacher who set it can use any key, so their list of homework need not hold the keys.
async fn teachers_page(visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    let path = format!("/homework/{id}/{}", homework.report_key(visit.player, Some(&key))?);
    let report = visit.engine().homework_report(visit.player, &id, Some(&key)).await?;
    let link = visit.link_to_share(format!("/homework/{id}"));
    let content = html! {
        h1 { (homework.game.about().name) " homework: " (homework.words.name()) }
        section.card.with-qr {
            (qr_code(&link))
            div.stack {
                (copyable("link", "Link for your pupils", &link))
                (copyable("private-link", "Your private link to this report", &visit.link_to_share(&path)))
            }
        }
        (report::html(&report, &visit.url(&path)))
    };
    Ok(visit.page(Page::new("Homework report", content)))
}

async fn download(visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    Ok(report::csv(visit.engine().homework_report(visit.player, &id, Some(&key)).await?))
}

async fn delete(mut visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    visit.engine().delete_homework(visit.player, &id, Some(&key)).await?;
    visit.tell(Notice::Done("The homework and its pupils’ data are deleted.".to_owned()));
    Ok(visit.redirect("/lists"))
}
