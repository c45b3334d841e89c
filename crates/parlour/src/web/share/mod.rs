//! Share: one page for each thing, with its links and the people who have access to it.

pub(super) mod colleagues;
pub(super) mod private_link;

use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::{Message, say};

use super::page::Page;
use super::qr::qr_code;
use super::visit::Visit;
use super::widgets::{back_link, copyable};

/// For the heading of the thing at `path`.
pub(super) fn button(visit: &Visit, path: &str) -> Markup {
    html! { a.btn.small href={ (visit.url(path)) "/share" } { (say!(visit, "share-title")) } }
}

/// `name` is that of the thing at `path`.
pub(super) fn page(visit: Visit, name: &str, path: &str, content: Markup) -> Response {
    let title = say!(visit, "share-title");
    let content = html! {
        div.lead { (back_link(&visit.url(path), name)) h1 { (title) } }
        (content)
    };
    visit.page(Page::new(title, content))
}

/// A link that gives no power, ready to be handed out. Nothing goes to Google or Microsoft until theirs is followed.
pub(super) fn open_link(visit: &Visit, label: Message, path: &str, title: &str) -> Markup {
    let link = visit.link_to_share(path);
    let query =
        |names: [&str; 2]| serde_urlencoded::to_string([(names[0], &*link), (names[1], title)]).unwrap_or_default();
    let services = [
        (format!("https://classroom.google.com/share?{}", query(["url", "title"])), say!(visit, "share-classroom")),
        (format!("https://teams.microsoft.com/share?{}", query(["href", "assignTitle"])), say!(visit, "share-teams")),
    ];
    html! {
        section.card.with-qr {
            (qr_code(visit.locale, &link))
            div.stack {
                (copyable(visit.locale, "link", label, &link))
                div.buttons {
                    @for (address, label) in services {
                        a.btn.small href=(address) target="_blank" rel="noreferrer" { (label) }
                    }
                }
            }
        }
    }
}
