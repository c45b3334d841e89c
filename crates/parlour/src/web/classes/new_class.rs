//! Making a class from a pasted register.

use axum::http::StatusCode;
use axum::response::Response;
use maud::html;
use parlour_engine::read_register;
use parlour_messages::say;

use super::forms::{name_field, register_field};
use super::path;
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit) -> Result<Response> {
    form(visit, &Fields::default(), None).await
}

/// With a fault, it shows the form again as it was sent.
async fn form(mut visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
    // The form has a key, and keys belong to a player.
    visit.identify().await?;
    let title = say!(visit, "class-new");
    let content = html! {
        form.card.stack method="post" action={ (visit.url("/classes?")) (form_key()) } {
            h1 { (title) }
            @if let Some(fault) = &fault { p.fault role="alert" { (visit.say(&fault.message)) } }
            (name_field(&say!(visit, "class-name"), fields.text("name")))
            (register_field(&visit, &say!(visit, "class-register"), fields.text("register")))
            button.btn.primary { (say!(visit, "class-make")) }
        }
    };
    let status = fault.map_or(StatusCode::OK, |fault| fault.status);
    Ok(visit.page(Page::new(title, content).narrow().status(status)))
}

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    let teacher = visit.identify().await?;
    let names = read_register(fields.text("register"));
    match visit
        .engine()
        .create_class(teacher, fields.text("name"), &names)
        .await
        .map_err(Failure::from)
    {
        Ok((class, _)) => Ok(visit.redirect(format!("{}/pupils", path(&class.code)))),
        Err(failure) if failure.is_refusal() => form(visit, &fields, Some(failure)).await,
        Err(failure) => Err(failure),
    }
}
