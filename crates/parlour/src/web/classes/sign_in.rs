//! Signing in at a class's link, by name and PIN. The page names nobody.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_engine::{Action, Class};
use parlour_games::{ClassCode, PlayerId};
use parlour_messages::say;

use super::path;
use crate::http::{Fields, Result, unless_locked};
use crate::web::card;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// `link` is the code that opened the class. A link may say which pupil it is for, who then needs no name.
pub(super) fn page(visit: Visit, class: &Class, link: &ClassCode, pupil: Option<PlayerId>) -> Response {
    let content = html! {
        form.card.stack method="post" action=(visit.url(path(link))) data-personal {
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
