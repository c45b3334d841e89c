//! Homework: the pupil's page, and the teacher's.

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use maud::html;
use parlour_engine::{Homework, HomeworkProgress};
use parlour_games::{Options, Snapshot};
use parlour_messages::{markup, message, say};

use super::page::Page;
use super::qr::qr_code;
use parlour_words::tidy;

use super::report;
use super::solo::{SoloKind, SoloPage};
use super::spreadsheet::Spreadsheet;
use super::visit::Visit;
use super::widgets::{art, copyable, name_field};
use crate::http::{App, Fields, Result};

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/homework/{id}", get(show).post(act))
        .route("/homework/{id}/{key}", get(teachers_page))
        .route("/homework/{id}/{key}/report.csv", get(download))
        .route("/homework/{id}/{key}/report.xlsx", get(download))
        .route("/homework/{id}/{key}/delete", post(delete))
}

pub(super) fn path(id: &str) -> String {
    format!("/homework/{id}")
}

fn solo_page(homework: &Homework) -> SoloPage {
    SoloPage::new(path(&homework.id), homework.game, SoloKind::Homework, Options::new())
}

/// The visitor's game, if they have begun.
async fn game(visit: &Visit, id: &str) -> Result<Option<Snapshot>> {
    let Some(pupil) = visit.player else { return Ok(None) };
    let Some(code) = visit.engine().homework_room(pupil, id).await? else { return Ok(None) };
    visit.snapshot(&code).await.map(Some)
}

async fn show(mut visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    // Now, so that a double tap on Begin does not make two pupils.
    let pupil = visit.identify().await?;
    let Some(game) = game(&visit, &id).await? else { return Ok(welcome(visit, &homework)) };
    let progress = visit.engine().progress(pupil, &homework).await?;
    let HomeworkProgress { done, solved, of, finished } = progress;
    let list = homework.words.name();

    let mut page = solo_page(&homework);
    let progress = if finished {
        markup!(visit.locale, "homework-finished", list, done, of, solved)
    } else {
        markup!(visit.locale, "homework-progress", list, done, of, solved)
    };
    page.caption = Some(html! { b { bdi { (pupils_name(&game)) } } " · " (progress) });
    page.show(visit, &game).await
}

fn pupils_name(game: &Snapshot) -> &str {
    game.seats.first().map_or("", |seat| &seat.name)
}

fn welcome(visit: Visit, homework: &Homework) -> Response {
    let about = homework.game.about();
    let content = html! {
        div.card.welcome {
            (art(about))
            h1 { (homework.words.name()) }
            p { (say!(visit, "homework-welcome", game = about.text.name.clone(), count = homework.word_count())) }
            form.stack method="post" action={ (visit.url(path(&homework.id))) "?command=begin" } {
                (name_field(&say!(visit, "homework-nickname"), ""))
                button.btn.primary { (say!(visit, "homework-begin")) }
            }
        }
    };
    let title = say!(visit, "homework-name");
    visit.page(Page::new(title, content).narrow())
}

async fn act(mut visit: Visit, Path(id): Path<String>, fields: Fields) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    if fields.text("command") == "begin" {
        let pupil = visit.identify().await?;
        let name = fields.text("name");
        let outcome = visit.engine().begin_homework(pupil, &id, name).await;
        if let Some(game) = visit.report_refusal(outcome)?
            && pupils_name(&game).to_lowercase() != tidy(name).to_lowercase()
        {
            visit.report_fault("name_taken", &message!("room-refused-other-pupil", name = pupils_name(&game)));
        }
    } else if let Some(game) = game(&visit, &id).await? {
        solo_page(&homework).act(&mut visit, game, &fields).await?;
    }
    Ok(visit.redirect(path(&id)))
}

/// The teacher who set it can use any key, so their list of homework need not hold the keys.
async fn teachers_page(visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    let homework = visit.engine().homework(&id).await?;
    let report = visit.engine().homework_report(visit.player, &id, Some(&key)).await?;
    let report_path = format!("{}/{}", path(&id), homework.report_key(visit.player, Some(&key))?);
    let pupils_link = visit.link_to_share(path(&id));
    let private_link = visit.link_to_share(&report_path);
    let locale = visit.locale;
    let game = homework.game.about().text.name.clone();
    let content = html! {
        h1 { (say!(locale, "homework-report-heading", game, list = homework.words.name())) }
        section.card.with-qr {
            (qr_code(locale, &pupils_link))
            div.stack {
                (copyable(locale, "link", message!("homework-pupils-link"), &pupils_link))
                (copyable(locale, "private-link", message!("homework-private-link"), &private_link))
            }
        }
        (report::html(locale, &report, &visit.url(&report_path)))
    };
    Ok(visit.page(Page::new(say!(locale, "homework-report-title"), content)))
}

async fn download(visit: Visit, spreadsheet: Spreadsheet, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    let report = visit.engine().homework_report(visit.player, &id, Some(&key)).await?;
    report::download(visit.locale, report, spreadsheet)
}

async fn delete(mut visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    visit.engine().delete_homework(visit.player, &id, Some(&key)).await?;
    visit.report_done(&message!("homework-deleted"));
    Ok(visit.redirect("/lists"))
}
