//! The teacher's page: whom the homework is for, its links, and its marks.

use axum::extract::Path;
use axum::response::Response;
use jiff::civil::Time;
use maud::{Markup, html};
use parlour_engine::{
    Dates, Homework, HomeworkTerms, ReportTable, Resource, Subject, TestTerms, write_time, zone_name,
};
use parlour_games::HomeworkId;
use parlour_messages::{Locale, message, say};

use super::marking::{self, TestPage};
use super::{path, private_path, teachers_path};
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::report::{self, Download, TestRow};
use crate::web::share::{self, private_link};
use crate::web::visit::Visit;
use crate::web::{classes, lists};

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

pub(super) async fn show(
    mut visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let table = table(&visit, &id, &key).await?;
    let homework = visit.engine().coursework.homework(&id).await?;
    visit.expect_return();
    let place = place(&visit, &id, &key).await?;
    let terms = visit.engine().coursework.terms(&place.actor, &id).await?;
    let title = visit.say(&homework.title());
    let has_begun = table.pupils.iter().any(|pupil| pupil.has_begun);
    let count = homework.words.entries().len() - homework.words_set().len();
    let url = visit.url(&place.base);
    let deletion = if terms.is_shared {
        message!("homework-withdraw")
    } else if homework.test.is_some() {
        message!("test-delete")
    } else {
        message!("homework-delete")
    };
    let content = html! {
        div.heading {
            h1 { bdi { (title) } }
            div.buttons {
                a.btn.small href={ (url) "/edit" } { (say!(visit, "homework-edit")) }
                a.btn.small href={ (url) "/again" } { (say!(visit, "homework-set-again")) }
                (share::button(&visit, &place.base))
            }
        }
        (audience(&visit, &terms, &table, homework.test.as_ref()).await?)
        @if count > 0 { p.hint { (say!(visit, "homework-left-out", count, words = left_out(visit.locale, &homework))) } }
        @if !has_begun && homework.test.as_ref().is_none_or(|test| !test.is_supervised) { (pupils_link(&visit, &homework)) }
        @if let Some(test) = &homework.test {
            @let marks = visit.engine().marks.test_marks(&table).await?;
            @let sittings = visit.engine().coursework.sittings(&place.actor, &id).await?;
            (TestPage { visit: &visit, url: &url, homework: &homework, test, marks, sittings, is_shared: terms.is_shared }.html())
        }
        @let wrong_answers = visit.engine().marks.wrong_answers(&place.actor, &id).await?;
        @let may_add = visit.engine().coursework.may_accept_in_list(&place.actor, &id).await?;
        (marking::wrong_answers(&visit, &url, &wrong_answers, terms.is_shared, may_add))
        // A test on paper has nothing to report until its marks are typed in.
        @if table.has_marks() || homework.test.as_ref().is_none_or(|test| !test.is_supervised) {
            (report::html(&visit, table, &place, &fields).await?)
        }
        @if homework.test.is_none() { p.hint { (visit.say(&homework.game.about().name.attribute("evidence"))) } }
        (report::deletion(visit.locale, &url, deletion))
    };
    Ok(visit.page(Page::new(title, content).wide()))
}

fn dates(visit: &Visit, Dates { opens, due }: Dates) -> Markup {
    html! {
        @if let Some(date) = opens { span { (say!(visit, "homework-opens", date = visit.date(date))) } }
        @if let Some(date) = due { span { (say!(visit, "homework-due", date = visit.date(date))) } }
    }
}

async fn audience(
    visit: &Visit,
    terms: &HomeworkTerms,
    table: &ReportTable,
    test: Option<&TestTerms>,
) -> Result<Markup> {
    let time = |time: Option<Time>, otherwise: &str| time.map_or(otherwise.to_owned(), write_time);
    let hers = visit.own_classes().await?;
    Ok(html! {
        div #terms .stack.tight {
            @if terms.dates != Dates::default() { p.buttons { (dates(visit, terms.dates)) } }
            @for class in &hers {
                @for own in terms.classes.iter().filter(|own| own.class == class.code) {
                    p.buttons {
                        a href=(visit.url(classes::markbook_path(&class.code))) { bdi { (class.name) } }
                        (dates(visit, own.dates))
                        @if own.dates.due.is_some() { span.hint { (zone_name(&visit.engine().node.zone_of(Some(class)))) } }
                        @if let Some(pupils) = &own.pupils { span.hint { (say!(visit, "class-pupil-count", count = pupils.len())) } }
                    }
                }
            }
            @for pupil in &table.pupils {
                @if let Some(&date) = terms.extensions.get(&pupil.player) {
                    p { (say!(visit, "homework-extended", name = &pupil.name, date = visit.date(date))) }
                }
            }
            @if let Some(test) = test.filter(|test| test.opens_at.or(test.closes_at).is_some()) {
                p { (say!(visit, "test-times", opens = time(test.opens_at, "00:00"), closes = time(test.closes_at, "24:00"))) }
            }
            @if !terms.classes.is_empty() && test.is_none_or(|test| !test.is_supervised) {
                p.hint { (say!(visit, "homework-is-on-their-page")) }
            }
        }
    })
}

fn pupils_link(visit: &Visit, homework: &Homework) -> Markup {
    share::open_link(
        visit,
        message!("homework-pupils-link"),
        &path(&homework.id),
        &visit.locale.data(&homework.title()),
    )
}

pub(super) async fn share(visit: Visit, Path((id, key)): Path<(HomeworkId, String)>) -> Result<Response> {
    let page = private_path(&visit, &id, &key).await?;
    let homework = visit.engine().coursework.homework(&id).await?;
    let (label, replace_at) = (message!("homework-private-link"), format!("{}/replace-link", teachers_path(&id)));
    let content = html! {
        (pupils_link(&visit, &homework))
        (private_link::show(&visit, Resource::Homework(&id), label, &path(&id), &replace_at).await?)
    };
    let name = visit.say(&homework.title());
    Ok(share::page(visit, &name, &page, content))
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
    let table = table(&visit, &id, &key).await?;
    let homework = visit.engine().coursework.homework(&id).await?;
    let mut test_row = None;
    if homework.test.is_some() {
        let marks = visit.engine().marks.test_marks(&table).await?;
        test_row = Some(TestRow { marks, of: homework.words_set().len() });
    }
    download.of(table, test_row, visit.locale)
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

pub(super) async fn teach_again(mut visit: Visit, Path((id, key)): Path<(HomeworkId, String)>) -> Result<Response> {
    let table = table(&visit, &id, &key).await?;
    let classes = visit.engine().coursework.terms(&visit.actor().with_key(key.as_str()), &id).await?.classes;
    let outcome = report::save_weak_words(&mut visit, &table).await;
    let next = match visit.report_refusal(outcome)? {
        None => private_path(&visit, &id, &key).await?,
        Some(list) => lists::path_for(&list.id, classes.first().map(|terms| &terms.class)),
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
    Ok(visit.redirect("/teach"))
}

pub(super) async fn replace_link(mut visit: Visit, Path((id, _)): Path<(HomeworkId, String)>) -> Result<Response> {
    private_link::replace(&mut visit, Resource::Homework(&id)).await?;
    Ok(visit.redirect(format!("{}/share", teachers_path(&id))))
}
