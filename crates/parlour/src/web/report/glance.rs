//! What a teacher wants to know first: who has finished, who is struggling, and which words need teaching again.

use maud::{Markup, html};
use parlour_engine::{Pupil, ReportTable};
use parlour_messages::{Locale, say};

use crate::http::form_key;

/// A whole class, but not a whole school.
const MAX_PUPILS_NAMED: usize = 40;
const MAX_WORDS_NAMED: usize = 20;

pub(super) fn html(locale: Locale, table: &ReportTable, base: &str) -> Markup {
    html! {
        div.columns.glance {
            @if let Some(of) = table.words_set { (finishers(locale, table, of)) }
            (strugglers(locale, table))
            (weak_words(locale, table, base))
        }
        @if table.pupils.iter().all(|pupil| pupil.totals.recalled == 0) {
            p.hint { (say!(locale, "report-no-recall")) }
        }
        @for names in table.sharing_devices().iter().take(MAX_PUPILS_NAMED) {
            p.hint { (say!(locale, "report-shared-device", names = locale.series(names))) }
        }
    }
}

fn finishers(locale: Locale, table: &ReportTable, of: usize) -> Markup {
    let (finished, mut working): (Vec<&Pupil>, Vec<&Pupil>) =
        table.pupils.iter().partition(|pupil| table.has_finished(pupil));
    working.sort_by_key(|pupil| pupil.totals.done);
    html! {
        section #finished .card {
            h2 { (say!(locale, "report-finished", count = finished.len(), of = table.pupils.len())) }
            (chips(locale, &finished, MAX_PUPILS_NAMED, |pupil| html! { li.got { bdi { (pupil.name) } } }))
            @if !working.is_empty() { h3 { (say!(locale, "report-still-working")) } }
            (chips(locale, &working, MAX_PUPILS_NAMED, |pupil| html! {
                li {
                    bdi { (pupil.name) } " " small { (say!(locale, "report-count-of", count = pupil.totals.done, of)) }
                }
            }))
        }
    }
}

fn strugglers(locale: Locale, table: &ReportTable) -> Markup {
    let pupils = table.struggling();
    html! {
        section #struggling .card {
            h2 { (say!(locale, "report-struggling", count = pupils.len())) }
            p.hint { (say!(locale, "report-struggling-help")) }
            (chips(locale, &pupils, MAX_PUPILS_NAMED, |Pupil { name, totals, .. }| html! {
                li {
                    bdi { (name) } " "
                    small { (say!(locale, "report-pupil-figures", recalled = totals.recalled, missed = totals.missed)) }
                }
            }))
        }
    }
}

fn weak_words(locale: Locale, table: &ReportTable, base: &str) -> Markup {
    let words = table.weak_words();
    html! {
        section #weak-words .card {
            h2 { (say!(locale, "report-weak-words", count = words.len())) }
            p.hint { (say!(locale, "report-weak-words-help")) }
            (chips(locale, &words, MAX_WORDS_NAMED, |word| html! {
                li { bdi lang=[word.language.map(String::from)] { (word.word) } }
            }))
            @if !words.is_empty() {
                form.buttons method="post" action={ (base) "/weak-words?" (form_key()) } {
                    button.btn.small.primary name="then" value="play" { (say!(locale, "report-play-weak-words")) }
                    button.btn.small name="then" value="list" { (say!(locale, "report-list-weak-words")) }
                }
            }
        }
    }
}

fn chips<Item>(locale: Locale, items: &[&Item], limit: usize, chip: impl Fn(&Item) -> Markup) -> Markup {
    html! {
        @if !items.is_empty() {
            ul.chips {
                @for item in items.iter().take(limit) { (chip(item)) }
                @if items.len() > limit { li.more { (say!(locale, "report-more", count = items.len() - limit)) } }
            }
        }
    }
}
