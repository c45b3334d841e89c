//! A guide for students who write their first client, against the classic Monty Hall API.

use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::{Argument, markup, say};

use super::page::Page;
use super::visit::Visit;
use crate::http::CLASSIC_API;

/// The address in the examples' files, which the page replaces with this server's.
const EXAMPLE_ADDRESS: &str = "http://localhost:8080/monty-hall/server.php";

pub(super) async fn show(visit: Visit) -> Response {
    let locale = visit.locale;
    let error = r#"{"error": "cannot choose opened door"}"#;
    let content = html! {
        article.prose {
            h1 { (say!(locale, "client-heading")) }
            p { (say!(locale, "client-introduction")) }
            (commands(&visit))
            p { (markup!(locale, "client-numbers")) }
            h2 { (say!(locale, "client-terminal-heading")) }
            (example(&visit, "curl", include_str!("../../examples/monty-hall.sh")))
            h2 { (say!(locale, "client-javascript-heading")) }
            p { (markup!(locale, "client-javascript")) }
            (example(&visit, "fetch", include_str!("../../examples/monty-hall.mjs")))
            h2 { (say!(locale, "client-errors-heading")) }
            p { (markup!(locale, "client-errors", error)) }
            p { (markup!(locale, "client-next", link = Argument::Code(visit.url("/api/docs")))) }
        }
    };
    visit.page(Page::new(say!(locale, "client-title"), content))
}

fn commands(visit: &Visit) -> Markup {
    let commands = [
        ("newGame", "", "game_id".to_owned()),
        ("firstChoice", "game_id, choice", "opened_door".to_owned()),
        ("finalChoice", "game_id, choice", say!(visit, "client-final-answer")),
        ("stats", "", "switchWins, switchLoss, noSwitchWins, noSwitchLoss".to_owned()),
    ];
    html! {
        table {
            thead {
                tr {
                    th.text scope="col" translate="no" { "cmd" }
                    th.text scope="col" { (say!(visit, "client-send")) }
                    th.text scope="col" { (say!(visit, "client-get-back")) }
                }
            }
            tbody translate="no" {
                @for (name, parameters, answer) in commands {
                    tr {
                        th scope="row" { code { (name) } }
                        td.text { (parameters) }
                        td.text { (answer) }
                    }
                }
            }
        }
    }
}

fn example(visit: &Visit, id: &str, source: &str) -> Markup {
    let source = source.replace(EXAMPLE_ADDRESS, &visit.link_to_share(CLASSIC_API));
    html! {
        pre id=(id) tabindex="0" { code { (source) } }
        button.btn.small.needs-script type="button" data-copy=(id) { (say!(visit, "site-copy")) }
    }
}
