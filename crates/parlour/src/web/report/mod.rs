//! A teacher's report on a class or a homework.

mod download;
mod glance;
mod grid;

pub(super) use download::{DOWNLOADS, Download};
use maud::{Markup, html};
use parlour_engine::{ReportTable, SavedList};
use parlour_messages::{Locale, say};
use parlour_words::WordList;

use super::refusals::PageRefusal;
use super::visit::Visit;
use crate::http::{Fields, Result};

/// Where a report is.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    /// What the addresses of its downloads and forms start with.
    pub(super) base: &'a str,
    pub(super) page: &'a str,
}

/// `fields` say which page of words and of pupils to show.
pub(super) async fn html(locale: Locale, mut table: ReportTable, place: Place<'_>, fields: &Fields) -> Result<Markup> {
    if table.pupils.is_empty() {
        return Ok(html! { p.empty { (say!(locale, "report-empty")) } });
    }
    table.put_weakest_words_first();
    Ok(html! {
        (glance::html(locale, &table, place.base))
        section #marks .card.stack {
            div.heading {
                h2 { (say!(locale, "report-heading")) }
                a.btn.small href={ (place.base) "/marks.xlsx" } download { (say!(locale, "report-download")) }
            }
            (grid::html(locale, &table, place.page, fields).await?)
        }
    })
}

pub(super) fn deletion(locale: Locale, base: &str) -> Markup {
    html! {
        form.card.buttons method="post" action={ (base) "/delete" } {
            button.btn.danger data-confirm=(say!(locale, "report-delete-question")) { (say!(locale, "report-delete")) }
            p.hint { (say!(locale, "report-delete-help")) }
        }
    }
}

/// Saves the words that need teaching again as a list of the visitor's. `source` is the list that was played.
pub(super) async fn save_weak_words(
    visit: &mut Visit,
    table: &ReportTable,
    source: Option<&WordList>,
) -> Result<SavedList> {
    let name = say!(visit, "report-weak-list-name", date = visit.date(&visit.engine().date()));
    let words = table.weak_list(&name, source).ok_or(PageRefusal::NoWeakWords)?;
    visit.identify().await?;
    Ok(visit.engine().create_list(&visit.actor(), words).await?)
}

/// Whether the button that was pressed plays the weak words, and does not only list them.
pub(super) fn wants_to_play(fields: &Fields) -> bool {
    fields.text("then") == "play"
}
