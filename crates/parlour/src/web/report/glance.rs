//! What a teacher wants to know first: who has finished, who is struggling, and which words need teaching again.

use maud::{Markup, html};
use parlour_engine::{Concern, ReportPupil, ReportTable, Totals};
use parlour_messages::{Locale, say};

use crate::http::form_key;
use crate::web::widgets::in_halves;

/// A whole class, but not a whole school.
const MAX_PUPILS_NAMED: usize = 40;
const MAX_WORDS_NAMED: usize = 20;

pub(super) fn html(locale: Locale, table: &ReportTable, base: &str) -> Markup {
    html! {
        div.columns.glance {
            @if let Some(of) = table.words_set { (finishers(locale, table, of)) }
            (strugglers(locale, table))
            // A test on paper has marks, and no words to judge.
            @if !table.words.is_empty() || !table.has_marks() { (weak_words(locale, table, base)) }
        }
        @if !table.absent.is_empty() {
            @let names = Vec::from_iter(table.absent.iter().map(|pupil| pupil.name.as_str()));
            p.hint { (say!(locale, "report-absent", names = locale.series(&names))) }
        }
        @for names in table.sharing_devices().iter().take(MAX_PUPILS_NAMED) {
            p.hint { (say!(locale, "report-shared-device", names = locale.series(names))) }
        }
    }
}

fn finishers(locale: Locale, table: &ReportTable, of: usize) -> Markup {
    let (begun, not_begun): (Vec<&ReportPupil>, Vec<&ReportPupil>) =
        table.pupils.iter().partition(|pupil| pupil.has_begun);
    let (finished, mut working): (Vec<&ReportPupil>, Vec<&ReportPupil>) =
        begun.into_iter().partition(|pupil| table.has_finished(pupil));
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
            @if !not_begun.is_empty() { h3 { (say!(locale, "report-not-begun")) } }
            (chips(locale, &not_begun, MAX_PUPILS_NAMED, |pupil| html! { li { bdi { (pupil.name) } } }))
        }
    }
}

fn strugglers(locale: Locale, table: &ReportTable) -> Markup {
    let struggling = table.pupils_with(&[Concern::Struggling, Concern::EmptyRounds]);
    let mut unjudged = table.pupils_with(&[Concern::NoAnswers, Concern::TooFewAnswers]);
    // Those who have not begun a homework are named beside those who have finished it.
    unjudged.retain(|(pupil, _)| pupil.has_begun);
    let heading = match struggling.len() {
        0 if !unjudged.is_empty() => say!(locale, "report-unjudged", count = unjudged.len()),
        count => say!(locale, "report-struggling", count),
    };
    let named = |pupils: &[(&ReportPupil, Concern)]| {
        chips(locale, pupils, MAX_PUPILS_NAMED, |&(pupil, concern)| {
            html! {
                li { bdi { (pupil.name) } " " small { (reason(locale, pupil, concern)) } }
            }
        })
    };
    html! {
        section #struggling .card {
            h2 { (heading) }
            p.hint { (say!(locale, "report-struggling-help")) }
            (named(&struggling))
            @if !struggling.is_empty() && !unjudged.is_empty() {
                h3 { (say!(locale, "report-unjudged", count = unjudged.len())) }
            }
            (named(&unjudged))
        }
    }
}

fn reason(locale: Locale, pupil: &ReportPupil, concern: Concern) -> String {
    match concern {
        Concern::EmptyRounds => say!(locale, "report-empty-rounds", count = pupil.empty_rounds, of = pupil.rounds),
        Concern::NoAnswers => say!(locale, "report-no-answers"),
        Concern::Struggling | Concern::TooFewAnswers => match pupil.mark {
            Some(mark) => say!(locale, "markbook-mark", right = in_halves(mark.points), of = mark.of),
            None => figures(locale, &pupil.totals),
        },
    }
}

fn figures(locale: Locale, totals: &Totals) -> String {
    say!(locale, "report-figures", right = totals.right, of = totals.marked, missed = totals.missed)
}

fn weak_words(locale: Locale, table: &ReportTable, base: &str) -> Markup {
    let words = table.weak_words();
    html! {
        section #weak-words .card {
            h2 { (say!(locale, "report-weak-words", count = words.len())) }
            p.hint { (say!(locale, "report-weak-words-help")) }
            (chips(locale, &words, MAX_WORDS_NAMED, |weak| html! {
                li {
                    bdi lang=(weak.word.language.tag()) { (weak.word.text) } " " small { (figures(locale, &weak.totals)) }
                }
            }))
            @if !words.is_empty() {
                form.buttons method="post" action={ (base) "/weak-words?" (form_key()) } {
                    button.btn.small.primary { (say!(locale, "class-revise")) }
                }
            }
        }
    }
}

fn chips<Item>(locale: Locale, items: &[Item], limit: usize, chip: impl Fn(&Item) -> Markup) -> Markup {
    html! {
        @if !items.is_empty() {
            ul.chips {
                @for item in items.iter().take(limit) { (chip(item)) }
                @if items.len() > limit { li.more { (say!(locale, "report-more", count = items.len() - limit)) } }
            }
        }
    }
}
