//! The teacher's page: the links to hand out, and the report.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Homework, NewRoom, ReportTable};
use parlour_games::{GameId, Mode};
use parlour_messages::{Locale, message, say};

use super::path;
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::qr::qr_code;
use crate::web::report::{self, Download};
use crate::web::visit::Visit;
use crate::web::widgets::copyable;
use crate::web::{classes, lists, rooms};

const MAX_LEFT_OUT_NAMED: usize = 20;

async fn open(visit: &Visit, id: &str, key: &str) -> Result<(Homework, ReportTable)> {
    let table = visit.engine().homework_table(visit.player, id, Some(key)).await?;
    let homework = visit.engine().homework(id).await?;
    let table = table.of_homework(&homework);
    Ok((homework, table))
}

fn private_path(visit: &Visit, homework: &Homework, key: &str) -> Result<String> {
    Ok(format!("{}/{}", path(&homework.id), homework.report_key(visit.player, Some(key))?))
}

pub(super) async fn show(
    mut visit: Visit,
    Path((id, key)): Path<(String, String)>,
    fields: Fields,
) -> Result<Response> {
    let (homework, table) = open(&visit, &id, &key).await?;
    visit.expect_return();
    let private_path = private_path(&visit, &homework, &key)?;
    let url = visit.url(&private_path);
    let game = homework.game.about().text.name.clone();
    let usual_title = say!(visit, "homework-report-heading", game = game.clone(), list = homework.words.name());
    let has_begun = !table.pupils.is_empty();
    let links = links(&visit, &homework, &table, &private_path);
    let content = html! {
        h1 { bdi { (homework.title.as_ref().unwrap_or(&usual_title)) } }
        (audience(&visit, &homework).await?)
        @if !has_begun { (links) }
        (report::html(visit.locale, table, report::Place { base: &url, page: &url }, &fields).await?)
        p.hint { (visit.say(&game.attribute("evidence"))) }
        @if has_begun { (links) }
        (report::deletion(visit.locale, &url))
    };
    let title = say!(visit, "homework-report-title");
    Ok(visit.page(Page::new(title, content).wide()))
}

async fn audience(visit: &Visit, homework: &Homework) -> Result<Markup> {
    Ok(html! {
        @if !homework.classes.is_empty() || homework.due.is_some() {
            p.buttons {
                @if let Some(date) = &homework.due { span { (say!(visit, "homework-due", date = visit.date(date))) } }
                @for code in &homework.classes {
                    @let class = visit.engine().class(code).await?;
                    a href={ (visit.url(classes::path(code))) "/markbook" } { bdi { (class.name) } }
                }
                @if !homework.classes.is_empty() { span.hint { (say!(visit, "homework-is-on-their-page")) } }
            }
        }
    })
}

fn links(visit: &Visit, homework: &Homework, table: &ReportTable, private_path: &str) -> Markup {
    let locale = visit.locale;
    let pupils_link = visit.link_to_share(path(&homework.id));
    let count = homework.words.entries().len() - table.words_set.unwrap_or(0);
    html! {
        section.card.with-qr {
            (qr_code(locale, &pupils_link))
            div.stack {
                (copyable(locale, "link", message!("homework-pupils-link"), &pupils_link))
                @let private_link = visit.link_to_share(private_path);
                (copyable(locale, "private-link", message!("homework-private-link"), &private_link))
                @if count > 0 {
                    p.hint { (say!(locale, "homework-left-out", count, words = left_out(locale, homework))) }
                }
            }
        }
    }
}

fn left_out(locale: Locale, homework: &Homework) -> String {
    let words_set = homework.words_set();
    let words = homework.words.entries().iter().map(|entry| entry.word.as_str());
    let named: Vec<&str> = words.filter(|word| !words_set.contains(word)).take(MAX_LEFT_OUT_NAMED).collect();
    locale.series(&named)
}

pub(super) async fn download(
    visit: Visit,
    download: Download,
    Path((id, key)): Path<(String, String)>,
) -> Result<Response> {
    let mut table = visit.engine().homework_table(visit.player, &id, Some(&key)).await?;
    // A homework whose words are damaged keeps its report.
    if let Ok(homework) = visit.engine().homework(&id).await {
        table = table.of_homework(&homework);
    }
    download.of(table, visit.locale)
}

pub(super) async fn teach_again(
    mut visit: Visit,
    Path((id, key)): Path<(String, String)>,
    fields: Fields,
) -> Result<Response> {
    let (homework, table) = open(&visit, &id, &key).await?;
    let outcome = report::save_weak_words(&mut visit, &table, Some(&homework.words)).await;
    let next = match visit.report_refusal(outcome)? {
        None => private_path(&visit, &homework, &key)?,
        Some(list) if report::wants_to_play(&fields) => {
            let mut new = NewRoom::new(GameId::Recall, Mode::Class);
            new.options = lists::option_for(&list);
            let teacher = visit.require_player()?;
            let classes = visit.engine().classes_of(teacher).await?;
            let room = match classes.iter().find(|class| homework.classes == [class.code.clone()]) {
                Some(class) => visit.engine().open_lesson(teacher, class, None, new.game, new.options).await?,
                None => visit.engine().open_room(teacher, new).await?,
            };
            rooms::path(&room.code)
        }
        Some(list) => lists::path(&list.id),
    };
    Ok(visit.redirect(next))
}

pub(super) async fn delete(mut visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    visit.engine().delete_homework(visit.player, &id, Some(&key)).await?;
    visit.report_done(&message!("homework-deleted"));
    Ok(visit.redirect("/lists"))
}
