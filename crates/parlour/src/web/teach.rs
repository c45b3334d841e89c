//! A teacher's one home: her classes, courses and lists. It reads no marks.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Addition, ClassOverview, Error, Resource, SetHomework};
use parlour_games::PlayerId;
use parlour_messages::{Message, message, say};

use super::lists::Search;
use super::page::Page;
use super::visit::Visit;
use super::{classes, courses, homework, keys, lists, operator, rooms};
use crate::http::{Fields, Result};

const MAX_LOCKED_OUT_NAMED: usize = 5;
const MAX_ROOMS: u8 = 30;
/// Fewer things need no search.
const MIN_TO_SEARCH: usize = 8;

/// A line of one of the page's sections.
struct Row {
    path: String,
    name: String,
    details: String,
}

pub(super) async fn show(visit: Visit, fields: Fields) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    let is_uninvited = matches!(visit.account.check_may_make(Addition::Published), Err(Error::InvitationRequired));
    let title = say!(visit, "teach-title");
    let content = html! {
        div.heading {
            h1 { (title) }
            div.buttons {
                @if !is_uninvited {
                    a.btn.primary href=(visit.url("/lists")) { (say!(visit, "teach-new-list")) }
                    a.btn href=(visit.url("/classes")) { (say!(visit, "class-new")) }
                    a.btn href=(visit.url(courses::PATH)) { (say!(visit, "course-new")) }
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
            Some(teacher) => (belongings(&visit, teacher, &Search::of(&fields)).await?),
            None => p { (say!(visit, "teach-introduction")) },
        }
        (keys::card(&visit, "/teach").await?)
    };
    Ok(visit.page(Page::new(title, content)))
}

async fn belongings(visit: &Visit, teacher: PlayerId, search: &Search) -> Result<Markup> {
    let all_classes = visit.engine().classes.overview(teacher).await?;
    let has_classes = !all_classes.is_empty();
    let (archived, mut current): (Vec<_>, Vec<_>) =
        all_classes.into_iter().partition(|overview| overview.class.is_archived());
    let mut sections = sections(visit, teacher, &archived).await?;
    let count = |current: &[ClassOverview], sections: &[(Message, Vec<Row>)]| {
        current.len() + sections.iter().map(|(_, rows)| rows.len()).sum::<usize>()
    };
    let has_search = search.is_on() || count(&current, &sections) >= MIN_TO_SEARCH;
    current.retain(|overview| search.finds(&overview.class.name));
    sections.iter_mut().for_each(|(_, rows)| rows.retain(|row| search.finds(&row.name)));
    Ok(html! {
        @if has_search { (search.form(visit, count(&current, &sections) > 0)) }
        @if !has_classes { p { (say!(visit, "teach-introduction")) } }
        @if !current.is_empty() { div.columns.even { @for overview in &current { (class_card(visit, overview).await?) } } }
        div.columns { @for (heading, rows) in &sections { (section(visit, search, heading, rows)) } }
    })
}

async fn sections(visit: &Visit, teacher: PlayerId, archived: &[ClassOverview]) -> Result<Vec<(Message, Vec<Row>)>> {
    let engine = visit.engine();
    let courses = engine.library.courses_of(teacher).await?.into_iter().map(|course| Row {
        path: courses::path(&course.id),
        name: course.name,
        details: say!(visit, "course-unit-count", count = course.unit_count),
    });
    let lists = engine.library.lists_at_hand(teacher).await?.into_iter();
    let lists =
        lists.map(|list| Row { path: lists::path(&list.id), name: list.name, details: visit.date_of(list.changed_at) });
    let homework = engine.coursework.homework_for_guests(teacher).await?.into_iter().map(|set| Row {
        path: homework::teachers_path(&set.id),
        name: visit.say(&set.title()),
        details: date_of(visit, &set),
    });
    let rooms = engine.rooms.rooms_of(teacher, MAX_ROOMS).await?.into_iter();
    let rooms = rooms
        .filter(|(room, _)| room.you.host && room.kind.is_open_lesson())
        .map(|(room, seen_at)| Row {
            path: rooms::path(&room.code),
            name: rooms::name(visit.locale, &room),
            details: visit.date_of(seen_at),
        });
    let archived = archived.iter().map(|overview| Row {
        path: classes::markbook_path(&overview.class.code),
        name: overview.class.name.clone(),
        details: say!(visit, "class-pupil-count", count = overview.pupil_count),
    });
    Ok(vec![
        (message!("teach-courses"), courses.collect()),
        (message!("list-own-lists"), lists.collect()),
        (message!("teach-homework-for-guests"), homework.collect()),
        (message!("teach-rooms"), rooms.collect()),
        (message!("teach-archived"), archived.collect()),
    ])
}

fn date_of(visit: &Visit, set: &SetHomework) -> String {
    set.due
        .map_or_else(|| visit.date_of(set.changed_at), |date| say!(visit, "homework-due", date = visit.date(date)))
}

fn section(visit: &Visit, search: &Search, heading: &Message, rows: &[Row]) -> Markup {
    let draw = |row: &Row| html! { a href=(visit.url(&row.path)) { bdi { (row.name) } } span.hint { (row.details) } };
    html! {
        @if !rows.is_empty() {
            section.card.belongings {
                h2 { (visit.say(heading)) }
                (lists::rows(visit, search, &Vec::from_iter(rows.iter().map(draw))))
            }
        }
    }
}

async fn class_card(visit: &Visit, overview: &ClassOverview) -> Result<Markup> {
    let class = &overview.class;
    let url = visit.url(classes::path(&class.code));
    Ok(html! {
        section.card.belongings {
            h2 { a href={ (url) "/markbook" } { bdi { (class.name) } } }
            p.hint { (say!(visit, "class-pupil-count", count = overview.pupil_count)) }
            (classes::moved_warning(visit, class))
            @if let Some(set) = &overview.homework {
                p { a href=(visit.url(homework::teachers_path(&set.id))) { bdi { (visit.say(&set.title())) } } }
                p.hint { (date_of(visit, set)) }
            }
            @for pupil in overview.locked.iter().take(MAX_LOCKED_OUT_NAMED) {
                p { a.fault href={ (url) "/pupils/" (pupil.id) } { (say!(visit, "teach-locked-out", name = &pupil.name)) } }
            }
            div.buttons { (classes::lesson_and_work(visit, class, "btn small").await?) }
        }
    })
}
