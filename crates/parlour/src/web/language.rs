//! Picking the language of the pages. The menu is a page of its own, so that no other grows with the languages.

use axum::response::Response;
use maud::{Markup, html};
use parlour_messages::{Locale, say};

use super::page::Page;
use super::visit::Visit;
use crate::http::Site;

pub(super) const PATH: &str = "/language";

/// A globe, for whoever cannot read the page that they are on.
pub(super) fn button(site: &Site, locale: Locale) -> Markup {
    let label = say!(locale, "language-heading");
    html! {
        a.globe href=(site.url(PATH)) aria-label=(label) title=(label) {
            svg viewBox="0 0 24 24" aria-hidden="true" {
                path d="M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" {}
            }
        }
    }
}

pub(super) async fn show(visit: Visit) -> Response {
    let back = way_back(&visit);
    let mut locales = Vec::from_iter(Locale::all());
    locales.sort_by_key(|locale| locale.name().to_lowercase());
    let title = say!(visit, "language-heading");
    let content = html! {
        h1 { (title) }
        ul.languages {
            @for locale in locales {
                li {
                    a.btn href={ (back) "lang=" (locale.tag()) } rel="nofollow"
                        lang=(locale.tag()) aria-current=[(locale == visit.locale).then_some("true")] {
                            (locale.name())
                        }
                }
            }
        }
        p { (say!(visit, "language-help")) }
        p.hint { (say!(visit, "language-model-written")) }
    };
    visit.page(Page::new(title, content).narrow())
}

/// The address of the page that the visitor was reading, ready for one more parameter.
fn way_back(visit: &Visit) -> String {
    let Some(page) = visit.came_from().filter(|page| page.path() != visit.url(PATH)) else { return visit.url("/?") };
    let parameters = page.query().unwrap_or_default().split('&');
    let kept = parameters.filter(|pair| !pair.is_empty() && !pair.starts_with("lang="));
    kept.fold(format!("{}?", page.path()), |address, pair| address + pair + "&")
}
