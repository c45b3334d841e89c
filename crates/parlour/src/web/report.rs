//! A teacher's report on a class or a homework.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::Report;

use super::spreadsheet;

/// In words, because a spreadsheet would take 1/2 for a date.
fn mark([solved, tries]: [u32; 2]) -> String {
    match (solved, tries) {
        (_, 0) => String::new(),
        (0, 1) => "missed".to_owned(),
        (1, 1) => "solved".to_owned(),
        _ => format!("{solved} of {tries}"),
    }
}

pub(super) fn csv(report: Report) -> Response {
    let headings = ["Word", "Missed", "Tries"].map(String::from).into_iter().chain(report.pupils).collect();
    let rows = report.words.into_iter().map(|row| {
        [row.word, row.missed.to_string(), row.tries.to_string()]
            .into_iter()
            .chain(row.by_pupil.into_iter().map(mark))
            .collect()
    });
    spreadsheet::download("report", std::iter::once(headings).chain(rows))
}

/// `url` is the report's own, under which its download and its deletion stand.
pub(super) fn html(report: &Report, url: &str) -> Markup {
    html! {
        section.card.stack {
            h2 { "Most missed words first" }
            @if report.words.is_empty() {
                p.empty { "Nothing yet. Each word appears here once a pupil has finished a game with it." }
            } @else {
                div.scrolls tabindex="0" role="region" aria-label="Each pupil by each word" {
                    table.report {
                        thead {
                            tr {
                                th.text scope="col" { "Word" } th.text scope="col" { "Missed" }
                                @for pupil in &report.pupils { th scope="col" { bdi { (pupil) } } }
                            }
                        }
                        tbody {
                            @for row in &report.words {
                                tr {
                                    th scope="row" { (row.word) }
                                    td.text { progress value=(row.missed) max=(row.tries) aria-hidden="true" {} " " (row.missed) " of " (row.tries) }
                                    @for &[solved, tries] in &row.by_pupil { td.missed[solved < tries] { (mark([solved, tries])) } }
                                }
                            }
                        }
                    }
                }
                div.buttons { a.btn.primary href={ (url) "/report.csv" } download { "Download for Excel" } }
            }
        }
        form.card.buttons method="post" action={ (url) "/delete" } {
            button.btn.danger data-confirm="Delete every pupil’s name and results? This cannot be undone." { "Delete the class’s data" }
            p.hint { "Every pupil’s name and results go, and the link stops working. Your word list stays." }
        }
    }
}
