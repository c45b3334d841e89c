//! A teacher's home: all that she has, and what needs her attention.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Addition, Error, Markbook, OwnClass, Resource};
use parlour_games::PlayerId;
use parlour_messages::{Message, message, say};

use super::page::Page;
use super::visit::Visit;
use super::{classes, homework, keys, lists, operator, rooms};
use crate::http::{Result, form_key};

/// The rest are a press away.
const MAX_ROWS_OPEN: usize = 8;
const MAX_LOCKED_OUT_NAMED: usize = 5;
const MAX_ROOMS: u8 = 30;

pub(super) async fn show(visit: Visit) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    let is_uninvited = matches!(visit.account.check_may_make(Addition::Published), Err(Error::InvitationRequired));
    let title = say!(visit, "teach-title");
    let content = html! {
        div.heading data-personal {
            h1 { (title) }
            div.buttons {
                @if !is_uninvited {
                    a.btn.primary href=(visit.url("/lists")) { (say!(visit, "teach-new-list")) }
                    a.btn href=(visit.url("/classes")) { (say!(visit, "class-new")) }
                }
                @if visit.may(Action::Manage, Resource::Server).await? {
                    a.btn href=(visit.url(operator::PATH)) { (say!(visit, "operator-title")) }
                }
                @if visit.is_teacher() {
                    form.single method="post" action=(visit.url(keys::SIGN_OUT)) {
                        button.btn { (say!(visit, "key-sign-out")) }
                    }
                }
            }
        }
        @if is_uninvited { p.warnings { (say!(visit, "error-invitation-required")) } }
        @if visit.engine().node.is_full() { p.warnings { (say!(visit, "error-storage-full")) } }
        (keys::reminder(&visit, "/teach").await?)
        @match visit.player {
            Some(teacher) => (belongings(&visit, teacher).await?),
            None => p { (say!(visit, "teach-introduction")) },
        }
        (keys::card(&visit, "/teach").await?)
    };
    Ok(visit.page(Page::new(title, content)))
}

async fn belongings(visit: &Visit, teacher: PlayerId) -> Result<Markup> {
    let engine = visit.engine();
    let classes = engine.classes.classes_of(teacher).await?;
    let row = |path: String, name: String, details: String| {
        html! { a href=(visit.url(path)) { bdi { (name) } } span.hint { (details) } }
    };

    let lists = engine.library.lists_of(teacher).await?.into_iter();
    let lists = lists.map(|list| row(lists::path(&list.id), list.name, visit.date_of(list.changed_at)));
    let homework = engine.coursework.homework_set_by(teacher).await?.into_iter().map(|set| {
        let date = set
            .due
            .map_or_else(|| visit.date_of(set.changed_at), |date| say!(visit, "homework-due", date = visit.date(date)));
        row(homework::teachers_path(&set.id), visit.say(&set.title()), date)
    });
    let rooms = engine.rooms.rooms_of(teacher, MAX_ROOMS).await?.into_iter();
    let rooms = rooms.filter(|(room, _)| room.you.host && room.kind.is_lesson()).map(|(room, seen_at)| {
        let class = classes.iter().find(|class| room.kind.class() == Some(&class.code));
        let details: Vec<String> = class
            .map(|class| class.name.clone())
            .into_iter()
            .chain([visit.date_of(seen_at)])
            .collect();
        row(rooms::path(&room.code), rooms::name(visit.locale, &room), details.join(" · "))
    });
    Ok(html! {
        @if classes.is_empty() { p { (say!(visit, "teach-introduction")) } } @else {
            div.columns { @for class in &classes { (class_card(visit, class).await?) } }
        }
        div.columns {
            (section(visit, message!("list-own-lists"), lists.collect()))
            (section(visit, message!("list-own-homework"), homework.collect()))
            (section(visit, message!("teach-rooms"), rooms.collect()))
        }
    })
}

fn section(visit: &Visit, heading: Message, rows: Vec<Markup>) -> Markup {
    let (latest, older) = rows.split_at(rows.len().min(MAX_ROWS_OPEN));
    let list = |rows: &[Markup]| html! { ul.rows { @for row in rows { li { (row) } } } };
    html! {
        @if !latest.is_empty() {
            section.card.belongings {
                h2 { (visit.say(&heading)) }
                (list(latest))
                @if !older.is_empty() {
                    details { summary { (say!(visit, "teach-older", count = older.len())) } (list(older)) }
                }
            }
        }
    }
}

async fn class_card(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let markbook = visit.engine().marks.markbook(class).await?;
    let cards = visit.engine().classes.cards(class).await?;
    let url = visit.url(classes::path(&class.code));
    Ok(html! {
        section.card.belongings {
            h2 { a href={ (url) "/markbook" } { bdi { (class.name) } } }
            p.hint { (say!(visit, "class-pupil-count", count = cards.len())) }
            (classes::moved_warning(visit, class))
            @if let Some(state) = latest_homework(&markbook) { p { (visit.say(&state)) } }
            @for card in cards.iter().filter(|card| card.locked).take(MAX_LOCKED_OUT_NAMED) {
                p {
                    a.fault href={ (url) "/pupils/" (card.id) } { (say!(visit, "teach-locked-out", name = &card.name)) }
                }
            }
            form.buttons method="post" action={ (url) "/lesson?" (form_key()) } {
                button.btn.small.primary { (classes::lesson_label(visit, class).await?) }
                a.btn.small href={ (url) "/markbook" } { (say!(visit, "markbook-title")) }
            }
        }
    })
}

fn latest_homework(markbook: &Markbook) -> Option<Message> {
    let title = markbook.homework.last()?.title();
    let marks = markbook.pupils.iter().filter_map(|pupil| pupil.homework.last());
    let overdue = marks.clone().filter(|mark| mark.overdue).count();
    let finished = marks.filter(|mark| mark.is_finished()).count();
    Some(if overdue > 0 {
        message!("teach-overdue", title, count = overdue)
    } else {
        message!("teach-finished", title, count = finished, of = markbook.pupils.len())
    })
}
