//! Who teaches a class or edits a course, and inviting one more.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Colleague, Invitation, Shared};
use parlour_messages::{Message, message, say};
use parlour_words::MAX_NAME_LENGTH;

use crate::http::{Fields, Result, form_key};
use crate::web::invitation;
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use crate::web::widgets::copyable;

/// The sentences that differ between a class and a course.
fn wording(shared: &Shared) -> Message {
    if matches!(shared, Shared::Class(_)) {
        message!("share-class")
    } else {
        message!("share-course")
    }
}

/// Its forms post to `path`, whose handler is [`change`].
pub(in crate::web) async fn card(visit: &Visit, shared: &Shared, path: &str) -> Result<Markup> {
    let (invitations, actor) = (&visit.engine().invitations, &visit.actor());
    let colleagues = invitations.colleagues(actor, shared).await?;
    let is_owner = visit.may(Action::Manage, shared.resource()).await?;
    let action = format!("{}?{}", visit.url(path), form_key());
    Ok(html! {
        section #colleagues .card.stack {
            h2 { (visit.say(&wording(shared))) }
            p.hint { (visit.say(&wording(shared).attribute("help"))) }
            @if is_owner {
                form.stack method="post" action={ (action) "&command=invite" } {
                    div.fields {
                        label.field {
                            span { (say!(visit, "share-colleagues-name")) }
                            input name="name" maxlength="60" required autocomplete="off";
                        }
                        @if colleagues.iter().any(|colleague| colleague.is_owner && colleague.name.is_none()) {
                            label.field {
                                span { (say!(visit, "share-own-name")) }
                                input name="own_name" maxlength=(MAX_NAME_LENGTH) autocomplete="off";
                            }
                        }
                    }
                    div { button.btn.primary { (say!(visit, "share-invite")) } }
                }
                @for (index, open) in invitations.open(actor, shared).await?.iter().enumerate() {
                    (waiting(visit, index, open, &action))
                }
            }
            h3 { (say!(visit, "share-who-has-access")) }
            ul.rows { @for colleague in &colleagues { (row(visit, shared, colleague, is_owner, &action)) } }
        }
    })
}

fn waiting(visit: &Visit, index: usize, open: &Invitation, action: &str) -> Markup {
    let name = if open.name.is_empty() {
        say!(visit, "share-unnamed")
    } else {
        open.name.clone()
    };
    let label = message!("operator-invitation", name, date = visit.date_of(open.expires_at));
    html! {
        (copyable(visit.locale, &format!("invitation-{index}"), label, &visit.link_to_share(invitation::path(&open.key))))
        form method="post" action={ (action) "&command=withdraw" } {
            button.btn.small name="key" value=(open.key) { (say!(visit, "operator-withdraw")) }
        }
    }
}

fn row(visit: &Visit, shared: &Shared, colleague: &Colleague, is_owner: bool, action: &str) -> Markup {
    let is_you = visit.player == Some(colleague.id);
    let name = colleague.name.clone().unwrap_or_else(|| say!(visit, "share-unnamed"));
    let button = |command: &str, label: String, question: String| {
        html! {
            form.single method="post" action={ (action) "&command=" (command) } {
                button.btn.small name="teacher" value=(colleague.id) data-confirm=(question) { (label) }
            }
        }
    };
    html! {
        li {
            b.subject { @if is_you { (say!(visit, "site-yourself")) } @else { bdi { (name) } } }
            @if colleague.is_owner {
                span.hint { (say!(visit, "share-owner")) }
            } @else if is_you {
                (button("end", say!(visit, "share-leave"), say!(visit, "share-leave-question")))
            } @else if is_owner {
                @if matches!(shared, Shared::Class(_)) {
                    (button("hand-over", say!(visit, "share-hand-over"), say!(visit, "share-hand-over-question", name = &name)))
                }
                (button("end", say!(visit, "share-end"), visit.say(&wording(shared).attribute("end-question"))))
            }
        }
    }
}

async fn invite(visit: &Visit, shared: &Shared, fields: &Fields) -> parlour_engine::Result<Message> {
    let engine = visit.engine();
    if let Some((player, name)) = visit.player.zip(fields.get("own_name").filter(|name| !name.trim().is_empty())) {
        engine.players.rename_player(player, name).await?;
    }
    let invitation = engine
        .invitations
        .invite_colleague(&visit.actor(), shared.clone(), fields.text("name"))
        .await?;
    Ok(message!("operator-invited", name = invitation.name))
}

pub(in crate::web) async fn change(mut visit: Visit, shared: Shared, path: &str, fields: &Fields) -> Result<Response> {
    let (engine, actor) = (visit.engine(), &visit.actor());
    engine.access.authorize(actor, Action::Change, shared.resource()).await?;
    let (invitations, teacher) = (&engine.invitations, fields.parse("teacher")?);
    let saved = |()| message!("class-saved");
    let outcome = match (fields.text("command"), teacher, &shared) {
        ("invite", ..) => invite(&visit, &shared, fields).await,
        ("withdraw", ..) => invitations.withdraw(actor, &shared, fields.text("key")).await.map(saved),
        ("end", Some(teacher), _) => invitations.end_access(actor, &shared, teacher).await.map(saved),
        ("hand-over", Some(teacher), Shared::Class(class)) => {
            invitations.hand_over(actor, class, teacher).await.map(saved)
        }
        _ => return Err(PageRefusal::UnknownClassCommand.into()),
    };
    if let Some(done) = visit.report_refusal(outcome)? {
        visit.report_done(&done);
    }
    let has_left = !visit.may(Action::Change, shared.resource()).await?;
    Ok(visit.redirect(if has_left { "/teach" } else { path }))
}
