//! The markbook opened on one pupil, on one word, or on all the class's words.

use axum::extract::Path;
use axum::response::Response;
use jiff::civil::Date;
use maud::{Markup, html};
use parlour_engine::{ClassWords, Learnt, OwnClass, Word, WordState};
use parlour_games::ClassCode;
use parlour_messages::{Message, message, say};

use super::{own, path, teachers_page};
use crate::http::{Fields, Result};
use crate::web::visit::Visit;

/// The workbook has them all.
const MAX_WORDS_LISTED: usize = 200;
const MAX_WORDS_FOUND: usize = 5;

pub(super) fn state(state: WordState) -> Message {
    match state {
        WordState::Known => message!("markbook-word-known"),
        WordState::Missed => message!("markbook-word-missed"),
        WordState::Learning => message!("markbook-word-learning"),
    }
}

fn word_link(visit: &Visit, class: &OwnClass, word: &Word) -> Markup {
    let query = serde_urlencoded::to_string([("word", &word.text)]).unwrap_or_default();
    html! {
        a href={ (visit.url(path(&class.code))) "/words?" (query) } { bdi { (word.text) } }
        @if let Some(meaning) = &word.meaning { " " small { bdi { (meaning) } } }
    }
}

/// Each row has a heading, and how a pupil stands with a word if they have met it.
fn states(visit: &Visit, heading: String, rows: impl Iterator<Item = (Markup, Option<(WordState, Date)>)>) -> Markup {
    html! {
        table {
            thead {
                tr {
                    th.text scope="col" { (heading) }
                    th scope="col" { (say!(visit, "markbook-state")) }
                    th scope="col" { (say!(visit, "markbook-last-met")) }
                }
            }
            tbody {
                @for (name, met) in rows {
                    tr {
                        th scope="row" { (name) }
                        td { (visit.say(&met.map_or_else(|| message!("markbook-word-not-met"), |(own, _)| state(own)))) }
                        td { @if let Some((_, day)) = met { (visit.date(day)) } }
                    }
                }
            }
        }
    }
}

pub(super) fn of_pupil(visit: &Visit, class: &OwnClass, words: &[Learnt]) -> Markup {
    let mut words: Vec<&Learnt> = words.iter().collect();
    words.sort_by_key(|learnt| (learnt.memory.is_known(), !learnt.memory.is_missed));
    let known = words.iter().filter(|learnt| learnt.memory.is_known()).count();
    let row =
        |Learnt { word, memory, .. }: &Learnt| (word_link(visit, class, word), Some((memory.into(), memory.last_day)));
    let rows = words.iter().copied().map(row);
    html! {
        details.card {
            summary { (say!(visit, "markbook-knows", known, of = words.len())) }
            @if !words.is_empty() { (states(visit, say!(visit, "list-word"), rows)) }
        }
    }
}

pub(super) async fn of_class(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let content = match fields.get("word") {
        Some(typed) => found_words(&visit, &class, typed).await?,
        None => all_words(&visit, &class).await?,
    };
    Ok(teachers_page(visit, &class, "words", html! { section.card.stack.word-states { (content) } }))
}

fn search_form(visit: &Visit, typed: &str) -> Markup {
    html! {
        form.entry.off-paper {
            input name="word" type="search" value=(typed) required aria-label=(say!(visit, "markbook-find-word"))
                placeholder=(say!(visit, "markbook-find-word"));
            button.btn { (say!(visit, "markbook-find")) }
        }
    }
}

async fn found_words(visit: &Visit, class: &OwnClass, typed: &str) -> Result<Markup> {
    let ClassWords { pupils, words: found } = visit.engine().marks.find_words(class, typed).await?;
    let url = visit.url(path(&class.code));
    Ok(html! {
        (search_form(visit, typed))
        @if found.is_empty() { p.empty role="status" { (say!(visit, "markbook-no-such-word", word = typed)) } }
        @for met in found.iter().take(MAX_WORDS_FOUND) {
            h2 { bdi { (met.word.text) } }
            @if let Some(meaning) = &met.word.meaning { p { bdi { (meaning) } } }
            (states(visit, say!(visit, "markbook-pupil"), pupils.iter().zip(&met.by_pupil).map(|(pupil, &own)| {
                (html! { a href={ (url) "/pupils/" (pupil.id) } { bdi { (pupil.name) } } }, own)
            })))
        }
    })
}

async fn all_words(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let words = visit.engine().marks.words_of_class(class).await?.words;
    Ok(html! {
        h2 { (say!(visit, "report-heading")) }
        (search_form(visit, ""))
        @if words.is_empty() { p.empty { (say!(visit, "markbook-no-words")) } } @else {
            table {
                thead {
                    tr {
                        th.text scope="col" { (say!(visit, "list-word")) }
                        th scope="col" { (say!(visit, "markbook-known")) }
                        th scope="col" { (say!(visit, "markbook-learning")) }
                        th scope="col" { (say!(visit, "report-missed")) }
                    }
                }
                tbody {
                    @for word in words.iter().take(MAX_WORDS_LISTED) {
                        tr {
                            th scope="row" { (word_link(visit, class, &word.word)) }
                            @for state in [WordState::Known, WordState::Learning, WordState::Missed] { td { (word.count(state)) } }
                        }
                    }
                }
            }
        }
        @if words.len() > MAX_WORDS_LISTED {
            p.hint { (say!(visit, "report-more", count = words.len() - MAX_WORDS_LISTED)) }
        }
    })
}
