//! Making a class from a pasted register, or adding to one. Names that had to be picked out are checked first.

use std::collections::HashSet;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use maud::html;
use parlour_engine::{OwnClass, read_register};
use parlour_games::ClassCode;
use parlour_messages::{Message, message, say};
use parlour_words::{name_key, tidy};

use super::forms::{name_field, register_field};
use super::{own, path, timezone};
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::doorstep::{self, admit};
use crate::web::keys;
use crate::web::page::Page;
use crate::web::visit::Visit;

/// The form, as it is shown again.
#[derive(Default)]
struct Form<'a> {
    /// `None` for a new one.
    class: Option<&'a OwnClass>,
    name: &'a str,
    register: String,
    /// Whether `register` has one name on each line, which the teacher is asked to check.
    is_to_check: bool,
    remark: Option<Message>,
    fault: Option<Failure>,
}

impl Form<'_> {
    async fn show(self, visit: Visit) -> Result<Response> {
        let mut visit = if self.class.is_some() { visit } else { admit!(admit_maker, visit) };
        visit.expect_return();
        let (title, action, submit) = match self.class {
            None => (say!(visit, "class-new"), "/classes".to_owned(), say!(visit, "class-make")),
            Some(class) => (class.name.clone(), format!("{}/register", path(&class.code)), say!(visit, "class-add")),
        };
        let label = if self.is_to_check {
            say!(visit, "class-check-names")
        } else {
            say!(visit, "class-register")
        };
        let content = html! {
            form.card.stack method="post" action={ (visit.url(action)) "?" (form_key()) } data-redraws {
                h1 { bdi { (title) } }
                @if let Some(fault) = &self.fault { (doorstep::fault(&visit, &fault.message)) }
                @if let Some(remark) = &self.remark { p role="status" { (visit.say(remark)) } }
                @if self.class.is_none() {
                    (name_field(&say!(visit, "class-name"), self.name))
                    (timezone::browsers_zone_field())
                }
                (register_field(&visit, &label, &self.register))
                button.btn.primary { (submit) }
                @if self.is_to_check { input type="hidden" name="checked" value=(self.register); }
            }
        };
        let status = self.fault.map_or(StatusCode::OK, |fault| fault.status);
        Ok(visit.page(Page::new(title, content).narrow().status(status)))
    }
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect()
}

pub(super) async fn new_class(visit: Visit) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    Form::default().show(visit).await
}

pub(super) async fn create(visit: Visit, fields: Fields) -> Result<Response> {
    take(visit, None, &fields).await
}

pub(super) async fn add(visit: Visit, Path(code): Path<ClassCode>, fields: Fields) -> Result<Response> {
    let class = own(&visit, &code).await?;
    take(visit, Some(&class), &fields).await
}

async fn take(mut visit: Visit, class: Option<&OwnClass>, fields: &Fields) -> Result<Response> {
    visit.check_no_pupil_is_signed_in()?;
    visit.identify().await?;
    let register = fields.text("register");
    let form = Form { class, name: fields.text("name"), register: register.to_owned(), ..Form::default() };
    if fields.text("command") == "check" {
        return Form { is_to_check: fields.get("checked").is_some(), ..form }.show(visit).await;
    }
    let typed = lines(register);
    if typed != lines(fields.text("checked")) {
        let (names, known) = new_names(&visit, class, register).await?;
        if names != typed {
            let remark = message!("class-names-found", count = names.len(), known);
            return Form { register: names.join("\n"), is_to_check: true, remark: Some(remark), ..form }
                .show(visit)
                .await;
        }
    }
    let outcome = match class {
        Some(class) => visit
            .engine()
            .classes
            .add_pupils(&visit.actor(), class, &typed)
            .await
            .map(|_| class.code.clone()),
        None => visit
            .engine()
            .classes
            .create_class(&visit.actor(), timezone::new_class(fields), &typed)
            .await
            .map(|(class, _)| class.code.clone()),
    };
    match outcome.map_err(Failure::from) {
        Ok(code) => keys::show_first_key(visit, &format!("{}/pupils", path(&code))).await,
        Err(failure) if failure.is_refusal() => Form { fault: Some(failure), ..form }.show(visit).await,
        Err(failure) => Err(failure),
    }
}

/// The register's names that the class does not have, and how many it has already.
async fn new_names(visit: &Visit, class: Option<&OwnClass>, register: &str) -> Result<(Vec<String>, usize)> {
    let mut names = read_register(register);
    let found = names.len();
    if let Some(class) = class {
        let pupils = visit.engine().classes.pupils(class).await?;
        let present: HashSet<String> = pupils.iter().map(|pupil| name_key(&pupil.name)).collect();
        names.retain(|name| !present.contains(&name_key(name)));
    }
    let known = found - names.len();
    Ok((names, known))
}
