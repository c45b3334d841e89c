//! Credits and notices.

use axum::response::Response;
use maud::html;

use super::page::Page;
use super::visit::Visit;

pub(super) async fn show(visit: Visit) -> Response {
    let content = html! {
        article.prose {
            h1 { "About Parlour" }
            p { "Parlour " (env!("CARGO_PKG_VERSION")) " is free software, under the MIT licence or the Apache 2.0 licence, as you choose." }
            h2 { "What is kept about you" }
            p {
                "A cookie with a random token, the names that you type, and your games. There are no accounts and no trackers. "
                a href=(visit.url("/me")) { "Your page" } " has a button that deletes it all."
            }
            h2 { "The words" }
            p { "The clues, the categories and the list of blocked words are model-written." }
            p {
                "The dictionary is a modified version of SCOWL 2020.12.07, by Kevin Atkinson and others: accents are folded, "
                "some words are added and some are removed. Its copyright notice follows."
            }
            pre.notice { (parlour_words::SCOWL_COPYRIGHT) }
        }
    };
    visit.page(Page::new("About", content))
}
