//! Who else can get at a class: its other teachers, a colleague who covers it, and its pupils by their link.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Heading, OwnClass, Resource, Role, Shared};
use parlour_games::ClassCode;
use parlour_messages::{message, say};

use super::{own, path, teachers_page};
use crate::http::{Fields, Result};
use crate::web::commands::{careful_command, command};
use crate::web::share::colleagues;
use crate::web::visit::Visit;
use crate::web::widgets::{copyable, tick};

fn here(class: &OwnClass) -> String {
    format!("{}/share", path(&class.code))
}

fn url(visit: &Visit, class: &OwnClass) -> String {
    visit.url(here(class))
}

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let content = html! {
        div.columns {
            div.stack { (colleagues::card(&visit, &Shared::Class(class.code.clone()), &here(&class)).await?) }
            div.stack {
                @if !class.is_archived() { (cover(&visit, &class).await?) }
                (pupils_link(&visit, &class).await?)
            }
        }
    };
    Ok(teachers_page(visit, &class, "share", content))
}

fn list_field(id: &str) -> String {
    format!("list.{id}")
}

async fn pupils_link(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let link = visit
        .engine()
        .links
        .link(&visit.actor(), Resource::Class(&class.code), Role::Visitor)
        .await?;
    Ok(html! {
        section.card.stack {
            (copyable(visit.locale, "link", message!("class-link"), &visit.link_to_share(path(&link.key.as_str().into()))))
            p.hint { (say!(visit, "class-link-help")) }
            (careful_command(visit, &url(visit, class), "replace-link", Markup::default(), message!("class-replace-link")))
        }
    })
}

async fn cover(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let cover = visit
        .engine()
        .links
        .link(&visit.actor(), Resource::Class(&class.code), Role::Cover)
        .await?;
    let link = visit.link_to_share(format!("{}/cover/{}", path(&class.code), cover.key));
    let url = &url(visit, class);
    Ok(html! {
        section #cover .card.stack {
            h2 { (say!(visit, "class-cover")) }
            p.hint { (say!(visit, "class-cover-help")) }
            @if let Some(end) = cover.expires_at.filter(|_| !visit.engine().links.has_ended(&cover)) {
                (copyable(visit.locale, "cover-link", message!("class-cover-link"), &link))
                p { (say!(visit, "class-cover-until", date = visit.date_of(end))) }
                div.buttons {
                    (command(visit, url, "extend-cover", Markup::default(), message!("class-extend-cover")))
                    (careful_command(visit, url, "end-cover", Markup::default(), message!("class-end-cover")))
                }
                (lists(visit, class).await?)
            } @else {
                p { (say!(visit, "class-no-cover")) }
                (command(visit, url, "new-cover", Markup::default(), message!("class-new-cover")))
            }
        }
    })
}

/// The lists that the class has, and after them the visitor's others.
async fn offered_and_all(visit: &Visit, class: &OwnClass) -> Result<(Vec<Heading>, Vec<Heading>)> {
    let offered = visit.engine().classes.lists_of_class(&visit.actor(), &class.code).await?;
    let mut others = visit.engine().library.lists_of(visit.require_player()?).await?;
    others.retain(|list| offered.iter().all(|ours| ours.id != list.id));
    let all = [offered.clone(), others].concat();
    Ok((offered, all))
}

async fn lists(visit: &Visit, class: &OwnClass) -> Result<Markup> {
    let (offered, all) = offered_and_all(visit, class).await?;
    let boxes = html! { @for (index, list) in all.iter().enumerate() { (tick(&list_field(&list.id), &list.name, index < offered.len())) } };
    Ok(html! {
        @if !all.is_empty() {
            details open[offered.is_empty()] {
                summary { (say!(visit, "class-cover-lists", count = offered.len())) }
                (command(visit, &url(visit, class), "lists", boxes, message!("site-save")))
            }
        }
    })
}

pub(super) async fn change(mut visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let (engine, actor, code) = (visit.engine(), &visit.actor(), &class.code);
    match fields.text("command") {
        "replace-link" => drop(engine.links.replace_link(actor, Resource::Class(code), Role::Visitor).await?),
        "new-cover" => drop(engine.links.replace_link(actor, Resource::Class(code), Role::Cover).await?),
        "extend-cover" => engine.links.extend_cover(actor, code).await?,
        "end-cover" => engine.links.end_cover(actor, code).await?,
        "lists" => {
            let ids = offered_and_all(&visit, &class).await?.1.into_iter().map(|list| list.id);
            let ticked = Vec::from_iter(ids.filter(|id| fields.get(&list_field(id)).is_some()));
            engine.classes.set_lists_of_class(actor, code, &ticked).await?;
        }
        _ => return colleagues::change(visit, Shared::Class(code.clone()), &here(&class), &fields).await,
    }
    visit.report_done(&message!("class-saved"));
    Ok(visit.redirect(here(&class)))
}
