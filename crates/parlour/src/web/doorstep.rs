//! What comes before a page: a check that a person is there, or the operator's leave.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Addition, Error};
use parlour_messages::{Locale, Message, message, say};

use super::page::Page;
use super::visit::Visit;
use crate::http::{Agent, Fields, PASSWORD_COOKIE, PERSON, Result, Site};

/// Gives the visit that `$check` admits, and otherwise returns its answer from the handler.
macro_rules! admit {
    ($check:ident, $visit:expr) => {
        match $crate::web::doorstep::$check($visit) {
            Ok(visit) => visit,
            Err(response) => return Ok(*response),
        }
    };
}
pub(super) use admit;

pub(super) const PASSWORD_PATH: &str = "/password";
/// In the query of a visitor who has been given a cookie and sent back, to see whether they keep it.
const COOKIE_TEST: &str = "cookie-test";

/// For a page that would deal a game: the visit if it may go on, or else what to answer instead.
pub(super) fn admit_person(mut visit: Visit) -> std::result::Result<Visit, Box<Response>> {
    let path = visit.uri.path().to_owned();
    let pairs = visit.uri.query().unwrap_or_default().split('&');
    let (tests, query): (Vec<&str>, Vec<&str>) =
        pairs.filter(|pair| !pair.is_empty()).partition(|&pair| pair == COOKIE_TEST);
    let was_tested = !tests.is_empty();
    let query: String = query.iter().map(|pair| format!("{pair}&")).collect();
    let response = match (visit.agent, visit.player) {
        (Agent::Robot, _) => ask_to_start(visit),
        (_, Some(_)) if was_tested => visit.redirect(format!("{path}?{query}").trim_end_matches(['?', '&'])),
        (Agent::Person, _) | (_, Some(_)) => return Ok(visit),
        (Agent::Unknown, None) if was_tested => ask_to_start(visit),
        (Agent::Unknown, None) => {
            visit.expect_return();
            visit.redirect(format!("{path}?{query}{COOKIE_TEST}"))
        }
    };
    Err(response.into())
}

fn ask_to_start(visit: Visit) -> Response {
    let content = html! {
        form.card.welcome action=(visit.url(visit.uri.path())) {
            h1 { (say!(visit, "home-heading")) }
            p { (say!(visit, "doorstep-needs-cookie")) }
            button.btn.primary name=(PERSON) value="1" { (say!(visit, "doorstep-start")) }
        }
    };
    visit.page(Page::untitled(content).narrow())
}

/// For a page whose form would take an invitation or the password: that is asked first, so that nothing typed is lost.
pub(super) fn admit_maker(visit: Visit) -> std::result::Result<Visit, Box<Response>> {
    admit_to(Addition::Published, visit)
}

pub(super) fn admit_host(visit: Visit) -> std::result::Result<Visit, Box<Response>> {
    admit_to(Addition::Room, visit)
}

fn admit_to(addition: Addition, visit: Visit) -> std::result::Result<Visit, Box<Response>> {
    let (site, here) = (&visit.app.site, visit.uri.to_string());
    let page = match visit.account.check_may_make(addition) {
        Ok(()) => return Ok(visit),
        Err(Error::PasswordRequired) => password_form(site, visit.locale, &here),
        Err(_) => uninvited(site, visit.locale, &here),
    };
    Err(visit.page(page).into())
}

/// Why a form that is shown again was refused. If the password has changed meanwhile, the form need not be left.
pub(super) fn fault(visit: &Visit, reason: &Message) -> Markup {
    let wants_password = *reason == message!("error-password-required");
    html! {
        p.fault role="alert" {
            (visit.say(reason))
            @if wants_password {
                " " a href=(visit.url(PASSWORD_PATH)) target="_blank" { (say!(visit, "password-elsewhere")) }
            }
        }
    }
}

fn uninvited(site: &Site, locale: Locale, next: &str) -> Page {
    let title = say!(locale, "invitation-needed");
    let content = html! {
        div.card.stack {
            h1 { (title) }
            p #failure { (say!(locale, "error-invitation-required")) }
            div.buttons {
                a.btn.primary href=(site.url(with_next("/key", next))) { (say!(locale, "key-sign-in-heading")) }
                a.btn href=(site.url("/")) { (say!(locale, "site-back-home")) }
            }
        }
    };
    Page::new(title, content).narrow().status(StatusCode::FORBIDDEN)
}

/// `next` is the path to go on to.
pub(super) fn password_form(site: &Site, locale: Locale, next: &str) -> Page {
    let title = say!(locale, "password-title");
    let content: Markup = html! {
        form.card.stack method="post" action=(site.url(PASSWORD_PATH)) {
            h1 { (title) }
            p #failure { (say!(locale, "error-password-required")) }
            input type="hidden" name="next" value=(next);
            label.field {
                span { (say!(locale, "password-label")) }
                input name="password" type="password" required autofocus autocomplete="current-password";
            }
            button.btn.primary { (say!(locale, "password-go-on")) }
        }
    };
    Page::new(title, content).narrow().status(StatusCode::FORBIDDEN)
}

pub(super) async fn show_password(visit: Visit) -> Response {
    admit_host(visit).map_or_else(|response| *response, |visit| visit.redirect("/"))
}

pub(super) async fn take_password(mut visit: Visit, fields: Fields) -> Result<Response> {
    let proof = visit.app.proof_of(fields.text("password").as_bytes());
    let next = next_in(&fields).unwrap_or("/");
    if !visit.account.is_right(Some(&proof))? {
        // A redirect, so that Back does not offer to send the form again.
        visit.report_fault("password_required", &message!("password-wrong"));
        return Ok(visit.redirect(if next == "/" { PASSWORD_PATH } else { next }));
    }
    visit.set_cookie(PASSWORD_COOKIE, proof);
    visit.report_done(&message!("password-remembered"));
    Ok(visit.redirect(next))
}

/// The page that a form is to lead on to, if it names one of ours.
pub(super) fn next_in(fields: &Fields) -> Option<&str> {
    fields.get("next").filter(|next| is_own_path(next))
}

/// `path`, with the page to lead on to unless that is empty.
pub(super) fn with_next(path: &str, next: &str) -> String {
    if next.is_empty() {
        return path.to_owned();
    }
    let query = serde_urlencoded::to_string([("next", next)]).unwrap_or_default();
    format!("{path}{}{query}", if path.contains('?') { '&' } else { '?' })
}

/// Browsers read a second slash, or a backslash, as the start of another site's name.
fn is_own_path(text: &str) -> bool {
    text.starts_with('/')
        && !text.starts_with("//")
        && text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}
