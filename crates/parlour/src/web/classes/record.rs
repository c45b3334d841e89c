//! How one pupil is getting on, for their teacher's screen and for their family's sheet.

use maud::{Markup, html};
use parlour_engine::{PupilRecord, PupilsHomework, average};
use parlour_games::date_in_full;
use parlour_messages::{Locale, say};

use super::{chart, marks};

/// In place of a figure that there is nothing to work out from.
const NONE: &str = "–";

pub(super) fn figures(locale: Locale, record: &PupilRecord) -> Markup {
    let marks = || record.homework.iter().map(|own| &own.mark);
    let homework = || marks().filter(|mark| !mark.test);
    let finished = homework().filter(|mark| mark.is_finished()).count();
    // Work that is not due yet is not held against them.
    let of = homework().filter(|mark| mark.is_finished() || mark.overdue).count();
    let finished = if of == 0 {
        NONE.to_owned()
    } else {
        say!(locale, "report-count-of", count = finished, of)
    };
    let percent = average([marks()]).map_or(NONE.to_owned(), |percent| say!(locale, "number-percent", percent));
    html! {
        dl.figures {
            div { dt { (say!(locale, "record-average")) } dd { (percent) } }
            div { dt { (say!(locale, "record-finished")) } dd { (finished) } }
            div { dt { (say!(locale, "markbook-words-known")) } dd { (record.known()) } }
            div { dt { (say!(locale, "record-practice")) } dd { (record.practice_days.len()) } }
        }
    }
}

/// `name` draws the heading of a row.
pub(super) fn homework(
    locale: Locale,
    homework: &[PupilsHomework],
    name: impl Fn(&PupilsHomework) -> Markup,
) -> Markup {
    html! {
        @if !homework.is_empty() {
            table.marks {
                thead {
                    tr {
                        th.text scope="col" { (say!(locale, "record-work")) }
                        th scope="col" { (say!(locale, "homework-due-date")) }
                        th scope="col" { (say!(locale, "test-mark-heading")) }
                    }
                }
                tbody {
                    @for own in homework {
                        tr {
                            th scope="row" { (name(own)) }
                            td { @if let Some(due) = own.mark.due { (locale.say(&date_in_full(due))) } }
                            (marks::cell(locale, &own.mark))
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn trend(locale: Locale, record: &PupilRecord) -> Markup {
    let summary = say!(locale, "markbook-knows", known = record.known(), of = record.words.len());
    html! {
        @if record.weeks.len() > 1 {
            h3 { (say!(locale, "markbook-chart")) }
            (chart::line(&record.weeks, 1, &summary))
        }
    }
}

pub(super) fn hardest_words(locale: Locale, record: &PupilRecord) -> Markup {
    let words = record.hardest_words();
    html! {
        @if !words.is_empty() {
            h3 { (say!(locale, "record-hardest")) }
            ul.chips {
                @for word in words.iter().map(|learnt| &learnt.word) {
                    li {
                        bdi lang=(word.language.tag()) { (word.text) }
                        @if let Some(meaning) = &word.meaning { " " small { bdi { (meaning) } } }
                    }
                }
            }
        }
    }
}
