//! The page for a request that failed.

use axum::http::StatusCode;
use axum::response::Response;
use maud::html;
use parlour_messages::{Locale, message, say};

use super::card;
use super::doorstep::{password_form, with_next};
use super::page::Page;
use super::profile;
use super::widgets::tiles;
use crate::http::{Failure, Site};

pub(crate) fn failure_page(site: &Site, locale: Locale, failure: &Failure, way_back: &str, is_pupil: bool) -> Response {
    if failure.wants_password() {
        return password_form(site, locale, "/").render(site, locale, None);
    }
    let title = match failure.status {
        StatusCode::NOT_FOUND => say!(locale, "failure-not-found"),
        StatusCode::TOO_MANY_REQUESTS => say!(locale, "failure-too-fast"),
        StatusCode::SERVICE_UNAVAILABLE => say!(locale, "failure-unavailable"),
        _ if failure.wants_pupil() || failure.wants_teacher() => say!(locale, "failure-sign-in"),
        _ => say!(locale, "failure-other"),
    };
    let way_in = if failure.wants_pupil() {
        Some((card::PATH, say!(locale, "class-sign-in-first")))
    } else {
        failure.wants_teacher().then(|| ("/key", say!(locale, "key-sign-in-heading")))
    };
    let content = html! {
        div.card.welcome {
            (tiles(&say!(locale, "failure-tiles")))
            h1 { (title) }
            p #failure { (locale.say(&failure.message)) }
            @if let Some((path, label)) = &way_in {
                a.btn.primary href=(site.url(with_next(path, way_back))) { (label) }
            }
            @if failure.message == message!("class-refused-pupil-is-signed-in") {
                a.btn href=(site.url(card::PATH)) { (say!(locale, "card-pupils-on-device")) }
            }
            @if is_pupil { a.btn href=(site.url(profile::PATH)) { (say!(locale, "class-your-page")) } }
            a.btn.primary[way_in.is_none()] href=(site.url("/")) { (say!(locale, "site-back-home")) }
        }
    };
    Page::new(title, content)
        .narrow()
        .status(failure.status)
        .for_pupil(is_pupil)
        .render(site, locale, None)
}
