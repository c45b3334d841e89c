//! The page on which a register is pasted, and on which its names are then checked.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{OwnClass, Pupil};
use parlour_messages::{Message, message, say};
use parlour_words::Likeness;

use super::rows::{Known, Row};
use crate::http::{Failure, Fields, Result, form_key};
use crate::web::classes::forms::{pupil_field, register_fields};
use crate::web::classes::{path, timezone};
use crate::web::doorstep::{self, admit};
use crate::web::page::Page;
use crate::web::picker::Picker;
use crate::web::visit::Visit;
use crate::web::widgets::{tick, title_field};

pub(super) struct Form<'a> {
    /// `None` for a new one.
    pub(super) class: Option<&'a OwnClass>,
    pub(super) fields: &'a Fields,
    /// `None` until a register has been read.
    pub(super) check: Option<Check>,
    pub(super) fault: Option<Failure>,
}

pub(super) struct Check {
    pub(super) rows: Vec<Row>,
    pub(super) known: Known,
    pub(super) picker: Option<Picker>,
    pub(super) remark: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    New,
    Respelt,
    Staying,
}

impl Form<'_> {
    pub(super) async fn show(self, visit: Visit) -> Result<Response> {
        let mut visit = if self.class.is_some() { visit } else { admit!(admit_maker, visit) };
        visit.expect_return();
        let (title, action, submit) = match self.class {
            None => (say!(visit, "class-new"), "/classes".to_owned(), say!(visit, "class-make")),
            Some(class) => (class.name.clone(), format!("{}/register", path(&class.code)), say!(visit, "class-update")),
        };
        let check = self.check.as_ref().and_then(|check| Some((check, check.picker.as_ref()?)));
        let content = html! {
            form.card.stack method="post" action={ (visit.url(action)) "?" (form_key()) } enctype="multipart/form-data" data-redraws {
                h1 { bdi { (title) } }
                @if let Some(fault) = &self.fault { (doorstep::fault(&visit, &fault.message)) }
                @if self.class.is_none() {
                    (title_field(&say!(visit, "class-name"), self.fields.text("name")))
                    (timezone::browsers_zone_field())
                }
                @match check {
                    Some((check, _)) => (check.html(&visit, self.fields)),
                    None => (register_fields(&visit, &say!(visit, "class-register"), self.fields.text("register"))),
                }
                div.buttons { button.btn.primary { (submit) } }
                @if let Some((_, picker)) = check { (picker.html(visit.locale)) }
            }
        };
        let page = Page::new(title, content).status(self.fault.as_ref().map_or(StatusCode::OK, |fault| fault.status));
        Ok(visit.page(if check.is_some() { page } else { page.narrow() }))
    }
}

impl Check {
    fn group(&self, row: &Row) -> Group {
        match row
            .pupil
            .and_then(|id| self.known.in_class(id))
            .map(|pupil| Likeness::of(&row.name.full(), &pupil.name))
        {
            None => Group::New,
            Some(Some(likeness)) if likeness.is_same() => Group::Staying,
            Some(_) => Group::Respelt,
        }
    }

    /// Nobody has left if the register is only of newcomers. A name that is only like a pupil's may be a newcomer's.
    fn leavers(&self) -> Vec<&Pupil> {
        let is_listed = |pupil: &&Pupil| self.rows.iter().any(|row| row.pupil == Some(pupil.id) && row.is_ticked);
        let (listed, leavers): (Vec<&Pupil>, Vec<&Pupil>) = self.known.present.iter().partition(is_listed);
        if listed.is_empty() { Vec::new() } else { leavers }
    }

    /// Whether the register has the name of a pupil who is not in it. It cannot say which of two namesakes has left.
    fn lists_a_namesake_of(&self, pupil: &Pupil) -> bool {
        self.rows
            .iter()
            .any(|row| Likeness::of(&row.name.full(), &pupil.name).is_some_and(Likeness::is_same))
    }

