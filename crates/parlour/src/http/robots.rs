//! Telling a person's browser from a crawler or a link previewer, for which nothing is to be stored.

use axum::extract::State;
use axum::http::request::Parts;
use axum::http::{Method, header};

use super::app::App;
use super::headers::{header_text, query_value};

/// A person who has been taken for a robot sends this in the query, by pressing a button.
pub(crate) const PERSON: &str = "person";
/// In lower case. Others are found out by not keeping cookies.
const ROBOT_NAMES: [&str; 8] = ["bot", "crawl", "spider", "slurp", "preview", "externalhit", "whatsapp/", "embed"];
/// The pages that a search engine may list, beside those of the games.
const PUBLIC_PAGES: [&str; 9] = [
    "",
    "/",
    "/about",
    "/api/docs",
    "/categories",
    "/categories/{id}",
    "/daily",
    "/monty-hall/lab",
    "/monty-hall/client",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Agent {
    Person,
    Robot,
    Unknown,
}

impl Agent {
    pub(crate) fn of(request: &Parts) -> Self {
        let text = |name| header_text(&request.headers, name).unwrap_or_default().to_ascii_lowercase();
        if !request.method.is_safe() || (request.method == Method::GET && query_value(&request.uri, PERSON).is_some()) {
            return Self::Person;
        }
        // Cubot makes phones.
        let name = text("user-agent").replace("cubot", "");
        let is_prefetch = text("sec-purpose").contains("prefetch") || text("purpose") == "prefetch";
        if request.method == Method::HEAD || is_prefetch || ROBOT_NAMES.iter().any(|robot| name.contains(robot)) {
            Self::Robot
        } else if text("sec-fetch-mode") == "navigate"
            || request.headers.contains_key(header::UPGRADE_INSECURE_REQUESTS)
        {
            Self::Person
        } else {
            Self::Unknown
        }
    }
}

/// `route` is without the base path.
pub(super) fn may_be_indexed(route: &str) -> bool {
    let game = route.strip_prefix('/').and_then(parlour_games::GameId::find);
    PUBLIC_PAGES.contains(&route) || game.is_some() || route.starts_with("/assets/")
}

/// A private page is not named here, so that a crawler that has its link still reads its `noindex`.
pub(crate) async fn robots_txt(State(app): State<App>) -> String {
    let closed = ["/api/v1/", "/console", "/daily/", "/*/daily/", "/*/scores", "/monty-hall/server.php", "/random"];
    let rules: String = closed.iter().map(|path| format!("Disallow: {}\n", app.site.url(path))).collect();
    format!("User-agent: *\n{rules}")
}
