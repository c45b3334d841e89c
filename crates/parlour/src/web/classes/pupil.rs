//! A pupil's one page: the lesson, homework, practice and the words that they know.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Actor, Class, ClassPupil, HomeworkMark, SetHomework, Word};
use parlour_games::{ClassCode, RoomCode};
use parlour_messages::say;

use super::{path, sign_in};
use crate::http::{Fields, Result};
use crate::web::page::{Layout, Page};
use crate::web::visit::Visit;
use crate::web::{card, homework, practice, rooms};

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let signed_in = visit.pupil().await?;
    let actor = Actor::new(signed_in.as_ref().map(|pupil| pupil.id).or(visit.player));
    let class = match visit.engine().classes.class(&actor, Action::SignIn, &code).await {
        // The link has been replaced, or its pupil has been signed out.
        Err(error) if error.code() == Some("unknown_class") => return card::ask_for_card(visit, "").await,
        outcome => outcome?,
    };
    let chosen = fields.parse("pupil")?;
    // A link can name its pupil, who may not be the one who used the device last.
    let is_meant = |pupil: &ClassPupil| pupil.class == class.code && chosen.is_none_or(|id| id == pupil.id);
    let Some(pupil) = signed_in.filter(is_meant) else { return Ok(sign_in::page(visit, &class, &code, chosen)) };
    let engine = visit.engine();
    let url = visit.url(path(&class.code));
    let (_, words) = engine.marks.words_of_pupil(&actor, &class, pupil.id).await?;
    let known: Vec<&Word> = words
        .iter()
        .filter(|learnt| learnt.memory.is_known())
        .map(|learnt| &learnt.word)
        .collect();
    // The words come only on request, since seeing one means that it cannot be recalled for hours.
    let shows_words = fields.get("words").is_some();
    if shows_words {
        engine
            .players
            .note_shown(&visit.actor(), &Vec::from_iter(known.iter().map(|word| word.as_sight())))
            .await;
    }
    let main = html! {
        main data-personal data-refresh=[(!shows_words).then_some(&url)] {
            (greeting(&visit, &class, &pupil))
            @if let Some(lesson) = engine.classes.lesson_on(&class).await? { (lesson_card(&visit, &lesson)) }
            (homework_card(&visit, engine.marks.homework_of_pupil(&class, pupil.id).await?))
            (practice_card(&visit, &url, words.iter().filter(|learnt| learnt.is_due).count()))
            (words_card(&visit, &known, words.len(), (!shows_words).then_some(&url)))
        }
    };
    Ok(visit.page(Page::with_main(&class.name, Layout::Narrow, main).script("refresh.js")))
}

fn greeting(visit: &Visit, class: &Class, pupil: &ClassPupil) -> Markup {
    html! {
        div.heading {
            div { h1 { bdi { (pupil.name) } } p.hint { bdi { (class.name) } } }
            form method="post" action={ (visit.url(card::PATH)) "?command=change-pupil" } {
                button.btn.small { (say!(visit, "class-change-pupil")) }
            }
        }
    }
}

fn lesson_card(visit: &Visit, code: &RoomCode) -> Markup {
    html! {
        form #lesson .card.stack method="post" action={ (visit.url(rooms::path(code))) "?command=join" } {
            h2 { (say!(visit, "class-lesson-is-on")) }
            button.btn.primary { (say!(visit, "class-join-lesson")) }
        }
    }
}

fn homework_card(visit: &Visit, homework: Vec<(SetHomework, HomeworkMark)>) -> Markup {
    let (finished, to_do): (Vec<_>, Vec<_>) = homework.into_iter().rev().partition(|(_, mark)| mark.is_finished());
    let rows = |homework: &[(SetHomework, HomeworkMark)]| {
        html! {
            ul.rows {
                @for (set, mark) in homework {
                    li {
                        a href=(visit.url(homework::path(&set.id))) { bdi { (visit.say(&set.title())) } }
                        @if let Some(date) = set.due.map(|date| visit.date(date)) {
                            @if mark.overdue { span.fault { (say!(visit, "homework-overdue", date)) } }
                            @else { span { (say!(visit, "homework-due", date)) } }
                        }
                        @if mark.is_finished() && mark.marked {
                            span.hint { (say!(visit, "homework-right", right = mark.right, of = mark.of)) }
                        } @else { span.hint { (say!(visit, "homework-progress", done = mark.done, of = mark.of)) } }
                    }
                }
            }
        }
    };
    html! {
        section #homework .card.stack {
            h2 { (say!(visit, "homework-name")) }
            @if to_do.is_empty() { p.hint { (say!(visit, "class-no-homework")) } } @else { (rows(&to_do)) }
            @if !finished.is_empty() {
                details {
                    summary { (say!(visit, "class-finished-homework", count = finished.len())) } (rows(&finished))
                }
            }
        }
    }
}

fn practice_card(visit: &Visit, url: &str, count: usize) -> Markup {
    html! {
        section #practice .card.stack {
            h2 { (say!(visit, "practice-title")) }
            p { (say!(visit, "practice-due", count)) }
            @if count > 0 { (practice::button(url, "btn primary", say!(visit, "practice-begin"))) }
        }
    }
}

/// With `url`, the words are behind a link to it.
fn words_card(visit: &Visit, known: &[&Word], met: usize, url: Option<&String>) -> Markup {
    html! {
        section #words .card.stack {
            h2 { (say!(visit, "class-words-you-know", count = known.len())) }
            p.hint { (say!(visit, "class-words-you-are-learning", count = met - known.len())) }
            @match url {
                _ if known.is_empty() => {}
                Some(url) => a href={ (url) "?words#words" } { (say!(visit, "class-show-words")) },
                None => ul.chips { @for word in known { li.got { bdi lang=(word.language.tag()) { (word.text) } } } },
            }
        }
    }
}