    fn html(&self, visit: &Visit, fields: &Fields) -> Markup {
        let rows_of =
            |group: Group| Vec::from_iter(self.rows.iter().enumerate().filter(|(_, row)| self.group(row) == group));
        let [new, respelt, staying] = [Group::New, Group::Respelt, Group::Staying].map(rows_of);
        let list = |rows: &[(usize, &Row)]| html! { ol.entries.pupil-names { @for (index, row) in rows { (self.row(visit, *index, row)) } } };
        let blank = Row::default();
        let (namesakes, leavers): (Vec<&Pupil>, Vec<&Pupil>) =
            self.leavers().into_iter().partition(|pupil| self.lists_a_namesake_of(pupil));
        let warnings = self.picker.iter().flat_map(|picker| &picker.reading.warnings);
        let warnings =
            warnings.map(|warning| message!("list-warning", line = warning.line, text = warning.message.clone()));
        let namesakes = namesakes.iter().map(|pupil| message!("class-namesake-left", name = &pupil.name));
        let warnings = Vec::from_iter(self.remark.clone().into_iter().chain(namesakes).chain(warnings));
        html! {
            input type="hidden" name="present" value=(self.known.fingerprint());
            @if !warnings.is_empty() {
                div.warnings role="status" { ul { @for warning in &warnings { li { (visit.say(warning)) } } } }
            }
            h2 { (say!(visit, "class-newcomers", count = new.len())) }
            p.hint { (say!(visit, "class-check-names")) }
            @if new.iter().any(|(_, row)| row.pupil.is_some()) { p.hint { (say!(visit, "class-same-people-help")) } }
            div.name-columns aria-hidden="true" { b { (say!(visit, "markbook-first-name")) } b { (say!(visit, "markbook-surname")) } }
            (list(&[&new[..], &[(self.rows.len(), &blank)]].concat()))
            @if !respelt.is_empty() {
                h2 { (say!(visit, "class-respelt")) }
                p.hint { (say!(visit, "class-respelt-help")) }
                (list(&respelt))
            }
            @if !leavers.is_empty() {
                fieldset.stack {
                    legend { h2 { (say!(visit, "class-leavers")) } }
                    p.hint { (say!(visit, "class-leavers-help")) }
                    div.fields {
                        @for pupil in leavers { (tick(&pupil_field(pupil.id), &pupil.name, fields.is_ticked(&pupil_field(pupil.id)))) }
                    }
                }
            }
            @if !staying.is_empty() {
                details open[new.is_empty() && staying.len() < self.known.present.len()] {
                    summary { (say!(visit, "class-staying", count = staying.len())) }
                    p.hint { (say!(visit, "class-staying-help")) }
                    (list(&staying))
                }
            }
        }
    }

    fn row(&self, visit: &Visit, index: usize, row: &Row) -> Markup {
        let number = index + 1;
        let candidate = row.pupil.and_then(|id| {
            let elsewhere = || self.known.elsewhere(id).map(|(pupil, class)| format!("{} · {class}", pupil.name));
            Some((id, self.known.in_class(id).map(|pupil| pupil.name.clone()).or_else(elsewhere)?))
        });
        html! {
            li {
                input name={ "first." (index) } value=(row.name.first) dir="auto" autocomplete="off"
                    aria-label=(say!(visit, "class-first-name-number", number)) placeholder=(say!(visit, "markbook-first-name"));
                input name={ "surname." (index) } value=(row.name.surname) dir="auto" autocomplete="off"
                    aria-label=(say!(visit, "class-surname-number", number)) placeholder=(say!(visit, "markbook-surname"));
                @if row.name.is_surname_first { input type="hidden" name={ "order." (index) } value="surname"; }
                @if let Some((id, name)) = candidate {
                    input type="hidden" name={ "may-be." (index) } value=(id);
                    (tick(&format!("same.{index}"), &say!(visit, "class-same-pupil-as", name), row.is_ticked))
                }
            }
        }
    }
}
