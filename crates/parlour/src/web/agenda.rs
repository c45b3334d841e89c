//! A pupil's one page: the lesson, homework from all their classes, practice, and the words that they know.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Agenda, Class, Pupil, PupilsHomework, Word, write_time};
use parlour_games::{RoomCode, Said};
use parlour_messages::say;

use super::page::{Layout, Page};
use super::visit::Visit;
use super::widgets::{art, in_halves};
use super::{card, encouragement, homework, practice, profile, rooms};
use crate::http::{Fields, Result};

/// The rest are a press away.
const MAX_FINISHED_SHOWN: usize = 5;

pub(super) async fn show(visit: Visit, pupil: &Pupil, fields: &Fields) -> Result<Response> {
    let engine = visit.engine();
    let agenda = engine.marks.agenda(pupil.id).await?;
    let url = visit.url(profile::PATH);
    // The words come only on request, since seeing one means that it cannot be recalled for hours.
    let shows_words = fields.get("words").is_some();
    let shows_all = fields.get("finished").is_some();
    let main = html! {
        main data-refresh=[(!shows_words && !shows_all).then_some(&url)] {
            (greeting(&visit, pupil, &agenda.classes))
            @for class in &agenda.classes {
                @if let Some(lesson) = engine.classes.lesson_on(class).await? { (lesson_card(&visit, class, &lesson)) }
            }
            (to_do_card(&visit, &agenda).await)
            (practice_card(&visit, &url, agenda.due))
            (encouragement::week(&visit, &agenda).await?)
            @if !agenda.finished.is_empty() { (finished_card(&visit, &agenda, (!shows_all).then_some(&url))) }
            section #words .card.stack {
                h2 { (say!(visit, "class-words-you-know", count = agenda.known)) }
                @if agenda.known_meanings > 0 { p { (say!(visit, "habit-meanings", count = agenda.known_meanings)) } }
                (encouragement::collection(&visit, &agenda))
                p.hint { (say!(visit, "class-words-you-are-learning", count = agenda.met - agenda.known)) }
                @if shows_words {
                    (known_words(&visit, pupil).await?)
                } @else if agenda.known > 0 {
                    a href={ (url) "?words#words" } { (say!(visit, "class-show-words")) }
                }
            }
            p.hint { (say!(visit, "agenda-what-is-kept")) }
            @if visit.player.is_some() { a href={ (url) "?games" } { (say!(visit, "agenda-games")) } }
        }
    };
    Ok(visit.page(Page::with_main(&pupil.name, Layout::Narrow, main).script("refresh.js")))
}

fn greeting(visit: &Visit, pupil: &Pupil, classes: &[Class]) -> Markup {
    let names = Vec::from_iter(classes.iter().map(|class| class.name.as_str()));
    html! {
        div.heading {
            div {
                h1 { bdi { (pupil.name) } }
                p.hint { bdi { (visit.locale.series(&names)) } }
            }
            form method="post" action={ (visit.url(card::PATH)) "?command=change-pupil" } {
                button.btn.small { (say!(visit, "class-change-pupil")) }
            }
        }
    }
}

fn lesson_card(visit: &Visit, class: &Class, code: &RoomCode) -> Markup {
    html! {
        form.card.stack id={ "lesson-" (code) } method="post" action={ (visit.url(rooms::path(code))) "?command=join" } {
            h2 { (say!(visit, "class-lesson-is-on")) }
            p.hint { bdi { (class.name) } }
            button.btn.primary { (say!(visit, "class-join-lesson")) }
        }
    }
}

