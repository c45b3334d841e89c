//! The forms on which a pupil signs in.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::Pupil;
use parlour_messages::{Message, message, say};

use super::PATH;
use crate::http::{Failure, Result};
use crate::web::doorstep::with_next;
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::checkbox;

/// A card's code as it is printed, in groups of three.
pub(in crate::web) fn grouped(code: &str) -> String {
    let digits: Vec<char> = parlour_words::plain_keys(code).chars().filter(char::is_ascii_digit).collect();
    Vec::from_iter(digits.chunks(3).map(String::from_iter)).join(" ")
}

/// In place of the page at `next`, which is for a class's pupils, and to which it then leads.
pub(in crate::web) async fn ask_for_card(visit: Visit, next: &str) -> Result<Response> {
    let page = card_page(&visit, "", next, None).await?;
    Ok(visit.page(page.status(StatusCode::FORBIDDEN)))
}

pub(super) async fn offer_sign_in(visit: Visit, code: &str, next: &str) -> Result<Response> {
    let page = card_page(&visit, code, next, None).await?;
    Ok(visit.page(page))
}

/// Keeps what was typed, so that a slip costs one digit and not fifteen.
pub(super) async fn offer_again(visit: Visit, code: &str, next: &str, failure: &Failure) -> Result<Response> {
    let page = card_page(&visit, code, next, Some(&failure.message)).await?;
    Ok(visit.page(page.status(failure.status)))
}

async fn card_page(visit: &Visit, code: &str, next: &str, fault: Option<&Message>) -> Result<Page> {
    let (current, earlier) = (visit.pupil().await?, visit.earlier_pupils().await?);
    let url = |query: &str| visit.url(with_next(&format!("{PATH}?{query}"), next));
    let title = say!(visit, "class-sign-in-first");
    let content = html! {
        h1 { (title) }
        @if let Some(pupil) = &current {
            p role="status" {
                (say!(visit, "card-signed-in-as", name = &pupil.name))
                @if !next.is_empty() { " " (say!(visit, "card-for-another-class")) }
            }
        }
        @if !earlier.is_empty() {
            section.card.stack {
                h2 { (say!(visit, "class-tap-your-name")) }
                ul.names {
                    @for pupil in &earlier {
                        li { a.btn href=(url(&format!("pupil={}", pupil.id))) { bdi { (pupil.name) } } }
                    }
                }
            }
        }
        form.card.stack method="post" action=(url("command=card")) {
            @if let Some(fault) = fault { p.fault role="alert" { (visit.locale.say(fault)) } }
            label.field {
                span { (say!(visit, "card-code")) }
                input.card-code name="code" value=(grouped(code)) dir="ltr" inputmode="numeric" autocomplete="off"
                    placeholder="123 456 789 012 345" maxlength="30" required autofocus[earlier.is_empty()];
                small { (say!(visit, "card-code-help")) }
            }
            (shared_device_box(visit))
            button.btn.primary { (say!(visit, "key-sign-in")) }
        }
        @if current.is_some() || !earlier.is_empty() {
            form method="post" action=(url("command=sign-out")) {
                button.btn { (say!(visit, "card-forget-pupils")) }
            }
        } @else {
            p { a href=(visit.url(with_next("/key", next))) { (say!(visit, "card-i-am-the-teacher")) } }
        }
    };
    Ok(Page::new(title, content).narrow())
}

pub(super) fn ask_for_pin(visit: Visit, pupil: &Pupil, next: &str) -> Response {
    let content = html! {
        form.card.stack method="post" action=(visit.url(with_next(&format!("{PATH}?command=pin"), next))) {
            h1 { bdi { (pupil.name) } }
            input type="hidden" name="pupil" value=(pupil.id);
            (pin_field(&visit, true))
            (shared_device_box(&visit))
            button.btn.primary { (say!(visit, "key-sign-in")) }
            a.btn href=(visit.url(with_next(PATH, next))) { (say!(visit, "class-not-me")) }
        }
    };
    let title = say!(visit, "class-sign-in-first");
    visit.page(Page::new(title, content).narrow())
}

pub(in crate::web) fn pin_field(visit: &Visit, has_focus: bool) -> Markup {
    html! {
        label.field {
            span { (say!(visit, "class-your-pin")) }
            input.pin name="pin" inputmode="numeric" autocomplete="off" maxlength="12" required autofocus[has_focus];
        }
    }
}

/// With a word for a teacher, whom a pupil's sign-in would sign out.
pub(in crate::web) fn shared_device_box(visit: &Visit) -> Markup {
    html! {
        (checkbox(visit.locale, "for_this_lesson", &message!("class-for-this-lesson"), visit.seems_shared(None)))
        @if visit.is_teacher() { p.warnings { (say!(visit, "card-on-teachers-browser")) } }
    }
}
