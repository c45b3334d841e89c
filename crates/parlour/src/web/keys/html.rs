//! The pages and cards about a player's key.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::KeyState;
use parlour_messages::{message, say};

use super::{NEW_KEY, SIGN_OUT};
use crate::http::{Failure, Result, form_key};
use crate::web::doorstep::with_next;
use crate::web::page::Page;
use crate::web::qr::qr_code;
use crate::web::visit::Visit;
use crate::web::widgets::checkbox;

async fn key_state(visit: &Visit) -> Result<Option<KeyState>> {
    let Some(player) = visit.player.filter(|_| visit.pupil.is_none()) else { return Ok(None) };
    Ok(Some(visit.engine().players.key_state(player).await?))
}

/// Where to post for a key, which is then shown on the way to `next`.
fn path_to_make(next: &str) -> String {
    with_next(&format!("{NEW_KEY}?{}", form_key()), next)
}

/// For a player's own page, and a teacher's. `here` is the path of that page.
pub(in crate::web) async fn card(visit: &Visit, here: &str) -> Result<Markup> {
    let button = |path: &str, label: String, question: Option<String>| {
        html! { form.single method="post" action=(visit.url(path)) { button.btn data-confirm=[question] { (label) } } }
    };
    Ok(html! {
            section #key .card.stack {
                h2 { (say!(visit, "key-heading")) }
                p { (say!(visit, "key-help")) }
                div.buttons {
                    @match key_state(visit).await? {
                        Some(KeyState::Saved) => {
                            @if here != "/teach" { (button(SIGN_OUT, say!(visit, "key-sign-out"), None)) }
                            (button(&path_to_make(here), say!(visit, "key-replace"), Some(say!(visit, "key-replace-question"))))
                            (button("/me/sign-others-out", say!(visit, "key-sign-others-out"), None))
                        }
                        // A teacher has the same button in the reminder above.
                        Some(_) if visit.is_teacher() && here == "/teach" => {}
    Some(_) => (button(&path_to_make(here), say!(visit, "key-make"), None)),
                        None => {}
                    }
                    a.btn href=(visit.url("/key")) { (say!(visit, "key-have-one")) }
                }
            }
        })
}

/// For the top of the page at `here`, until the teacher has saved her key.
pub(in crate::web) async fn reminder(visit: &Visit, here: &str) -> Result<Markup> {
    let is_due = visit.is_teacher() && key_state(visit).await? != Some(KeyState::Saved);
    Ok(html! {
        @if is_due {
            form #unsaved-key .warnings.stack method="post" action=(visit.url(path_to_make(here))) {
                h2 { (say!(visit, "key-unsaved-heading")) }
                p { (say!(visit, "key-unsaved")) }
                div { button.btn.primary { (say!(visit, "key-show")) } }
            }
        }
    })
}

pub(super) fn key_page(visit: Visit, key: &str, next: &str) -> Response {
    let characters: Vec<char> = key.chars().collect();
    let groups: Vec<String> = characters.chunks(4).map(String::from_iter).collect();
    let title = say!(visit, "key-heading");
    let done = if next == SIGN_OUT {
        say!(visit, "key-saved-sign-out")
    } else {
        say!(visit, "key-saved")
    };
    let content = html! {
        section.card.welcome.own-key {
            h1 { (title) }
            p { (say!(visit, "key-help")) }
            (qr_code(visit.locale, &visit.link_to_share(format!("/key/{key}"))))
            p { code #key-text { (groups.join(" ")) } }
            p { (say!(visit, "key-how-to-use", address = visit.link_to_share("/key"))) }
            p.hint { (say!(visit, "key-warning")) }
            form.actions.off-paper method="post" action=(visit.url(with_next("/me/key/saved", next))) {
                button.btn.needs-script type="button" data-print { (say!(visit, "class-print")) }
                button.btn.needs-script type="button" data-copy="key-text" { (say!(visit, "site-copy")) }
                button.btn.primary { (done) }
            }
        }
    };
    visit.page(Page::new(title, content).narrow())
}

pub(super) fn sign_in_form(visit: Visit, key: &str, next: &str, fault: Option<Failure>) -> Response {
    let title = say!(visit, "key-sign-in-heading");
    let content = html! {
        form.card.stack method="post" action=(visit.url(with_next("/key", next))) {
            h1 { (title) }
            @if let Some(fault) = &fault { p.fault role="alert" { (visit.say(&fault.message)) } }
            label.field {
                span { (say!(visit, "key-heading")) }
                input name="key" value=(key) required autocomplete="off" autocapitalize="none" spellcheck="false";
            }
            (checkbox(visit.locale, "for_today", &message!("key-for-today"), visit.is_used_by_pupils()))
            @if visit.player.is_some() && visit.pupil.is_none() { p.hint { (say!(visit, "key-replaces-player")) } }
            button.btn.primary { (say!(visit, "key-sign-in")) }
        }
    };
    visit.page(
        Page::new(title, content)
            .narrow()
            .status(fault.map_or(StatusCode::OK, |fault| fault.status)),
    )
}
