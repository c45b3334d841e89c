//! Making a class from a pasted register, or adding to one. Names that had to be picked out are checked first.

use std::collections::{HashMap, HashSet};

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use maud::html;
use parlour_engine::{NewClass, OwnClass, Pupil, read_register};
use parlour_games::ClassCode;
use parlour_messages::{Message, message, say};
use parlour_words::{name_key, tidy};

use super::forms::{pupil_field, register_field};
use super::{own, path, timezone};
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::doorstep::{self, admit};
use crate::web::keys;
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::{tick, title_field};

/// The form, as it is shown again.
#[derive(Default)]
struct Form<'a> {
    /// `None` for a new one.
    class: Option<&'a OwnClass>,
    name: &'a str,
    register: String,
    /// Whether `register` has one name on each line, which the teacher is asked to check.
    is_to_check: bool,
    /// Pupils of her other classes whose names are in the register. She is asked whether they are the same people.
    namesakes: Vec<Namesake>,
    remark: Option<Message>,
    fault: Option<Failure>,
}

struct Namesake {
    pupil: Pupil,
    class: String,
    is_ticked: bool,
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
                    (title_field(&say!(visit, "class-name"), self.name))
                    (timezone::browsers_zone_field())
                }
                (register_field(&visit, &label, &self.register))
                @if !self.namesakes.is_empty() {
                    fieldset.stack {
                        legend { (say!(visit, "class-same-people")) }
                        p.hint { (say!(visit, "class-same-people-help")) }
                        @for Namesake { pupil, class, is_ticked } in &self.namesakes {
                            input type="hidden" name=(pupil_field(pupil.id)) value="false";
                            (tick(&pupil_field(pupil.id), &format!("{} · {class}", pupil.name), *is_ticked))
                        }
                    }
                }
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
    let mut typed = lines(register);
    if typed != lines(fields.text("checked")) {
        let (names, known) = new_names(&visit, class, register).await?;
        if names != typed {
            let remark = Some(message!("class-names-found", count = names.len(), known));
            let namesakes = namesakes(&visit, class, &names, fields).await?;
            return Form { register: names.join("\n"), is_to_check: true, namesakes, remark, ..form }
                .show(visit)
                .await;
        }
    }
    let namesakes = namesakes(&visit, class, &typed, fields).await?;
    let is_unasked = namesakes.iter().any(|namesake| fields.get(&pupil_field(namesake.pupil.id)).is_none());
    if is_unasked {
        return Form { is_to_check: true, namesakes, ..form }.show(visit).await;
    }
    let mut existing = Vec::new();
    for Namesake { pupil, .. } in namesakes.iter().filter(|namesake| namesake.is_ticked) {
        if let Some(index) = typed.iter().position(|name| name_key(name) == name_key(&pupil.name)) {
            typed.remove(index);
            existing.push(pupil.id);
        }
    }
    let form = Form { namesakes, ..form };
    let (classes, actor) = (&visit.engine().classes, &visit.actor());
    let outcome = match class {
        Some(class) => classes.add_pupils(actor, class, &typed, &existing).await.map(|_| class.code.clone()),
        None => {
            let new = NewClass { existing: &existing, ..timezone::new_class(fields) };
            classes.create_class(actor, new, &typed).await.map(|(class, _)| class.code.clone())
        }
    };
    match outcome.map_err(Failure::from) {
        Ok(code) => keys::show_first_key(visit, &format!("{}/pupils", path(&code))).await,
        Err(failure) if failure.is_refusal() => Form { fault: Some(failure), ..form }.show(visit).await,
        Err(failure) => Err(failure),
    }
}

/// Until she has said, only a whole name that one pupil has is ticked: two children must never get one card.
async fn namesakes(
    visit: &Visit,
    class: Option<&OwnClass>,
    names: &[String],
    fields: &Fields,
) -> Result<Vec<Namesake>> {
    let keys: HashSet<String> = names.iter().map(|name| name_key(name)).collect();
    let mut classes = visit.own_classes().await?;
    classes.sort_by_key(|other| (class.is_none_or(|class| class.code != other.code), other.is_archived()));
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut counts: HashMap<String, usize> = HashMap::new();
    for other in &classes {
        for pupil in visit.engine().classes.pupils(other).await? {
            let key = name_key(&pupil.name);
            if seen.insert(pupil.id) && keys.contains(&key) && class.is_none_or(|class| class.code != other.code) {
                *counts.entry(key).or_default() += 1;
                found.push((pupil, other.name.clone()));
            }
        }
    }
    let namesake = |(pupil, class): (Pupil, String)| {
        let is_likely = pupil.name.contains(' ') && counts[&name_key(&pupil.name)] == 1;
        Namesake {
            is_ticked: fields.get(&pupil_field(pupil.id)).map_or(is_likely, |answer| answer == "true"),
            pupil,
            class,
        }
    };
    Ok(found.into_iter().map(namesake).collect())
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
