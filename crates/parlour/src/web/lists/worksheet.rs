//! A puzzle on one sheet of paper, and its key on another.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::Random;
use rand::SeedableRng;

use super::path;
use super::saved::word_game;
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path((id, game)): Path<(String, String)>, fields: Fields) -> Result<Response> {
    let (words, game) = (visit.engine().list(&id).await?.words, word_game(&game)?);
    let here = format!("{}/worksheet/{}", path(&id), game.about().id);
    // The number in the address is what keeps a sheet and its key together.
    let Some(number) = fields.parse::<u16>("sheet")? else {
        return Ok(visit.redirect(format!("{here}?sheet={}", rand::random_range(1000..10_000))));
    };
    let (is_key, name, engine) = (fields.get("key").is_some(), words.name().to_owned(), visit.engine().clone());
    let make = move || game.worksheet(&words, engine.lexicon(), &mut Random::seed_from_u64(number.into()));
    let sheet = visit.app.compute(make).await?.ok_or(HttpRefusal::NotFound)??;
    let content = html! {
        div.buttons.off-paper {
            button.btn.primary.needs-script type="button" data-print { "Print" }
            a.btn href=(visit.url(format!("{here}?sheet={number}{}", if is_key { "" } else { "&key" }))) { (if is_key { "The worksheet" } else { "The answer key" }) }
            a.btn href=(visit.url(&here)) { "Another puzzle" }
            a.btn href=(visit.url(path(&id))) { "Back to the list" }
        }
        @if !sheet.left_out.is_empty() {
            div.warnings.off-paper {
                h2 { "Not on this sheet" }
                ul { @for (word, reason) in sheet.left_out.iter().take(101) { li { b { (word) } ": " (reason) } } }
            }
        }
        article.paper {
            div.letterhead {
                h1 { (name) }
                p { @if is_key { b { "Answer key" } } @else { "Name: " span.line {} } " Sheet " (number) }
            }
            (if is_key { sheet.key } else { sheet.puzzle })
        }
    };
    Ok(visit.page(Page::new(format!("{name} worksheet"), content)))
}
