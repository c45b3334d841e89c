//! Making a course, and changing its units and its classes' places.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Course, CourseChanges, Heading, OwnClass, Resource};
use parlour_games::{CourseId, ListId};
use parlour_messages::{message, say};
use parlour_words::Language;

use super::{PATH, path, read, unit_field};
use crate::http::{Fields, Result, form_key};
use crate::web::commands::{careful_command, command};
use crate::web::doorstep::admit;
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, back_link, select, tick, title_field};

/// The visitor's lists that are not among `units`, in the order of their names, which is as a rule that of a book.
async fn other_lists(visit: &Visit, units: &[Heading]) -> Result<Vec<Heading>> {
    let Some(owner) = visit.player else { return Ok(Vec::new()) };
    let mut lists = visit.engine().library.lists_of(owner).await?;
    lists.retain(|list| units.iter().all(|unit| unit.id != list.id));
    Language::UNDETERMINED.sort(&mut lists, |list| &list.name);
    Ok(lists)
}

fn list_boxes(visit: &Visit, lists: &[Heading]) -> Markup {
    html! {
        fieldset.stack {
            legend { (say!(visit, "course-add-units")) }
            @for list in lists { (tick(&unit_field(&list.id), &list.name, false)) }
            @if lists.is_empty() { a href=(visit.url("/lists")) { (say!(visit, "teach-new-list")) } }
        }
    }
}

async fn ticked_lists(visit: &Visit, units: &[Heading], fields: &Fields) -> Result<Vec<ListId>> {
    let ids = other_lists(visit, units).await?.into_iter().map(|list| list.id);
    Ok(ids.filter(|id| fields.is_ticked(&unit_field(id))).collect())
}

pub(super) async fn new_course(visit: Visit) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    let mut visit = admit!(admit_maker, visit);
    visit.expect_return();
    let title = say!(visit, "course-new");
    let content = html! {
        form.card.stack method="post" action={ (visit.url(PATH)) "?" (form_key()) } {
            h1 { (title) }
            p { (say!(visit, "course-introduction")) }
            (title_field(&say!(visit, "course-name"), ""))
            (list_boxes(&visit, &other_lists(&visit, &[]).await?))
            button.btn.primary { (say!(visit, "course-make")) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    let units = ticked_lists(&visit, &[], &fields).await?;
    let outcome = visit.engine().library.create_course(&visit.actor(), fields.text("name"), &units).await;
    let next = visit.report_refusal(outcome)?.map_or(PATH.to_owned(), |course| path(&course.id));
    Ok(visit.redirect(next))
}

pub(super) async fn show(visit: Visit, Path(id): Path<CourseId>) -> Result<Response> {
    let course = read(&visit, &id).await?;
    let classes = visit.current_classes().await?;
    let url = &visit.url(format!("{}/edit", path(&id)));
    let title = say!(visit, "course-edit");
    let content = html! {
        div.lead { (back_link(&visit.url(path(&id)), &course.name)) h1 { (title) } }
        div.columns {
            div.stack {
                @if !course.units.is_empty() { (order(&visit, &course, url)) }
                section.card {
                    @let others = other_lists(&visit, &course.units).await?;
                    @let boxes = list_boxes(&visit, &others);
                    @if others.is_empty() { (boxes) } @else { (command(&visit, url, "add", boxes, message!("class-add"))) }
                }
            }
            div.stack {
                @if !classes.is_empty() && !course.units.is_empty() {
                    section.card { (command(&visit, url, "places", places(&visit, &course, &classes), message!("site-save"))) }
                }
                section.card.stack {
                    (command(&visit, url, "rename", title_field(&say!(visit, "course-name"), &course.name), message!("site-rename")))
                    @if visit.may(Action::Manage, Resource::Course(&id)).await? {
                        (careful_command(&visit, url, "delete", Markup::default(), message!("course-delete")))
                    }
                }
            }
        }
    };
    Ok(visit.page(Page::new(title, content)))
}

fn order(visit: &Visit, course: &Course, url: &str) -> Markup {
    html! {
        ol.card.rows.units {
            @for (index, unit) in course.units.iter().enumerate() {
                li id=(unit.id) {
                    bdi.subject { (unit.name) }
                    form.buttons method="post" action={ (url) "?unit=" (unit.id) "&" (form_key()) } {
                        button.btn.small name="command" value="up" disabled[index == 0]
                            aria-label=(say!(visit, "course-move-up", name = &unit.name)) { "↑" }
                        button.btn.small name="command" value="down" disabled[index + 1 == course.units.len()]
                            aria-label=(say!(visit, "course-move-down", name = &unit.name)) { "↓" }
                        button.btn.small name="command" value="remove" { (say!(visit, "course-remove-unit")) }
                    }
                }
            }
        }
    }
}

fn place_field(class: &OwnClass) -> String {
    format!("place.{}", class.code)
}

fn places(visit: &Visit, course: &Course, classes: &[OwnClass]) -> Markup {
    let units = course.units.iter().map(|unit| Choice::new(&unit.id, &unit.name));
    let choices = Vec::from_iter([Choice::new("", say!(visit, "course-not-following"))].into_iter().chain(units));
    html! {
        h2 { (say!(visit, "course-places")) }
        p.hint { (say!(visit, "course-places-help")) }
        @for class in classes {
            @let place = course.places.iter().find(|place| place.class == class.code);
            label.field {
                span { bdi { (class.name) } }
                (select(&place_field(class), choices.clone(), place.map_or("", |place| &place.list)))
            }
        }
    }
}

pub(super) async fn change(mut visit: Visit, Path(id): Path<CourseId>, fields: Fields) -> Result<Response> {
    let course = read(&visit, &id).await?;
    let mut units = Vec::from_iter(course.units.iter().map(|unit| unit.id.clone()));
    let index = units.iter().position(|unit| **unit == *fields.text("unit"));
    let anchor = index.map(|index| format!("#{}", units[index])).unwrap_or_default();
    let mut changes = CourseChanges::default();
    match (fields.text("command"), index) {
        ("delete", _) => {
            visit.engine().library.delete_course(&visit.actor(), &id).await?;
            visit.report_done(&message!("course-deleted"));
            return Ok(visit.redirect("/teach"));
        }
        ("rename", _) => changes.name = Some(fields.text("name").to_owned()),
        ("places", _) => {
            for class in visit
                .current_classes()
                .await?
                .iter()
                .filter(|class| fields.get(&place_field(class)).is_some())
            {
                changes.places.push((class.code.clone(), fields.parse(&place_field(class))?.map(ListId)));
            }
        }
        ("add", _) => changes.units = Some([units, ticked_lists(&visit, &course.units, &fields).await?].concat()),
        (command @ ("up" | "down" | "remove"), Some(index)) => {
            let unit = units.remove(index);
            match command {
                "up" => units.insert(index.saturating_sub(1), unit),
                "down" => units.insert(units.len().min(index + 1), unit),
                _ => {}
            }
            changes.units = Some(units);
        }
        // A colleague has just taken that unit out.
        ("up" | "down" | "remove", None) => {}
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    }
    let outcome = visit.engine().library.change_course(&visit.actor(), &id, changes).await;
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}/edit{anchor}", path(&id))))
}
