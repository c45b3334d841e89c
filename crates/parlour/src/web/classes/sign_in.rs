//! Signing in at a class's link, by name and PIN. The page names nobody.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::{Action, Actor, Class, Resource, unless_refused};
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::say;

use super::{markbook_path, path};
use crate::http::{Fields, Result, unless_locked};
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::{card, profile};

/// Somebody who is signed in already goes on to their own page.
pub(super) async fn show(visit: Visit, Path(link): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let (classes, signed_in) = (&visit.engine().classes, visit.pupil().await?.map(|pupil| pupil.id));
    let class = match classes.class(&Actor::new(signed_in.or(visit.player)), Action::SignIn, &link).await {
        // The link has been replaced, or its pupil has been signed out.
        Err(error) if error.code() == Some("unknown_class") => return card::ask_for_card(visit, "").await,
        outcome => outcome?,
    };
    // A link can name its pupil, who may not be the one who used the device last.
    let chosen = fields.parse("pupil")?;
    if let Some(id) = signed_in.filter(|&id| chosen.is_none_or(|chosen| chosen == id))
        && unless_refused(classes.pupil_in(&class, id).await)?.is_some()
    {
        return Ok(visit.redirect(profile::PATH));
    }
    if chosen.is_none() && visit.may(Action::Change, Resource::Class(&class.code)).await? {
        return Ok(visit.redirect(markbook_path(&class.code)));
    }
    Ok(page(visit, &class, &link, chosen))
}

/// `link` is the code that opened the class. With `pupil`, no name is asked for.
fn page(visit: Visit, class: &Class, link: &ClassCode, pupil: Option<PlayerId>) -> Response {
    let content = html! {
        form.card.stack method="post" action=(visit.url(path(link))) {
            h1 { bdi { (class.name) } }
            @if let Some(id) = pupil { input type="hidden" name="pupil" value=(id); } @else {
                label.field {
                    span { (say!(visit, "class-your-name")) }
                    input name="name" dir="auto" autocomplete="off" autocorrect="off" spellcheck="false" required autofocus;
                }
            }
            (card::pin_field(&visit, pupil.is_some()))
            (card::shared_device_box(&visit))
            button.btn.primary { (say!(visit, "key-sign-in")) }
            a href=(visit.url(card::PATH)) { (say!(visit, "card-use-the-code")) }
        }
    };
    visit.page(Page::new(&class.name, content).narrow())
}

pub(super) async fn act(visit: Visit, Path(link): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = visit.engine().classes.class(&visit.actor(), Action::SignIn, &link).await?;
    let (who, form) = match fields.parse::<PlayerId>("pupil")? {
        Some(id) => (id.to_string(), format!("{}?pupil={id}", path(&link))),
        None => (fields.text("name").to_owned(), path(&link)),
    };
    let outcome = visit.engine().classes.check_pin(&class, &who, fields.text("pin")).await;
    card::go_on(visit, outcome.map_err(Into::into).and_then(unless_locked), &fields, &form).await
}
