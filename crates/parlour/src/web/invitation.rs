//! The page at which an invitation is accepted.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::{Action, Role, Shared};
use parlour_messages::say;

use super::doorstep::with_next;
use super::page::Page;
use super::visit::Visit;
use super::{classes, courses, keys, operator};
use crate::http::{Result, form_key};

pub(super) fn path(key: &str) -> String {
    format!("/invitations/{key}")
}

/// Opening the link changes nothing by itself, since a mail program's preview opens links too.
pub(super) async fn show(mut visit: Visit, Path(key): Path<String>) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    let invitation = visit.engine().invitations.invitation(&key).await?;
    visit.expect_return();
    let name = visit.engine().invitations.subject_of(&invitation).await?.unwrap_or_default();
    let (title, offer) = match (&invitation.to, invitation.role) {
        (Shared::Class(_), _) => (say!(visit, "invitation-class-title", name), say!(visit, "invitation-class")),
        (Shared::Course(_), _) => (say!(visit, "invitation-course-title", name), say!(visit, "invitation-course")),
        (Shared::Server, Role::Owner) => (say!(visit, "invitation-operator-title"), say!(visit, "invitation-operator")),
        (Shared::Server, _) => {
            (say!(visit, "invitation-title", name = &invitation.name), say!(visit, "invitation-teacher"))
        }
    };
    let is_senders = invitation.role != Role::Owner && visit.may(Action::Change, invitation.to.resource()).await?;
    let content = html! {
        form.card.stack method="post" action={ (visit.url(path(&key))) "?" (form_key()) } {
            h1 { (title) }
            p { (offer) }
            @if is_senders {
                p.warnings { (say!(visit, "invitation-not-needed")) }
                a.btn href=(visit.url("/teach")) { (say!(visit, "teach-title")) }
            } @else {
                button.btn.primary { (say!(visit, "invitation-accept")) }
                a href=(visit.url(with_next("/key", &path(&key)))) { (say!(visit, "invitation-have-key")) }
            }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn accept(mut visit: Visit, Path(key): Path<String>) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    // Before a player is made for it.
    visit.engine().invitations.invitation(&key).await?;
    visit.identify().await?;
    let invitation = visit.engine().invitations.accept(&visit.actor(), &key).await?;
    let next = match (&invitation.to, invitation.role) {
        (Shared::Class(code), _) => classes::markbook_path(code),
        (Shared::Course(id), _) => courses::path(id),
        (Shared::Server, Role::Owner) => operator::PATH.to_owned(),
        (Shared::Server, _) => "/teach".to_owned(),
    };
    keys::show_first_key(visit, &next).await
}
