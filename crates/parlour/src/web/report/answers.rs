//! What the pupils typed.

use axum::response::Response;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use maud::{Markup, html};
use parlour_engine::{AnswerFilter, GivenAnswer, write_time, zone_name};
use parlour_messages::say;

use super::ReportAddress;
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;

const ANSWERS_PER_PAGE: u16 = 200;

/// The address of the answers that one field picks. `base` is the report's.
pub(super) fn link(base: &str, field: &str, value: impl ToString) -> String {
    format!("{base}/answers?{}", serde_urlencoded::to_string([(field, value.to_string())]).unwrap_or_default())
}

impl ReportAddress<'_> {
    pub(in crate::web) async fn show_answers(&self, visit: Visit, fields: &Fields) -> Result<Response> {
        let only_wrong = fields.text("wrong") == "true";
        let filter = AnswerFilter { pupil: fields.parse("pupil")?, word: fields.parse("word")?, only_wrong };
        let page: u32 = fields.parse("page")?.unwrap_or(1).max(1);
        let found = visit
            .engine()
            .marks
            .answers(&self.actor, self.subject, &filter, page, ANSWERS_PER_PAGE)
            .await?;
        let base = visit.url(&self.base);
        let url = |wrong: bool, page: u32| {
            format!("{base}/answers?{}&wrong={wrong}&page={page}", fields.query(&["pupil", "word"]))
        };
        let title = say!(visit, "report-answers");
        let content = html! {
            div.heading {
                h1 { (title) }
                a.btn href=(visit.url(&self.page)) { (say!(visit, "report-back")) }
            }
            section.card.stack {
                nav.buttons aria-label=(title) {
                    a.btn.small href=(url(false, 1)) aria-current=[(!only_wrong).then_some("page")] {
                        (say!(visit, "report-answers-all"))
                    }
                    a.btn.small href=(url(true, 1)) aria-current=[only_wrong.then_some("page")] {
                        (say!(visit, "report-answers-wrong"))
                    }
                }
                @if found.answers.is_empty() { p.empty { (say!(visit, "report-answers-none")) } } @else {
                    (table(&visit, &base, &found.answers, &found.zone))
                    p.hint { (say!(visit, "class-timezone-is", zone = zone_name(&found.zone))) }
                }
                div.buttons {
                    @if page > 1 { a.btn.small href=(url(only_wrong, page - 1)) { (say!(visit, "report-previous")) } }
                    @if found.has_more { a.btn.small href=(url(only_wrong, page + 1)) { (say!(visit, "report-next")) } }
                }
            }
        };
        Ok(visit.page(Page::new(title, content)))
    }
}

fn table(visit: &Visit, base: &str, answers: &[GivenAnswer], zone: &TimeZone) -> Markup {
    html! {
        div.scrolls tabindex="0" role="region" aria-label=(say!(visit, "report-table-of-answers")) {
            table.answers {
                thead {
                    tr {
                        th scope="col" { (say!(visit, "markbook-pupil")) }
                        th scope="col" { (say!(visit, "list-word")) }
                        th scope="col" { (say!(visit, "report-answer")) }
                        th scope="col" { (say!(visit, "report-when")) }
                    }
                }
                tbody { @for answer in answers { (row(visit, base, answer, zone)) } }
            }
        }
    }
}

fn row(visit: &Visit, base: &str, answer: &GivenAnswer, zone: &TimeZone) -> Markup {
    let time = zone.to_datetime(Timestamp::from_millisecond(answer.at).unwrap_or_default());
    let (class, verdict) = match answer.right {
        true => ("sign right", say!(visit, "report-answer-right")),
        false => ("sign missed", say!(visit, "report-answer-wrong")),
    };
    html! {
        tr {
            td { a href=(link(base, "pupil", answer.pupil_id)) { bdi { (answer.pupil) } } }
            td { a href=(link(base, "word", &answer.word)) { bdi { (answer.word) } } }
            td {
                i class=(class) role="img" aria-label=(verdict) {} " "
                @if let Some(given) = &answer.given { bdi { (given) } } @else {
                    span.hint { (say!(visit, "report-nothing-typed")) }
                }
            }
            td.hint { (visit.date(time.date())) " " (write_time(time.time())) }
        }
    }
}
