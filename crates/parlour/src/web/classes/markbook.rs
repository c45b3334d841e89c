//! A row for each pupil: their homework, and the words that they know.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{HomeworkMark, Markbook};
use parlour_games::ClassCode;
use parlour_messages::{Message, message, say};

use super::{chart, lesson_label, own, path, teachers_page, timezone};
use crate::http::{Result, form_key};
use crate::web::homework;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let markbook = visit.engine().marks.markbook(&class).await?;

    let url = visit.url(path(&code));
    let content = html! {
        div.buttons.off-paper {
            form.single method="post" action={ (url) "/lesson?" (form_key()) } {
                button.btn.primary { (lesson_label(&visit, &class).await?) }
            }
            form.buttons method="post" action={ (url) "/revise?" (form_key()) } {
                button.btn name="as" value="lesson" { (say!(visit, "class-revise-lesson")) }
                button.btn name="as" value="homework" { (say!(visit, "class-revise-homework")) }
            }
        }
        section.card.stack {
            h2 { (say!(visit, "markbook-title")) }
            (table(&visit, &markbook, &url))
            p.hint {
                (say!(visit, "markbook-help")) " "
                (say!(visit, "class-timezone-is", zone = timezone::name(&visit, &class)))
            }
            div.buttons.off-paper {
                a.btn.small href={ (url) "/markbook.xlsx" } download { (say!(visit, "report-download")) }
                button.btn.small.needs-script type="button" data-print { (say!(visit, "class-print")) }
            }
        }
        (chart::known_words(visit.locale, &markbook.weeks, markbook.pupils.len()))
    };
    Ok(teachers_page(visit, &class, "markbook", content))
}

fn table(visit: &Visit, markbook: &Markbook, url: &str) -> Markup {
    html! {
        div.scrolls.tall tabindex="0" role="region" aria-label=(say!(visit, "markbook-title")) {
            table.report.markbook {
                thead {
                    tr {
                        th.corner scope="col" { (say!(visit, "markbook-pupil")) }
                        th.total scope="col" { span { (say!(visit, "markbook-known")) } }
                        th.total scope="col" { span { (say!(visit, "markbook-learning")) } }
                        @for set in markbook.homework.iter().rev() {
                            @let title = visit.say(&set.title());
                            th scope="col" title=(title) {
                                a href=(visit.url(homework::teachers_path(&set.id))) { span { bdi { (title) } } }
                            }
                        }
                    }
                }
                tbody {
                    @for pupil in &markbook.pupils {
                        tr {
                            th scope="row" { a href={ (url) "/pupils/" (pupil.id) } { bdi { (pupil.name) } } }
                            td.total { (pupil.known) }
                            td.total { (pupil.learning) }
                            @for mark in pupil.homework.iter().rev() { (cell(visit, mark)) }
                        }
                    }
                }
            }
        }
    }
}

/// A mark in words.
pub(super) fn state(mark: &HomeworkMark) -> Message {
    let &HomeworkMark { done, of, right, .. } = mark;
    match (mark.begun, mark.is_finished(), mark.late) {
        (false, ..) => message!("markbook-not-begun"),
        (true, true, false) if mark.marked => message!("markbook-done", right, of),
        (true, true, true) if mark.marked => message!("markbook-done-late", right, of),
        (true, true, false) => message!("markbook-copied"),
        (true, true, true) => message!("markbook-copied-late"),
        (true, false, _) => message!("markbook-begun", done, of),
    }
}

fn cell(visit: &Visit, mark: &HomeworkMark) -> Markup {
    let state = state(mark);
    let in_words = visit.say(&state);
    html! {
        td.done[mark.is_finished()].late[mark.late].overdue[mark.overdue] title=(in_words) {
            span aria-hidden="true" { (visit.say(&state.attribute("short"))) }
            span.sr { (in_words) }
        }
    }
}
