//! The marks of one lesson or homework, word by word.

mod answers;
mod download;
mod glance;
mod grid;
mod names;

pub(super) use download::{DOWNLOADS, Download, TestRow};
use maud::{Markup, html};
use parlour_engine::{Action, Actor, ReportTable, SavedList, Subject};
use parlour_messages::{Locale, Message, say};

use super::refusals::PageRefusal;
use super::visit::Visit;
use crate::http::{Fields, Result};

/// Where a report is, and who has come to it.
pub(super) struct ReportAddress<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) actor: Actor,
    /// What the paths of its downloads and forms start with.
    pub(super) base: String,
    pub(super) page: String,
}

/// `fields` say which page of words and of pupils to show.
pub(super) async fn html(
    visit: &Visit,
    mut table: ReportTable,
    place: &ReportAddress<'_>,
    fields: &Fields,
) -> Result<Markup> {
    let locale = visit.locale;
    if table.pupils.is_empty() {
        return Ok(html! { p.empty { (say!(locale, "report-empty")) } });
    }
    table.put_weakest_words_first();
    let base = visit.url(&place.base);
    let may_change = visit.engine().access.may(&place.actor, Action::Change, place.subject.resource()).await?;
    let download = html! { a.btn.small href={ (base) "/marks.xlsx" } download { (say!(locale, "report-download")) } };
    Ok(html! {
        (glance::html(locale, &table, &base))
        @if table.pupils.iter().any(|pupil| pupil.has_begun) {
            section #marks .card.stack {
                div.heading {
                    h2 { (say!(locale, "report-heading")) }
                    div.buttons {
                        a.btn.small href={ (base) "/answers" } { (say!(locale, "report-answers")) }
                        (download)
                    }
                }
                (grid::html(locale, &table, &base, &visit.url(&place.page), fields)?)
            }
            @if may_change { (names::form(locale, &table, &base)) }
        } @else if table.has_marks() {
            div.buttons { (download) }
        }
    })
}

/// `label` says what goes.
pub(super) fn deletion(locale: Locale, base: &str, label: Message) -> Markup {
    html! {
        form.card.buttons method="post" action={ (base) "/delete" } {
            button.btn.danger data-confirm=(say!(locale, "report-delete-question")) { (locale.say(&label)) }
            p.hint { (say!(locale, "report-delete-help")) }
        }
    }
}

/// Saves the words that need teaching again as a list of the visitor's.
pub(super) async fn save_weak_words(visit: &mut Visit, table: &ReportTable) -> Result<SavedList> {
    let name = say!(visit, "report-weak-list-name", date = visit.date(visit.engine().node.today()));
    let words = table.weak_list(&name).ok_or(PageRefusal::NoWeakWords)?;
    visit.identify().await?;
    let words = visit.engine().library.with_extras(words).await?;
    Ok(visit.engine().library.find_or_create_list(&visit.actor(), words).await?)
}