/// Each row is a large button with its game's picture, which a child who cannot read can find.
async fn to_do_card(visit: &Visit, agenda: &Agenda) -> Markup {
    let is_aloud = match agenda.to_do.first() {
        Some(first) => visit.engine().coursework.is_aloud(&first.set.id).await,
        None => false,
    };
    html! {
        section #homework .card.stack {
            h2 { (say!(visit, "homework-name")) }
            @if agenda.to_do.is_empty() { p.hint { (say!(visit, "class-no-homework")) } }
            @if is_aloud { (visit.reader_in(None).announce(&say!(visit, "agenda-tap-to-begin"))) }
            ul.rows.to-do {
                @for PupilsHomework { set, mark, class, .. } in &agenda.to_do {
                    li {
                        a href=(visit.url(homework::path(&set.id))) { (art(set.game.about())) bdi { (visit.say(&set.title())) } }
                        @if agenda.classes.len() > 1 { bdi.hint { (class.name) } }
                        @if let Some(date) = mark.due.map(|date| visit.date(date)) {
                            @if mark.overdue {
                                span.fault { (say!(visit, "homework-overdue", date)) }
                            } @else {
                                span { (say!(visit, "homework-due", date)) }
                            }
                        }
                        @match &set.test {
                            Some(test) => span.hint {
                                (say!(visit, "recall-option-test"))
                                @if let Some(time) = test.closes_at { " · " (say!(visit, "test-closes-at")) " " (write_time(time)) }
                            },
                            None => span.hint { (say!(visit, "homework-progress", done = mark.done, of = mark.of)) },
                        }
                    }
                }
            }
        }
    }
}

fn practice_card(visit: &Visit, url: &str, count: u32) -> Markup {
    html! {
        section #practice .card.stack {
            h2 { (say!(visit, "practice-title")) }
            p { (say!(visit, "practice-due", count)) }
            @if count > 0 { (practice::button(url, "btn primary", say!(visit, "practice-begin"))) }
        }
    }
}

/// With `url`, the older ones are behind a link to it.
fn finished_card(visit: &Visit, agenda: &Agenda, url: Option<&String>) -> Markup {
    let older = agenda.finished.len().saturating_sub(MAX_FINISHED_SHOWN);
    let url = url.filter(|_| older > 0);
    let shown = if url.is_some() {
        &agenda.finished[..MAX_FINISHED_SHOWN]
    } else {
        &agenda.finished
    };
    html! {
        section #finished .card.stack {
            h2 { (say!(visit, "agenda-finished")) }
            ul.rows {
                @for PupilsHomework { set, mark, class, .. } in shown {
                    li {
                        a href={ (visit.url(homework::path(&set.id))) @if !mark.test { "/words" } } { bdi { (visit.say(&set.title())) } }
                        @if agenda.classes.len() > 1 || class.is_archived() { bdi.hint { (class.name) } }
                        @match (mark.test, mark.marked) {
                            (true, true) => b { (say!(visit, "test-mark", mark = in_halves(mark.points()), of = mark.of)) },
                            (true, false) => span.hint { (say!(visit, "test-awaits-mark")) },
                            (false, true) => span.hint { (say!(visit, "homework-right", right = mark.right, of = mark.of)) },
                            (false, false) => {}
                        }
                    }
                }
            }
            @if let Some(url) = url { a href={ (url) "?finished#finished" } { (say!(visit, "teach-older", count = older)) } }
        }
    }
}

async fn known_words(visit: &Visit, pupil: &Pupil) -> Result<Markup> {
    let words = visit.engine().marks.own_words(pupil.id).await?;
    let known: Vec<&Word> = words
        .iter()
        .filter(|learnt| learnt.memory.is_known())
        .map(|learnt| &learnt.word)
        .collect();
    visit
        .engine()
        .players
        .note_shown(&visit.actor(), &Vec::from_iter(known.iter().map(|word| word.as_sight())))
        .await;
    let reader = visit.reader().await?;
    let voices = visit.engine().library.voices_of(&known).await?;
    let chip = |(word, voice): (&Word, _)| html! { li.got { bdi { (reader.word(Said::new(&word.text, word.language, voice))) } } };
    Ok(html! { ul.chips { @for known in known.into_iter().zip(&voices) { (chip(known)) } } })
}
