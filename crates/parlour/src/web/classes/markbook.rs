//! A row for each pupil, with their marks for the latest homework and the words that they know.

use std::cmp::Reverse;

use axum::extract::Path;
use axum::response::Response;
use jiff::tz::TimeZone;
use maud::{Markup, html};
use parlour_engine::{Markbook, MarkbookRow, OwnClass, SetHomework, average};
use parlour_games::ClassCode;
use parlour_messages::say;
use parlour_words::Language;

use super::marks::{average_cell, cell};
use super::{chart, lesson_and_work, own, path, teachers_page, timezone};
use crate::http::{Fields, Result, form_key};
use crate::web::lists::{self, Search};
use crate::web::visit::Visit;
use crate::web::{homework, rooms};

/// Half a term, which fits a laptop's screen and a sheet of paper.
const HOMEWORK_PER_PAGE: usize = 8;

/// The part of the markbook that is on view.
struct Table<'a> {
    visit: &'a Visit,
    markbook: &'a Markbook,
    /// The class's.
    url: String,
    /// The places of the homeworks that are open, the latest first.
    open: Vec<usize>,
    zone: TimeZone,
    /// From 0.
    page: usize,
    /// A column's name, or a homework's id.
    sort: &'a str,
}

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let mut markbook = visit.engine().marks.markbook(&class).await?;
    let sort = fields.get("sort").unwrap_or("surname");
    sort_pupils(&mut markbook, sort);

    let zone = visit.engine().node.zone_of(Some(&class));
    let mut places = Vec::from_iter(0..markbook.homework.len());
    places.sort_by_cached_key(|&place| {
        let first = markbook.first_sitting_of(place);
        Reverse((markbook.homework[first].day(&zone), first, place))
    });
    let (open, scheduled): (Vec<usize>, Vec<usize>) = places.iter().partition(|&&place| markbook.is_under_way(place));
    let page = fields
        .parse::<usize>("page")?
        .unwrap_or(0)
        .min(open.len().saturating_sub(1) / HOMEWORK_PER_PAGE);
    let url = visit.url(path(&class.code));
    let table = Table { visit: &visit, markbook: &markbook, url: url.clone(), open, zone, page, sort };
    let scheduled = Vec::from_iter(scheduled.iter().rev().map(|&place| &markbook.homework[place]));

    let content = html! {
        div.heading.off-paper {
            div.buttons {
                @if !class.is_archived() {
                    (lesson_and_work(&visit, &class, "btn").await?)
                    form.single method="post" action={ (url) "/revise?" (form_key()) } { button.btn { (say!(visit, "class-revise")) } }
                }
            }
            div.buttons {
                a.btn href={ (url) "/families?print" } { (say!(visit, "families-print")) }
                a.btn href={ (url) "/markbook.xlsx" } download { (say!(visit, "report-download")) }
            }
        }
        section.card.stack {
            h2 { (say!(visit, "markbook-title")) }
            (table.html())
            (table.page_links())
            p.hint { (say!(visit, "markbook-help")) " " (say!(visit, "class-timezone-is", zone = timezone::name(&visit, &class))) }
        }
        div.columns.off-paper {
            (scheduled_card(&visit, &scheduled))
            (lessons_card(&visit, &class).await?)
            (chart::card(visit.locale, &markbook.weeks, markbook.pupils.len()))
        }
    };
    Ok(teachers_page(visit, &class, "markbook", content))
}

/// By a figure, the highest comes first, and those who have none come last.
pub(super) fn sort_pupils(markbook: &mut Markbook, by: &str) {
    let pupils = &mut markbook.pupils;
    Language::UNDETERMINED.sort(pupils, |pupil| &pupil.first_name);
    if by != "name" {
        Language::UNDETERMINED
            .sort(pupils, |pupil| if pupil.surname.is_empty() { &pupil.name } else { &pupil.surname });
    }
    match (by, markbook.homework.iter().position(|set| *set.id == *by)) {
        ("average", _) => pupils.sort_by_key(|pupil| Reverse(pupil.average)),
        ("known", _) => pupils.sort_by_key(|pupil| Reverse(pupil.known)),
        (_, Some(place)) => {
            let mark = |pupil: &MarkbookRow| {
                pupil.homework[place].marked.then(|| (2.0 * pupil.homework[place].points()) as u32)
            };
            pupils.sort_by_key(|pupil| Reverse(mark(pupil)))
        }
        _ => {}
    }
}

