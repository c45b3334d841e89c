//! The page for a request that failed.

use axum::http::StatusCode;
use axum::response::Response;
use maud::html;
use parlour_messages::{Locale, say};

use super::doorstep::password_form;
use super::page::Page;
use super::widgets::tiles;
use crate::http::{Failure, Site};

pub(crate) fn failure_page(site: &Site, locale: Locale, failure: &Failure) -> Response {
    if failure.wants_password() {
        return password_form(site, locale, "/").render(site, locale, None);
    }
    let title = match failure.status {
        StatusCode::NOT_FOUND => say!(locale, "failure-not-found"),
        StatusCode::TOO_MANY_REQUESTS => say!(locale, "failure-too-fast"),
        StatusCode::SERVICE_UNAVAILABLE => say!(locale, "failure-unavailable"),
        _ => say!(locale, "failure-other"),
    };
    let content = html! {
        div.card.welcome {
            (tiles(&say!(locale, "failure-tiles")))
            h1 { (title) }
            p #failure { (locale.say(&failure.message)) }
            a.btn.primary href=(site.url("/")) { (say!(locale, "site-back-home")) }
        }
    };
    Page::new(title, content).narrow().status(failure.status).render(site, locale, None)
}
