//! What is stored and by whom, and removing any of it.

use axum::response::Response;
use bytesize::ByteSize;
use maud::{Markup, html};
use parlour_engine::{OwnerUsage, Removable, Teacher, Usage};
use parlour_messages::{Message, message, say};

use super::{check_is_operator, teachers};
use crate::http::{Fields, Result, form_key, removable_in};

use crate::web::page::Page;
use crate::web::visit::Visit;

pub(super) const PATH: &str = "/operator/storage";
pub(super) const REMOVAL_PATH: &str = "/operator/remove";

pub(super) fn size(bytes: u64) -> String {
    ByteSize(bytes).display().si().to_string()
}

fn gauge(visit: &Visit) -> Markup {
    let node = &visit.engine().node;
    let used = node.bytes_in_use();
    html! {
        @if let Some(limit) = node.max_storage() {
            p #used { (say!(visit, "operator-storage-of", used = size(used), limit = size(limit))) }
            progress.gauge value=(used) max=(limit) aria-labelledby="used" {}
            @if node.is_full() { p.fault { (say!(visit, "operator-storage-full")) } }
        } @else {
            p { (say!(visit, "operator-storage-used", used = size(used))) }
        }
    }
}

pub(super) fn card(visit: &Visit) -> Markup {
    html! {
        section #storage .card.stack {
            h2 { (say!(visit, "operator-storage")) }
            (gauge(visit))
            div { a.btn href=(visit.url(PATH)) { (say!(visit, "operator-free-storage")) } }
            form.stack action=(visit.url(REMOVAL_PATH)) {
                label.field {
                    span { (say!(visit, "operator-link")) }
                    input name="link" required dir="ltr" autocomplete="off" spellcheck="false";
                    small { (say!(visit, "operator-link-help")) }
                }
                div { button.btn { (say!(visit, "operator-find")) } }
            }
        }
    }
}

fn kind_of(visit: &Visit, usage: &Usage) -> String {
    say!(visit, "operator-kind", kind = usage.kind, count = usage.count)
}

pub(super) async fn show(visit: Visit) -> Result<Response> {
    let storage = visit.engine().storage(&visit.actor()).await?;
    let teachers = visit.engine().invitations.teachers(&visit.actor()).await?;
    let title = say!(visit, "operator-storage");
    let content = html! {
        div.heading {
            h1 { (title) }
            a.btn href=(visit.url(super::PATH)) { (say!(visit, "operator-back")) }
        }
        div.columns {
            section.card.stack {
                (gauge(&visit))
                ul.rows {
                    @for usage in storage.kinds.iter().filter(|usage| usage.count > 0) {
                        li { span.subject { (kind_of(&visit, usage)) } bdi { (size(usage.bytes)) } }
                    }
                }
            }
            section.card.stack {
                h2 { (say!(visit, "operator-largest")) }
                ul.rows { @for owner in &storage.owners { (owners_row(&visit, owner, &teachers)) } }
            }
        }
    };
    Ok(visit.page(Page::new(title, content)))
}

fn owners_row(visit: &Visit, owner: &OwnerUsage, teachers: &[Teacher]) -> Markup {
    let teacher = teachers.iter().find(|teacher| teacher.id == owner.player);
    let name = teacher.map(|teacher| teachers::name_of(visit, teacher)).or(owner.name.clone());
    let kinds = owner.kinds.iter().filter(|usage| usage.count > 0).map(|usage| kind_of(visit, usage));
    html! {
        li {
            span.subject {
                b { bdi { (name.unwrap_or_else(|| say!(visit, "operator-no-name"))) } } " "
                span.hint { (Vec::from_iter(kinds).join(" · ")) }
            }
            bdi { (size(owner.bytes)) }
            @if visit.player != Some(owner.player) {
                form.single action=(visit.url(REMOVAL_PATH)) {
                    button.btn.small name="link" value={ "/players/" (owner.player) } { (say!(visit, "operator-find")) }
                }
            }
        }
    }
}

async fn describe(visit: &Visit, link: &str) -> Result<Message> {
    let thing = removable_in(link)?;
    let name = visit
        .engine()
        .name_of(&visit.actor(), &thing)
        .await?
        .unwrap_or(message!("operator-no-name"));
    Ok(match thing {
        Removable::List(_) => message!("operator-removes-list", name),
        Removable::Homework(_) => message!("operator-removes-homework", name),
        Removable::Room(_) => message!("operator-removes-room", name),
        Removable::Class(_) => message!("operator-removes-class", name),
        Removable::Player(id) if visit.engine().players.pupil(id).await?.is_some() => {
            message!("operator-removes-pupil", name)
        }
        Removable::Player(_) => message!("operator-removes-player", name),
        Removable::Results(_) => message!("operator-removes-results"),
    })
}

/// Says what a link leads to, before it is removed.
pub(super) async fn ask(mut visit: Visit, fields: Fields) -> Result<Response> {
    check_is_operator(&visit).await?;
    let link = fields.text("link");
    let description = describe(&visit, link).await;
    let Some(description) = visit.report_refusal(description)? else { return Ok(visit.redirect(super::PATH)) };
    let title = say!(visit, "operator-remove-title");

    let content = html! {
        section.card.stack {
            h1 { (title) }
            p { (visit.say(&description)) }
            form method="post" action={ (visit.url(REMOVAL_PATH)) "?" (form_key()) } {
                button.btn.danger name="link" value=(link) { (say!(visit, "operator-remove")) }
            }
            a href=(visit.url(super::PATH)) { (say!(visit, "operator-back")) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn remove(mut visit: Visit, fields: Fields) -> Result<Response> {
    check_is_operator(&visit).await?;
    visit.engine().remove(&visit.actor(), &removable_in(fields.text("link"))?).await?;
    visit.report_deleted(&message!("operator-removed"));
    Ok(visit.redirect(super::PATH))
}
