//! The pieces of a teacher's forms.

use maud::{Markup, html};
use parlour_engine::Card;
use parlour_messages::{Message, say};

use crate::http::form_key;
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

/// A form that posts one command to `url`.
pub(super) fn command(visit: &Visit, url: &str, name: &str, fields: Markup, label: Message) -> Markup {
    form(url, name, fields, html! { button.btn { (visit.say(&label)) } })
}

/// A command's form that first asks the `.question` of its label.
pub(super) fn careful_command(visit: &Visit, url: &str, name: &str, fields: Markup, label: Message) -> Markup {
    let question = visit.say(&label.attribute("question"));
    form(url, name, fields, html! { button.btn.danger data-confirm=(question) { (visit.say(&label)) } })
}

fn form(url: &str, command: &str, fields: Markup, button: Markup) -> Markup {
    html! {
        form.stack method="post" action={ (url) "?command=" (command) "&" (form_key()) } { (fields) div { (button) } }
    }
}
