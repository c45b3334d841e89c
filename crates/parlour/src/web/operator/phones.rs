//! Whether phones can reach the server. Only a phone can tell, so the page has a code for one to scan.

use axum::extract::Path;
use axum::response::Response;
use jiff::Timestamp;
use maud::{Markup, html};
use parlour_messages::say;

use super::PATH;
use crate::http::{HttpRefusal, Result};
use crate::https::Https;
use crate::web::page::Page;
use crate::web::qr::qr_code;
use crate::web::visit::Visit;

/// The notes with the key in the code, so that a stranger cannot answer for a phone, and with its last use.
const KEY: &str = "phone's key";
const REACHED: &str = "reached by a phone";

async fn key(visit: &Visit) -> Result<String> {
    let node = &visit.engine().node;
    if let Some(note) = node.note(KEY).await? {
        return Ok(note.value);
    }
    let key = parlour_games::random_id(12, &mut rand::rng());
    // A failure is ignored, because the operator needs this page most when the disk is full.
    node.write_note(KEY, &key).await.ok();
    Ok(key)
}

pub(super) async fn card(visit: &Visit) -> Result<Markup> {
    let front_page = visit.link_to_share("");
    let link = format!("{front_page}/phone/{}", key(visit).await?);
    let reached = visit.engine().node.note(REACHED).await?.filter(|note| note.value == front_page);
    Ok(html! {
        section #phones .card.stack {
            h2 { (say!(visit, "operator-phones")) }
            @if let Some(https) = &visit.app.https { (certificate(visit, https)) }
            @if visit.app.site.is_shut_in() { p.warnings { (say!(visit, "operator-shut-in")) } }
            @if let Some(note) = reached {
                p role="status" { b { (say!(visit, "operator-reached", time = visit.moment_of(note.written_at))) } }
            }
            p { (say!(visit, "operator-scan")) }
            (qr_code(visit.locale, &link))
            code.path dir="ltr" { (link) }
            div { a.btn href=(visit.url(PATH)) { (say!(visit, "operator-look-again")) } }
            p.hint { (say!(visit, "operator-not-reached")) }
        }
    })
}

fn certificate(visit: &Visit, https: &Https) -> Markup {
    let end = https.certificate().and_then(|certificate| Timestamp::try_from(certificate.ends).ok());
    html! {
        @if let Some(end) = end {
            p { (say!(visit, "https-valid-until", date = visit.date_of(end.as_millisecond()))) }
        }
        @if let Some(trouble) = https.trouble() { p.fault { (visit.say(&trouble)) } }
    }
}

pub(super) async fn greet(visit: Visit, Path(key): Path<String>) -> Result<Response> {
    let node = &visit.engine().node;
    node.note(KEY).await?.filter(|note| note.value == key).ok_or(HttpRefusal::NotFound)?;
    let title = if visit.app.site.is_own_address(visit.address) {
        say!(visit, "operator-same-machine")
    } else {
        node.write_note(REACHED, &visit.link_to_share("")).await?;
        say!(visit, "operator-phone-works")
    };
    let content = html! {
        div.card.welcome {
            h1 { (title) }
            a.btn.primary href=(visit.url("/")) { (say!(visit, "site-back-home")) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}
