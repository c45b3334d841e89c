//! A course's page, on which some of its units are ticked to be played, set or printed.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::Course;
use parlour_games::{CourseId, ListId};
use parlour_messages::say;

use super::{path, read, unit_field};
use crate::http::{Failure, Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::tick;
use crate::web::{lists, share};

pub(super) async fn show(visit: Visit, Path(id): Path<CourseId>) -> Result<Response> {
    let course = read(&visit, &id).await?;
    let classes = visit.current_classes().await?;
    let url = visit.url(path(&id));
    let content = html! {
        div.heading {
            h1 { bdi { (course.name) } }
            div.buttons {
                a.btn.small href={ (url) "/edit" } { (say!(visit, "course-edit")) }
                (share::button(&visit, &path(&id)))
            }
        }
        @if course.units.is_empty() {
            p.empty { a href={ (url) "/edit" } { (say!(visit, "course-add-units")) } }
        } @else {
            form.card.stack action={ (url) "/use" } {
                p.hint { (say!(visit, "course-tick-units")) }
                ol.rows.units {
                    @for unit in &course.units {
                        li {
                            (tick(&unit_field(&unit.id), &unit.name, false))
                            ul.chips aria-label=(say!(visit, "course-places")) {
                                @for class in &classes {
                                    @if course.places.iter().any(|place| place.class == class.code && place.list == unit.id) {
                                        li.got { bdi { (class.name) } }
                                    }
                                }
                            }
                            a href=(visit.url(lists::path(&unit.id))) aria-label=(say!(visit, "course-open-unit", name = &unit.name)) {
                                (say!(visit, "class-words"))
                            }
                        }
                    }
                }
                div.buttons.stays {
                    @for (end, name) in lists::things_to_do() { button.btn.primary name="to" value=(end) { (visit.say(&name)) } }
                }
            }
        }
    };
    Ok(visit.page(Page::new(&course.name, content)))
}

/// Leads to Play, Set work or Print on the words of the ticked units.
pub(super) async fn go_on(mut visit: Visit, Path(id): Path<CourseId>, fields: Fields) -> Result<Response> {
    let course = read(&visit, &id).await?;
    let (end, _) = lists::things_to_do()
        .into_iter()
        .find(|(end, _)| *end == fields.text("to"))
        .ok_or(HttpRefusal::NotFound)?;
    let outcome = ticked(&visit, &course, &fields).await;
    let next = visit
        .report_refusal(outcome)?
        .map_or_else(|| path(&id), |list| format!("{}/{end}", lists::path(&list)));
    Ok(visit.redirect(next))
}

/// Refuses units that cannot be one list.
async fn ticked(visit: &Visit, course: &Course, fields: &Fields) -> Result<ListId> {
    let units = Vec::from_iter(course.units.iter().map(|unit| &unit.id).filter(|id| fields.is_ticked(&unit_field(id))));
    if units.is_empty() {
        return Err(Failure::from(PageRefusal::NoUnitChosen));
    }
    Ok(visit.engine().library.list(&ListId::of_units(units)).await?.id)
}
