//! A puzzle on one sheet of paper, and its key on another.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::Random;
use parlour_messages::{Locale, say};
use rand::SeedableRng;

use super::{path, word_game};
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;

const MAX_LEFT_OUT_SHOWN: usize = 101;

pub(super) async fn show(visit: Visit, Path((id, game)): Path<(String, String)>, fields: Fields) -> Result<Response> {
    let words = visit.engine().list(&id).await?.words;
    let game = word_game(&game)?;
    let here = format!("{}/worksheet/{}", path(&id), game.about().id);
    // The number seeds the puzzle, so a sheet and its key with the same number match.
    let Some(number) = fields.parse::<u16>("sheet")? else {
        return Ok(visit.redirect(format!("{here}?sheet={}", rand::random_range(1000..10_000))));
    };
    let name = words.name().to_owned();
    let locale = visit.locale;
    let engine = visit.engine().clone();
    let make = move || game.worksheet_in(locale, &words, engine.lexicon(), &mut Random::seed_from_u64(number.into()));
    let sheet = visit.app.compute(make).await?.ok_or(HttpRefusal::NotFound)??;

    let is_key = fields.get("key").is_some();
    let sheet_url = visit.url(format!("{here}?sheet={number}"));
    let content = html! {
        div.buttons.off-paper {
            button.btn.primary.needs-script type="button" data-print { (say!(locale, "worksheet-print")) }
            @if is_key {
                a.btn href=(sheet_url) { (say!(locale, "worksheet-show-puzzle")) }
            } @else {
                a.btn href={ (sheet_url) "&key" } { (say!(locale, "worksheet-show-key")) }
            }
            a.btn href=(visit.url(&here)) { (say!(locale, "worksheet-another")) }
            a.btn href=(visit.url(path(&id))) { (say!(locale, "worksheet-back")) }
        }
        @if !sheet.left_out.is_empty() { (left_out(locale, &sheet.left_out)) }
        article.paper {
            (letterhead(locale, &name, number, is_key))
            (if is_key { sheet.key } else { sheet.puzzle })
        }
    };
    Ok(visit.page(Page::new(say!(locale, "worksheet-title", name), content)))
}

fn left_out(locale: Locale, words: &[(String, String)]) -> Markup {
    html! {
        div.warnings.off-paper {
            h2 { (say!(locale, "worksheet-left-out")) }
            ul {
                @for (word, reason) in words.iter().take(MAX_LEFT_OUT_SHOWN) {
                    li { b { (word) } ": " (reason) }
                }
            }
        }
    }
}

fn letterhead(locale: Locale, name: &str, number: u16, is_key: bool) -> Markup {
    html! {
        div.letterhead {
            h1 { (name) }
            p {
                @if is_key {
                    b { (say!(locale, "worksheet-key")) }
                } @else {
                    (say!(locale, "worksheet-pupils-name")) " " span.line {}
                }
                " " (say!(locale, "worksheet-number", number))
            }
        }
    }
}
