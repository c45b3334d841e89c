//! A player's key: making one to print, and signing in with it.

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use maud::{Markup, html};
use parlour_messages::{message, say};

use super::page::Page;
use super::qr::qr_code;
use super::visit::Visit;
use crate::http::{App, Fields, PLAYER_COOKIE, Result};

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/me/key", post(make))
        .route("/me/sign-others-out", post(sign_others_out))
        .route("/key", get(async |visit| sign_in_form(visit, "")).post(sign_in))
        // Opening the link changes nothing by itself, since a camera's preview opens links too.
        .route("/key/{key}", get(async |visit, Path(key): Path<String>| sign_in_form(visit, &key)))
}

/// For a player's own page, and a teacher's.
pub(super) async fn card(visit: &Visit) -> Result<Markup> {
    let stamp = match visit.player {
        Some(player) => visit.engine().key_stamp(player).await?,
        None => None,
    };
    Ok(html! {
        section #key .card.stack {
            h2 { (say!(visit, "key-heading")) }
            p { (say!(visit, "key-help")) }
            div.buttons {
                @if let Some(stamp) = stamp {
                    @let question = Some(say!(visit, "key-replace-question"));
                    (button(visit, &format!("/me/key?replaces={stamp}"), say!(visit, "key-replace"), question))
                    (button(visit, "/me/sign-others-out", say!(visit, "key-sign-others-out"), None))
                } @else if visit.player.is_some() {
                    (button(visit, "/me/key", say!(visit, "key-make"), None))
                }
                a.btn href=(visit.url("/key")) { (say!(visit, "key-have-one")) }
            }
        }
    })
}

fn button(visit: &Visit, path: &str, label: String, question: Option<String>) -> Markup {
    html! { form.single method="post" action=(visit.url(path)) { button.btn data-confirm=[question] { (label) } } }
}

/// It answers with the page itself, since the key cannot be shown again.
async fn make(mut visit: Visit, fields: Fields) -> Result<Response> {
    let player = visit.identify().await?;
    // A reload sends the form again, and must not end the key that has just been printed.
    if visit.engine().key_stamp(player).await?.as_deref() != fields.get("replaces") {
        visit.report_done(&message!("key-made-already"));
        return Ok(visit.redirect("/me"));
    }
    let key = visit.engine().new_key(player).await?;
    let characters: Vec<char> = key.chars().collect();
    let groups: Vec<String> = characters.chunks(4).map(String::from_iter).collect();
    let title = say!(visit, "key-heading");
    let content = html! {
        section.card.welcome.key data-personal {
            h1 { (title) }
            (qr_code(visit.locale, &visit.link_to_share(format!("/key/{key}"))))
            p { code #key-text { (groups.join(" ")) } }
            p { (say!(visit, "key-how-to-use", address = visit.link_to_share("/key"))) }
            p.hint { (say!(visit, "key-warning")) }
            div.actions.off-paper {
                button.btn.primary.needs-script type="button" data-print { (say!(visit, "class-print")) }
                button.btn.needs-script type="button" data-copy="key-text" { (say!(visit, "site-copy")) }
                a.btn href=(visit.url("/teach")) { (say!(visit, "key-done")) }
            }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

fn sign_in_form(visit: Visit, key: &str) -> Response {
    let title = say!(visit, "key-sign-in-heading");
    let content = html! {
        form.card.stack method="post" action=(visit.url("/key")) {
            h1 { (title) }
            label.field {
                span { (say!(visit, "key-heading")) }
                input name="key" value=(key) required autocomplete="off" autocapitalize="none" spellcheck="false";
            }
            @if visit.player.is_some() { p.hint { (say!(visit, "key-replaces-player")) } }
            button.btn.primary { (say!(visit, "key-sign-in")) }
        }
    };
    visit.page(Page::new(title, content).narrow())
}

async fn sign_in(mut visit: Visit, fields: Fields) -> Result<Response> {
    let outcome = visit.engine().sign_in_with_key(fields.text("key")).await;
    let Some((player, token)) = visit.report_refusal(outcome)? else { return Ok(visit.redirect("/key")) };
    visit.set_cookie(PLAYER_COOKIE, token);
    visit.report_done(&message!("key-signed-in"));
    let teaches =
        !visit.engine().classes_of(player).await?.is_empty() || !visit.engine().lists_of(player).await?.is_empty();
    Ok(visit.redirect(if teaches { "/teach" } else { "/me" }))
}

async fn sign_others_out(mut visit: Visit) -> Result<Response> {
    visit.sign_others_out().await?;
    visit.report_done(&message!("key-others-signed-out"));
    Ok(visit.redirect("/me"))
}
