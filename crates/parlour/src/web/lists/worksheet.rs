//! A puzzle on one sheet of paper, and its key on another.

use std::sync::Arc;

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{ListId, Random, WorksheetOrder};
use parlour_messages::{Locale, message, say};
use rand::SeedableRng;

use super::{path, picture_sheets, word_game, word_games};
use crate::http::{Caller, Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;
use crate::web::widgets::back_link;

const MAX_LEFT_OUT_SHOWN: usize = 101;

/// Print: which sheet.
pub(super) async fn choose(visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    let words = visit.engine().library.list(&id).await?.words;
    let url = visit.url(path(&id));
    let title = say!(visit, "list-print");
    let content = html! {
            div.lead { (back_link(&url, words.name())) h1 { (title) } }
            div.things-to-do {
                @for game in word_games().filter(|game| game.has_worksheets()) {
                    a.card href={ (url) "/worksheet/" (game.about().id) } {
                        b { (say!(visit, "worksheet-title", name = game.about().name.clone())) } " "
                        small { (say!(visit, "worksheet-with-key")) }
                    }
                }
                @if picture_sheets::can_be_made_of(&words) {
                    @for (end, name) in [("cards", message!("picture-cards")), ("bingo", message!("picture-bingo"))] {
                        a.card href={ (url) "/" (end) } { b { (visit.say(&name)) } " " small { (visit.say(&name.attribute("help"))) } }
                    }
                }
    a.card href={ (url) "?print" } { b { (say!(visit, "worksheet-the-list")) } }
            }
        };
    Ok(visit.page(Page::new(title, content)))
}

pub(super) async fn show(visit: Visit, Path((id, game)): Path<(ListId, String)>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    let game = word_game(&game)?;
    let here = format!("{}/worksheet/{}", path(&id), game.about().id);
    let shows_meanings = fields.get("meanings").is_some();
    let kind = if shows_meanings { "meanings&" } else { "" };
    let Some(number) = fields.parse::<u16>("sheet")? else {
        return Ok(visit.redirect(format!("{here}?{kind}sheet={}", rand::random_range(1000..10_000))));
    };
    // The number seeds the puzzle. With the list's revision, it says whether a sheet and a key match.
    let printed_number = format!("{number}-{}{}", &list.revision()[..4], if shows_meanings { "-m" } else { "" });
    let words = Arc::new(list.words);

    let has_meanings = game.about().option("clues").is_some() && words.has_clues();
    let name = words.name().to_owned();
    let locale = visit.locale;
    let caller = Caller::clone(&visit);
    let list = words.clone();
    let make = move || {
        let order = WorksheetOrder {
            list: &list,
            lexicon: caller.engine().node.lexicon(),
            reader: caller.reader_in(None),
            shows_meanings,
        };
        game.worksheet(&order, &mut Random::seed_from_u64(number.into()))
    };
    let sheet = visit.compute(make).await?.ok_or(HttpRefusal::NotFound)??;

    let is_key = fields.get("key").is_some();
    if is_key || sheet.spells_words || !sheet.left_out.is_empty() {
        visit.note_shown(&words).await;
    }
    let sheet_url = visit.url(format!("{here}?{kind}sheet={number}"));
    let content = html! {
        div.buttons.off-paper {
            button.btn.primary.needs-script type="button" data-print { (say!(locale, "worksheet-print")) }
            @if is_key {
                a.btn href=(sheet_url) { (say!(locale, "worksheet-show-puzzle")) }
            } @else {
                a.btn href={ (sheet_url) "&key" } { (say!(locale, "worksheet-show-key")) }
            }
            @if shows_meanings {
                a.btn href={ (visit.url(&here)) "?sheet=" (number) } { (say!(locale, "worksheet-show-words")) }
            } @else if has_meanings {
                a.btn href={ (visit.url(&here)) "?meanings&sheet=" (number) } { (say!(locale, "worksheet-show-meanings")) }
            }
            a.btn href={ (visit.url(&here)) @if shows_meanings { "?meanings" } } { (say!(locale, "worksheet-another")) }
            a.btn href=(visit.url(path(&id))) { (say!(locale, "worksheet-back")) }
        }
        @if !sheet.left_out.is_empty() { (left_out(locale, &sheet.left_out)) }
        article.paper {
            (letterhead(locale, &name, &printed_number, is_key))
            (if is_key { sheet.key } else { sheet.puzzle })
        }
    };
    Ok(visit.page(Page::new(say!(locale, "worksheet-title", name), content).styles_of(&[game])))
}

fn left_out(locale: Locale, words: &[(String, String)]) -> Markup {
    html! {
        div.warnings.off-paper {
            h2 { (say!(locale, "worksheet-left-out")) }
            ul {
                @for (word, reason) in words.iter().take(MAX_LEFT_OUT_SHOWN) {
                    li { b { bdi { (word) } } ": " (reason) }
                }
            }
        }
    }
}

fn letterhead(locale: Locale, name: &str, number: &str, is_key: bool) -> Markup {
    html! {
        div.letterhead {
            h1 { bdi { (name) } }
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
