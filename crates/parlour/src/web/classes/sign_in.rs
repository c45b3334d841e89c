//! Tap your name, and give your PIN.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Class, ClassPupil, Stay};
use parlour_games::PlayerId;
use parlour_messages::{message, say};

use super::path;
use crate::http::{Fields, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::checkbox;

/// The names, or the form for the PIN of the one who was `chosen`.
pub(super) async fn page(visit: Visit, class: &Class, chosen: Option<PlayerId>) -> Result<Response> {
    let pupils = visit.engine().pupils(class).await?;
    let url = visit.url(path(&class.code));
    let page = match pupils.iter().find(|pupil| Some(pupil.id) == chosen) {
        Some(pupil) => Page::new(&class.name, pin_form(&visit, &url, pupil)).narrow(),
        None => Page::new(
            &class.name,
            html! {
                h1 { bdi { (class.name) } }
                p { (say!(visit, "class-tap-your-name")) }
                ul.names {
                    @for pupil in &pupils { li { a.btn href={ (url) "?pupil=" (pupil.id) } { bdi { (pupil.name) } } } }
                }
            },
        ),
    };
    Ok(visit.page(page))
}

fn pin_form(visit: &Visit, url: &str, pupil: &ClassPupil) -> Markup {
    html! {
        form.card.stack method="post" action={ (url) "?command=sign-in" } data-personal {
            h1 { bdi { (pupil.name) } }
            input type="hidden" name="pupil" value=(pupil.id);
            label.field {
                span { (say!(visit, "class-your-pin")) }
                input.pin name="pin" inputmode="numeric" autocomplete="off" maxlength="12" required autofocus;
            }
            (checkbox(visit.locale, "for_this_lesson", &message!("class-for-this-lesson"), false))
            button.btn.primary { (say!(visit, "key-sign-in")) }
            a.btn href=(url) { (say!(visit, "class-not-me")) }
        }
    }
}

pub(super) async fn act(mut visit: Visit, Path(code): Path<String>, fields: Fields) -> Result<Response> {
    let class = visit.engine().class(&visit.actor(), Action::SignIn, &code).await?;
    let Some(id) = fields.parse("pupil")?.filter(|_| fields.text("command") == "sign-in") else {
        visit.sign_pupil_out().await?;
        return Ok(visit.redirect(path(&code)));
    };
    let stay = if fields.text("for_this_lesson") == "true" {
        Stay::ForThisLesson
    } else {
        Stay::SignedIn
    };
    match visit.sign_pupil_in(&class, id, fields.text("pin"), stay).await {
        Ok(token) => {
            visit.sign_pupil_out().await?;
            visit.keep_pupil(token, stay);
            Ok(visit.redirect(path(&code)))
        }
        Err(failure) if failure.status.is_client_error() => {
            visit.report_fault(failure.code, &failure.message);
            Ok(visit.redirect(format!("{}?pupil={id}", path(&code))))
        }
        Err(failure) => Err(failure),
    }
}
