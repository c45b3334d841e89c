//! Inviting teachers, giving one a new key, and taking an invitation back.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Invitation, Role, Shared, Teacher};
use parlour_games::PlayerId;
use parlour_messages::{message, say};

use super::{PATH, check_is_operator};
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::commands::command;
use crate::web::invitation;
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::copyable;

pub(super) const KEY_PATH: &str = "/operator/key";

pub(super) async fn card(visit: &Visit) -> Result<Markup> {
    let (invitations, actor) = (&visit.engine().invitations, &visit.actor());
    let policy = &visit.app.policy;
    let name = html! {
        label.field {
            span { (say!(visit, "operator-teachers-name")) }
            input name="name" required maxlength="60" autocomplete="off";
        }
    };
    Ok(html! {
        section #teachers .card.stack {
            h2 { (say!(visit, "operator-teachers")) }
            p.hint {
                @if policy.password.is_some() { (say!(visit, "operator-password-or-invited")) }
                @else if policy.needs_invitation { (say!(visit, "operator-only-invited")) }
                @else { (say!(visit, "operator-anybody-teaches")) }
            }
            (command(visit, &visit.url(PATH), "invite", name, message!("operator-invite")))
            @for (index, open) in invitations.open(actor, &Shared::Server).await?.iter().enumerate() { (waiting(visit, index, open)) }
            ul.rows { @for teacher in &invitations.teachers(actor).await? { (row(visit, teacher)) } }
        }
    })
}

fn waiting(visit: &Visit, index: usize, open: &Invitation) -> Markup {
    let name = if open.role == Role::Owner {
        say!(visit, "operator-role")
    } else {
        open.name.clone()
    };
    let label = message!("operator-invitation", name, date = visit.date_of(open.expires_at));
    html! {
        form.stack method="post" action={ (visit.url(PATH)) "?command=withdraw" } {
            (copyable(visit.locale, &format!("invitation-{index}"), label, &visit.link_to_share(invitation::path(&open.key))))
            div { button.btn.small name="key" value=(open.key) { (say!(visit, "operator-withdraw")) } }
        }
    }
}

pub(super) fn name_of(visit: &Visit, teacher: &Teacher) -> String {
    match (&teacher.name, teacher.role) {
        _ if visit.player == Some(teacher.id) => say!(visit, "site-yourself"),
        (Some(name), _) => name.clone(),
        (None, Some(Role::Owner)) => say!(visit, "operator-role"),
        (None, _) => say!(visit, "operator-no-name"),
    }
}

fn row(visit: &Visit, teacher: &Teacher) -> Markup {
    let name = name_of(visit, teacher);
    let button = |action: String, label: parlour_messages::Message| {
        html! {
            form.single method="post" action=(visit.url(action)) {
                button.btn.small name="teacher" value=(teacher.id) data-confirm=(visit.say(&label.attribute("question"))) {
                    (visit.say(&label))
                }
            }
        }
    };
    html! {
        li {
            span.subject {
                b { bdi { (name) } } " "
                span.hint {
                    @if teacher.role == Some(Role::Owner) { (say!(visit, "operator-role")) " " }
                    bdi { (teacher.classes.join(" · ")) }
                }
            }
            @if visit.player != Some(teacher.id) {
                (button(KEY_PATH.to_owned(), message!("operator-new-key", name = &name)))
                @if teacher.role.is_some() {
                    (button(format!("{PATH}?command=dismiss"), message!("operator-dismiss", name = &name)))
                }
            }
        }
    }
}

fn chosen(fields: &Fields) -> Result<PlayerId> {
    Ok(fields.parse("teacher")?.ok_or(HttpRefusal::BadField { name: "teacher".to_owned() })?)
}

pub(super) async fn change(mut visit: Visit, fields: Fields) -> Result<Response> {
    check_is_operator(&visit).await?;
    let (invitations, actor) = (&visit.engine().invitations, &visit.actor());
    let outcome = match fields.text("command") {
        "invite" => {
            let invited = invitations.invite_teacher(actor, fields.text("name")).await;
            invited.map(|invitation| message!("operator-invited", name = invitation.name))
        }
        "withdraw" => invitations
            .withdraw(actor, &Shared::Server, fields.text("key"))
            .await
            .map(|()| message!("class-saved")),
        "dismiss" => invitations.dismiss(actor, chosen(&fields)?).await.map(|()| message!("class-saved")),
        _ => return Err(HttpRefusal::BadField { name: "command".to_owned() }.into()),
    };
    if let Some(done) = visit.report_refusal(outcome)? {
        visit.report_done(&done);
    }
    Ok(visit.redirect(PATH))
}

/// The answer is the page itself, since the key is stored nowhere that a redirect could fetch it from.
pub(super) async fn give_key(visit: Visit, fields: Fields) -> Result<Response> {
    let invitations = &visit.engine().invitations;
    let teachers = invitations.teachers(&visit.actor()).await?;
    let id = chosen(&fields)?;
    let name = name_of(&visit, teachers.iter().find(|teacher| teacher.id == id).ok_or(HttpRefusal::NotFound)?);
    let key = invitations.new_key(&visit.actor(), id).await?;
    let title = say!(visit, "operator-key-title", name);
    let content = html! {
        section.card.stack {
            h1 { (title) }
            (copyable(visit.locale, "key-link", message!("operator-key-link"), &visit.link_to_share(format!("/key/{key}"))))
            p { (say!(visit, "operator-key-help")) }
            a.btn href=(visit.url(PATH)) { (say!(visit, "operator-back")) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}
