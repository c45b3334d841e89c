//! A test to print, in two versions, each with its key.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{HomeworkId, PrintedQuestion, Reader};
use parlour_messages::say;

use super::private_path;
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;

const VERSIONS: [&str; 2] = ["A", "B"];

pub(super) async fn show(
    visit: Visit,
    Path((id, key)): Path<(HomeworkId, String)>,
    fields: Fields,
) -> Result<Response> {
    let page = visit.url(private_path(&visit, &id, &key).await?);
    let homework = visit.engine().coursework.homework(&id).await?;
    let version = VERSIONS.iter().position(|&name| name == fields.text("version")).unwrap_or(0);
    let questions = homework.printed(version)?.ok_or(HttpRefusal::NotFound)?;
    let is_key = fields.get("answers").is_some();
    let link = |other: usize, with_answers: bool| {
        let name = VERSIONS[other];
        let label = if with_answers {
            say!(visit, "test-key-of", version = name)
        } else {
            say!(visit, "test-version", version = name)
        };
        let is_current = (other, with_answers) == (version, is_key);
        html! {
            a.btn href={ (page) "/paper?version=" (name) @if with_answers { "&answers" } } aria-current=[is_current.then_some("page")] { (label) }
        }
    };
    let title = visit.say(&homework.title());
    let content = html! {
        div.buttons.off-paper {
            button.btn.primary.needs-script type="button" data-print { (say!(visit, "worksheet-print")) }
            @for with_answers in [false, true] { @for other in 0..VERSIONS.len() { (link(other, with_answers)) } }
            a.btn href=(page) { (say!(visit, "report-back")) }
        }
        article.paper {
            div.letterhead {
                h1 { bdi { (title) } }
                p {
                    @if is_key { b { (say!(visit, "worksheet-key")) } } @else { (say!(visit, "worksheet-pupils-name")) " " span.line {} }
                    " " (say!(visit, "test-version", version = VERSIONS[version])) " · "
                    bdi dir="ltr" { span.line.short {} "/ " (questions.len()) }
                }
            }
            ol.questions { @for question in &questions { li { (printed(visit.reader_in(None), question, is_key)) } } }
        }
    };
    Ok(visit.page(Page::new(title, content)))
}

fn printed(reader: Reader, question: &PrintedQuestion, is_key: bool) -> Markup {
    html! {
        span.asked { (reader.clue(&question.clue, None)) }
        @if !question.choices.is_empty() {
            span.options {
                @for (choice, is_right) in &question.choices {
                    @let choice = reader.clue(choice, None);
                    @if is_key && *is_right { b { "☒ " (choice) } } @else { span { "☐ " (choice) } }
                }
            }
        } @else if is_key {
            b { bdi { (question.answer) } }
        } @else {
            span.line {}
        }
    }
}
