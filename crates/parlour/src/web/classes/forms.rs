//! The pieces of a teacher's forms.

use maud::{Markup, html};
use parlour_engine::{Card, OwnClass, Pupil};
use parlour_games::PlayerId;
use parlour_messages::say;

use crate::http::Fields;
use crate::web::card::grouped;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select, tick};

/// For a form that is sent as `multipart/form-data`.
pub(super) fn register_fields(visit: &Visit, label: &str, text: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            textarea name="register" rows="8" dir="auto" spellcheck="false" { (text) }
            small { (say!(visit, "class-register-help")) }
        }
        label.field {
            span { (say!(visit, "class-upload")) }
            input type="file" name="file";
        }
    }
}

pub(super) fn pupil_field(id: PlayerId) -> String {
    format!("pupil.{id}")
}

/// Those of `pupils` whose boxes are ticked.
pub(super) fn ticked(pupils: &[Pupil], fields: &Fields) -> Vec<PlayerId> {
    pupils
        .iter()
        .map(|pupil| pupil.id)
        .filter(|&id| fields.is_ticked(&pupil_field(id)))
        .collect()
}

pub(super) fn pupil_boxes(pupils: &[Pupil], are_ticked: bool) -> Markup {
    html! { div.fields { @for pupil in pupils { (tick(&pupil_field(pupil.id), &pupil.name, are_ticked)) } } }
}

/// A menu of `classes`, none of which is chosen yet.
pub(super) fn class_menu(visit: &Visit, name: &str, label: &str, classes: &[OwnClass]) -> Markup {
    let choices = classes.iter().map(|class| Choice::new(&class.code, &class.name));
    let choices = [Choice::new("", say!(visit, "class-choose-class"))].into_iter().chain(choices);
    html! { label.field { span { (label) } (select(name, choices, "")) } }
}

pub(super) fn credentials(visit: &Visit, card: &Card) -> Markup {
    html! {
        @if card.locked { span.fault { (say!(visit, "class-locked")) } }
        span.credentials {
            span.code dir="ltr" { (grouped(&card.card)) } " " span.hint { (say!(visit, "class-pin", pin = &card.pin)) }
        }
    }
}
