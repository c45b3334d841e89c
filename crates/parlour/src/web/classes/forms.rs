//! The pieces of a teacher's forms.

use maud::{Markup, html};
use parlour_engine::Card;
use parlour_messages::say;

use crate::web::card::grouped;
use crate::web::visit::Visit;

pub(super) fn register_field(visit: &Visit, label: &str, text: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            textarea name="register" rows="8" spellcheck="false" { (text) }
            small { (say!(visit, "class-register-help")) }
        }
    }
}

pub(super) fn name_field(label: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name="name" value=(value) required maxlength="60" autocomplete="off"; } }
}

pub(super) fn credentials(visit: &Visit, card: &Card) -> Markup {
    html! {
        @if card.locked { span.fault { (say!(visit, "class-locked")) } }
        span.credentials {
            span.code dir="ltr" { (grouped(&card.card)) } " " span.hint { (say!(visit, "class-pin", pin = &card.pin)) }
        }
    }
}
