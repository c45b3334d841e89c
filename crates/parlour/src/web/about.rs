//! Credits and notices.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use maud::html;
use parlour_messages::{Argument, markup, say};

use super::page::Page;
use super::visit::Visit;
use crate::http::inflated;

pub(super) async fn notices() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], inflated!("NOTICES.txt"))
}

pub(super) async fn show(visit: Visit) -> Response {
    let content = html! {
        article.prose {
            h1 { (say!(visit, "about-heading")) }
            p { (say!(visit, "about-licence", version = env!("CARGO_PKG_VERSION"))) }
            p { (markup!(visit.locale, "about-notices", link = Argument::Code(visit.url("/about/notices")))) }
            h2 { (say!(visit, "about-privacy-heading")) }
            p { (markup!(visit.locale, "about-privacy", link = Argument::Code(visit.url("/me")))) }
            h2 { (say!(visit, "about-words-heading")) }
            p { (say!(visit, "about-model-written")) }
            p { (say!(visit, "about-cldr")) }
            p { (say!(visit, "about-dictionary")) }
            pre.notice lang="en" { (parlour_words::SCOWL_COPYRIGHT) }
            h2 { (say!(visit, "about-pictures-heading")) }
            p { (say!(visit, "about-pictures")) }
            pre.notice lang="en" { (parlour_words::PICTURES_COPYRIGHT) }
        }
    };
    let title = say!(visit, "about-title");
    visit.page(Page::new(title, content))
}
