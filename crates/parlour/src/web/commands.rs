//! Forms that each post one command.

use maud::{Markup, html};
use parlour_messages::Message;

use super::visit::Visit;
use crate::http::form_key;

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
