//! A teacher's report on a class or a homework.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Report, ReportRow};
use parlour_messages::{Locale, say};

use super::spreadsheet::Spreadsheet;
use crate::http::Result;

/// In words, because a spreadsheet would take 1/2 for a date.
fn mark(locale: Locale, [solved, tries]: [u32; 2]) -> String {
    match (solved, tries) {
        (_, 0) => String::new(),
        (0, 1) => say!(locale, "report-mark-missed"),
        (1, 1) => say!(locale, "report-mark-solved"),
        _ => say!(locale, "report-count-of", count = solved, tries),
    }
}

pub(super) fn download(locale: Locale, report: Report, spreadsheet: Spreadsheet) -> Result<Response> {
    let mut headings = vec![say!(locale, "list-word"), say!(locale, "report-missed"), say!(locale, "report-tries")];
    headings.extend(report.pupils);
    let mut rows = vec![headings];
    for row in report.words {
        let mut cells = vec![row.word, row.missed.to_string(), row.tries.to_string()];
        cells.extend(row.by_pupil.into_iter().map(|attempts| mark(locale, attempts)));
        rows.push(cells);
    }
    spreadsheet.download("report", rows)
}

/// `url` is the report's own. The addresses that download and delete it start with that.
pub(super) fn html(locale: Locale, report: &Report, url: &str) -> Markup {
    html! {
        section.card.stack {
            h2 { (say!(locale, "report-heading")) }
            @if report.words.is_empty() {
                p.empty { (say!(locale, "report-empty")) }
            } @else {
                (table(locale, report))
                div.buttons {
                    a.btn.primary href={ (url) "/report.xlsx" } download { (say!(locale, "report-download")) }
                }
            }
        }
        form.card.buttons method="post" action={ (url) "/delete" } {
            button.btn.danger data-confirm=(say!(locale, "report-delete-question")) { (say!(locale, "report-delete")) }
            p.hint { (say!(locale, "report-delete-help")) }
        }
    }
}

fn table(locale: Locale, report: &Report) -> Markup {
    html! {
        div.scrolls tabindex="0" role="region" aria-label=(say!(locale, "report-table")) {
            table.report {
                thead {
                    tr {
                        th.text scope="col" { (say!(locale, "list-word")) }
                        th.text scope="col" { (say!(locale, "report-missed")) }
                        @for pupil in &report.pupils { th scope="col" { bdi { (pupil) } } }
                    }
                }
                tbody {
                    @for word in &report.words { (row(locale, word)) }
                }
            }
        }
    }
}

fn row(locale: Locale, row: &ReportRow) -> Markup {
    html! {
        tr {
            th scope="row" { bdi { (row.word) } }
            td.text {
                progress value=(row.missed) max=(row.tries) aria-hidden="true" {}
                " " (say!(locale, "report-count-of", count = row.missed, tries = row.tries))
            }
            @for &[solved, tries] in &row.by_pupil {
                td.missed[solved < tries] { (mark(locale, [solved, tries])) }
            }
        }
    }
}
