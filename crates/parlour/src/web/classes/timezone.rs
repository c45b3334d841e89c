//! A class's time zone: taken from its teacher's browser, and changed among its settings.

use jiff::tz::{self, TimeZone};
use maud::{Markup, html};
use parlour_engine::{Class, NewClass, zone_name};
use parlour_messages::say;

use crate::http::Fields;
use crate::web::visit::Visit;
use crate::web::widgets::{Choice, select};

/// The page's script fills it in.
pub(in crate::web) fn browsers_zone_field() -> Markup {
    html! { input type="hidden" name="timezone" data-browsers-zone; }
}

/// Without a script, or with a zone that the server does not know, the class follows the server's.
pub(in crate::web) fn new_class(fields: &Fields) -> NewClass<'_> {
    let timezone = fields.get("timezone").filter(|name| TimeZone::get(name).is_ok());
    NewClass { name: fields.text("name"), timezone, ..NewClass::default() }
}

pub(super) fn name(visit: &Visit, class: &Class) -> String {
    zone_name(&visit.engine().node.zone_of(Some(class)))
}

pub(super) fn menu(visit: &Visit, class: &Class) -> Markup {
    let current = name(visit, class);
    let is_a_place =
        |name: &String| name.contains('/') && name.starts_with(char::is_uppercase) && !name.starts_with("Etc/");
    let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).filter(is_a_place).collect();
    names.extend([current.clone(), "UTC".to_owned()]);
    names.sort();
    names.dedup();
    let choices = names.iter().map(|name| Choice::new(name, name.replace('_', " ")));
    html! {
        label.field {
            span { (say!(visit, "class-timezone")) }
            div.field translate="no" { (select("timezone", choices, &current)) }
            small { (say!(visit, "class-timezone-help")) }
        }
    }
}
