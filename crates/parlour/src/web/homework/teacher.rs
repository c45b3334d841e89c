//! The teacher's page: the links to hand out, and the report.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Homework, NewRoom, ReportTable, Resource, Subject, zone_name};
use parlour_games::{GameId, HomeworkId, Mode};
use parlour_messages::{Locale, message, say};

use super::{path, teachers_path};
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::qr::qr_code;
use crate::web::report::{self, Download};
use crate::web::visit::Visit;
use crate::web::widgets::copyable;
use crate::web::{classes, lists, private_link, rooms};

const MAX_LEFT_OUT_NAMED: usize = 20;

async fn table(visit: &Visit, id: &HomeworkId, key: &str) -> Result<ReportTable> {
    Ok(visit.engine().marks.report(&visit.actor().with_key(key), Subject::Homework(id)).await?)
}

async fn place<'a>(visit: &Visit, id: &'a HomeworkId, key: &str) -> Result<report::ReportAddress<'a>> {
    let path = private_path(visit, id, key).await?;
    Ok(report::ReportAddress {
        subject: Subject::Homework(id),
        actor: visit.actor().with_key(key),
        base: path.clone(),
        page: path,
    })
}

/// Once a key has opened the report, it is safe in an address.
async fn private_path(visit: &Visit, id: &HomeworkId, key: &str) -> Result<String> {
    let is_own = visit.may(Action::Manage, Resource::Homework(id)).await?;
    Ok(if is_own { teachers_path(id) } else { format!("{}/{key}", path(id)) })
}

pub(super) async fn show(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let table = table(&visit, &id, &key).await?;
    let homework = visit.engine().coursework.homework(&id).await?;
    visit.expect_return();
    let place = place(&visit, &id, &key).await?;
    let game = homework.game.about().name.clone();
    let usual_title = say!(visit, "homework-report-heading", game = game.clone(), list = homework.words.name());
    let has_begun = table.pupils.iter().any(|pupil| pupil.has_begun);
    let links = links(&visit, &homework, &table).await?;
    let content = html! {
        h1 data-personal { bdi { (homework.title.as_ref().unwrap_or(&usual_title)) } }
        (audience(&visit, &homework).await?)
        @if !has_begun { (links) }
        (report::html(&visit, table, &place, &fields).await?)
        p.hint { (visit.say(&game.attribute("evidence"))) }
        @if has_begun { (links) }
        (report::deletion(visit.locale, &visit.url(&place.base)))
    };
    let title = say!(visit, "homework-report-title");
    Ok(visit.page(Page::new(title, content).wide()))
}

async fn audience(visit: &Visit, homework: &Homework) -> Result<Markup> {
    let classes = visit.own_classes().await?;
    Ok(html! {
        @if !homework.classes.is_empty() || homework.due.is_some() {
            p.buttons {
                @if let Some(date) = homework.due { span { (say!(visit, "homework-due", date = visit.date(date))) } }
                @for class in classes.iter().filter(|class| homework.classes.contains(&class.code)) {
                    a href={ (visit.url(classes::path(&class.code))) "/markbook" } { bdi { (class.name) } }
                    @if homework.due.is_some() { span.hint { (zone_name(&visit.engine().node.zone_of(Some(class)))) } }
                }
                @if !homework.classes.is_empty() { span.hint { (say!(visit, "homework-is-on-their-page")) } }
            }
        }
    })
}

async fn links(visit: &Visit, homework: &Homework, table: &ReportTable) -> Result<Markup> {
    let locale = visit.locale;
    let pupils_link = visit.link_to_share(path(&homework.id));
    let count = homework.words.entries().len() - table.words_set.unwrap_or(0);
    let replace_at = format!("{}/replace-link", teachers_path(&homework.id));
    let label = message!("homework-private-link");
    let private_link =
        private_link::show(visit, Resource::Homework(&homework.id), label, &path(&homework.id), &replace_at).await?;
    Ok(html! {
        section.card.with-qr {
            (qr_code(locale, &pupils_link))
            div.stack {
                (copyable(locale, "link", message!("homework-pupils-link"), &pupils_link))
                (private_link)
                @if count > 0 {
                    p.hint { (say!(locale, "homework-left-out", count, words = left_out(locale, homework))) }
                }
            }
        }
    })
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
    Path((id, key)): Path<(HomeworkId, String)>,
) -> Result<Response> {
    download.of(table(&visit, &id, &key).await?, visit.locale)
}

pub(super) async fn answers(
    visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    place(&visit, &id, &key).await?.show_answers(visit, &fields).await
}

pub(super) async fn change_names(
    visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    place(&visit, &id, &key).await?.change_names(visit, &fields).await
}

pub(super) async fn teach_again(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let table = table(&visit, &id, &key).await?;
    let homework = visit.engine().coursework.homework(&id).await?;
    let outcome = report::save_weak_words(&mut visit, &table).await;
    let next = match visit.report_refusal(outcome)? {
        None => private_path(&visit, &id, &key).await?,
        Some(list) if report::wants_to_play(&fields) => {
            let mut new = NewRoom::new(GameId::Recall, Mode::Class);
            new.options = lists::option_for(&list);
            let classes = visit.own_classes().await?;
            match classes.iter().find(|class| homework.classes == [class.code.clone()]) {
                Some(class) => classes::open_lesson(&mut visit, class, None, Some(list.id)).await?,
                None => rooms::path(&visit.engine().rooms.open_room(&visit.known_actor()?, new).await?.code),
            }
        }
        Some(list) => lists::path(&list.id),
    };
    Ok(visit.redirect(next))
}

pub(super) async fn delete(mut visit: Visit, Path((id, key)): Path<(HomeworkId, String)>) -> Result<Response> {
    visit
        .engine()
        .coursework
        .delete_homework(&visit.actor().with_key(key.as_str()), &id)
        .await?;
    visit.report_deleted(&message!("homework-deleted"));
    Ok(visit.redirect("/lists"))
}

pub(super) async fn replace_link(mut visit: Visit, Path((id, _)): Path<(HomeworkId, String)>) -> Result<Response> {
    private_link::replace(&mut visit, Resource::Homework(&id)).await?;
    Ok(visit.redirect(teachers_path(&id)))
}