impl Table<'_> {
    fn shown(&self) -> &[usize] {
        self.open.chunks(HOMEWORK_PER_PAGE).nth(self.page).unwrap_or_default()
    }

    fn link(&self, sort: &str, page: usize) -> String {
        let query = serde_urlencoded::to_string([("sort", sort), ("page", &page.to_string())]).unwrap_or_default();
        format!("{}/markbook?{query}", self.url)
    }

    fn sorter(&self, by: &str, label: &str) -> Markup {
        html! { a.sorter href=(self.link(by, self.page)) aria-current=[(by == self.sort).then_some("true")] { (label) } }
    }

    fn html(&self) -> Markup {
        let (visit, markbook) = (self.visit, self.markbook);
        html! {
            div.scrolls.tall tabindex="0" role="region" aria-label=(say!(visit, "markbook-title")) {
                table.report.markbook.marks {
                    thead {
                        tr {
                            th.corner scope="col" {
                                (self.sorter("name", &say!(visit, "markbook-first-name"))) " · "
                                (self.sorter("surname", &say!(visit, "markbook-surname")))
                            }
                            th scope="col" { (self.sorter("average", &say!(visit, "markbook-average"))) }
                            th scope="col" { (self.sorter("known", &say!(visit, "markbook-words-known"))) }
                            @for &place in self.shown() { (self.heading(&markbook.homework[place])) }
                        }
                    }
                    tbody { @for pupil in &markbook.pupils { (self.row(pupil)) } }
                    tfoot {
                        tr {
                            th scope="row" { (say!(visit, "markbook-average")) }
                            (average_cell(visit.locale, average(markbook.pupils.iter().map(|pupil| &pupil.homework))))
                            td {}
                            @for &place in self.shown() {
                                (average_cell(visit.locale, average(markbook.pupils.iter().map(|pupil| [&pupil.homework[place]]))))
                            }
                        }
                    }
                }
            }
        }
    }

    fn heading(&self, set: &SetHomework) -> Markup {
        let visit = self.visit;
        html! {
            th.work scope="col" {
                a href=(visit.url(homework::teachers_path(&set.id))) { bdi { (visit.say(&set.title())) } }
                @if let Some(due) = set.due { " " small { (say!(visit, "homework-due", date = visit.date(due))) } }
                @if set.due.is_none() && set.test.is_some() { " " small { (visit.date(set.day(&self.zone))) } }
                " " small.off-paper { (self.sorter(&set.id, &say!(visit, "markbook-sort"))) }
            }
        }
    }

    fn row(&self, pupil: &MarkbookRow) -> Markup {
        let locale = self.visit.locale;
        html! {
            tr {
                th scope="row" { a href={ (self.url) "/pupils/" (pupil.id) } { bdi { (pupil.name) } } }
                (average_cell(locale, pupil.average))
                td { (pupil.known) }
                @for &place in self.shown() { (cell(locale, &pupil.homework[place])) }
            }
        }
    }

    fn page_links(&self) -> Markup {
        let has_earlier = (self.page + 1) * HOMEWORK_PER_PAGE < self.open.len();
        html! {
            @if has_earlier || self.page > 0 {
                div.buttons.off-paper {
                    @if self.page > 0 { a.btn.small href=(self.link(self.sort, self.page - 1)) { (say!(self.visit, "markbook-later")) } }
                    @if has_earlier { a.btn.small href=(self.link(self.sort, self.page + 1)) { (say!(self.visit, "markbook-earlier")) } }
                }
            }
        }
    }
}

fn listing(visit: &Visit, heading: String, rows: &[Markup]) -> Markup {
    html! {
        @if !rows.is_empty() { section.card.belongings { h2 { (heading) } (lists::rows(visit, &Search::default(), rows)) } }
    }
}

fn scheduled_card(visit: &Visit, homework: &[&SetHomework]) -> Markup {
    let row = |set: &&SetHomework| {
        html! {
            a href=(visit.url(homework::teachers_path(&set.id))) { bdi { (visit.say(&set.title())) } }
            @if let Some(opens) = set.opens { span.hint { (say!(visit, "homework-opens", date = visit.date(opens))) } }
        }
    };
    listing(visit, say!(visit, "markbook-scheduled"), &Vec::from_iter(homework.iter().map(row)))
}

async fn lessons_card(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let zone = visit.engine().node.zone_of(Some(class));
    let rows = visit.engine().classes.past_lessons(class).await?.into_iter().map(|lesson| {
        html! {
            a href={ (visit.url(rooms::path(&lesson.code))) "/report" } { (visit.moment_in(&zone, lesson.began_at)) }
            span.hint { (say!(visit, "class-pupil-count", count = lesson.pupil_count)) }
        }
    });
    Ok(listing(visit, say!(visit, "markbook-lessons"), &Vec::from_iter(rows)))
}
