//! A test on its pupil's page: before they begin, and after it has closed.

use std::collections::HashMap;

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Homework, MarkedAnswer, MarkedPaper, Window, write_time};
use parlour_games::{Clue, PlayerId, Reader, Said, Setting, date_in_full, voice_of};
use parlour_messages::say;
use parlour_words::Term;

use super::path;
use crate::http::Result;
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::{in_halves, minutes_and_seconds};

/// What the pupil sees in place of the test itself, unless they are sitting it.
pub(super) async fn door(visit: &Visit, homework: &Homework, pupil: PlayerId) -> Result<Option<Markup>> {
    let coursework = &visit.engine().coursework;
    let Some(window) = coursework.window(pupil, homework).await? else { return Ok(None) };
    if let Some(paper) = visit.engine().marks.marked_paper(pupil, homework).await? {
        visit.note_shown(&homework.words).await;
        return Ok(Some(marked(visit, visit.reader().await?, homework, &paper)));
    }
    let progress = coursework.progress(pupil, homework).await?;
    Ok(Some(match window {
        Window::Open if coursework.has_game(pupil, &homework.id).await? => return Ok(None),
        Window::Open if !progress.finished => html! {
            (rules(visit, homework, visit.engine().players.pupil(pupil).await?.map_or(0, |pupil| pupil.extra_time)))
            form method="post" action={ (visit.url(path(&homework.id))) "?command=begin" } {
                button.btn.primary { (say!(visit, "test-begin")) }
            }
        },
        Window::Opens(moment) => {
            let time = write_time(moment.time());
            html! { p { (say!(visit, "test-refused-not-open", date = date_in_full(moment.date()), time)) } }
        }
        _ if progress.done > 0 => html! { p { (say!(visit, "test-handed-in")) } },
        _ => html! { p { (say!(visit, "test-refused-closed")) } },
    }))
}

pub(super) fn rules(visit: &Visit, homework: &Homework, extra_time: u8) -> Markup {
    let closes_at = homework.test.as_ref().and_then(|test| test.closes_at);
    html! {
        p { (say!(visit, "test-welcome", count = homework.words_set().len())) }
        p { (say!(visit, "test-rule-go-back")) }
        @if let Some(&Setting::Number(seconds)) = homework.options.get("game_seconds") {
            p { b { (say!(visit, "test-has-clock")) } " " span.clock.calm { (minutes_and_seconds(seconds * (100 + i64::from(extra_time)) / 100)) } }
        }
        @if let Some(time) = closes_at { p { (say!(visit, "test-closes-at")) " " (write_time(time)) } }
    }
}

/// `way_out` stands beside the pupil's name.
pub(super) fn page(visit: Visit, homework: &Homework, name: &str, door: &Markup, way_out: &Markup) -> Response {
    let title = visit.say(&homework.title());
    let content = html! {
        div.heading { b { bdi { (name) } } (way_out) }
        section.card.stack { h1 { bdi { (title) } } (door) }
    };
    visit.page(Page::new(title, content).narrow())
}

fn marked(visit: &Visit, reader: Reader, homework: &Homework, paper: &MarkedPaper) -> Markup {
    let terms: HashMap<String, Term> = homework.words.terms().map(|term| (term.text().to_owned(), term)).collect();
    let language = homework.words.language();
    let row = |MarkedAnswer { word, given, mark, .. }: &MarkedAnswer| {
        let (clue, voice) = terms.get(word).map(|term| (Clue::in_full(term), voice_of(term))).unwrap_or_default();
        html! {
            tr {
                th scope="row" { bdi { (reader.word(Said::new(word, language, &voice))) } " " small { (reader.clue(&clue, None)) } }
                td { @if let Some(given) = given { bdi { (given) } } @else { i.hint { (say!(visit, "test-no-answer")) } } }
                td { (in_halves(*mark)) }
            }
        }
    };
    html! {
        h2 { (say!(visit, "test-mark", mark = in_halves(paper.mark), of = paper.of)) }
        @if !paper.answers.is_empty() {
            table.marked-paper {
                thead {
                    tr {
                        th scope="col" { (say!(visit, "list-word")) }
                        th scope="col" { (say!(visit, "report-answer")) }
                        th scope="col" { (say!(visit, "test-mark-heading")) }
                    }
                }
                tbody { @for answer in &paper.answers { (row(answer)) } }
            }
        }
    }
}
