//! A list's pictures on paper: cards to cut out, and bingo.

use std::collections::HashSet;

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::{ListId, Random};
use parlour_messages::say;
use parlour_words::{Picture, WordList};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::path;
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::page::Page;
use crate::web::visit::Visit;

/// As many as the smallest bingo card has.
const MIN_PICTURES: usize = 4;
/// One for each pupil of a large class.
const BINGO_CARDS: usize = 32;
const BINGO_CARDS_ON_A_SHEET: usize = 4;
const CARDS_ON_A_SHEET: usize = 12;
/// A caller could not get through more.
const MAX_CALLS: usize = 40;

/// Each picture once, with its word.
fn pictured(words: &WordList) -> Vec<(String, Picture)> {
    let mut seen = HashSet::new();
    let all = words.terms().filter_map(|term| Some((term.text().to_owned(), term.picture()?)));
    all.filter(|(_, picture)| seen.insert(picture.clone())).collect()
}

pub(super) fn can_be_made_of(words: &WordList) -> bool {
    pictured(words).len() >= MIN_PICTURES
}

fn page(visit: Visit, id: &ListId, title: String, buttons: Markup, sheets: Markup) -> Response {
    let content = html! {
        h1.sr { (title) }
        div.buttons.off-paper {
            button.btn.primary.needs-script type="button" data-print { (say!(visit, "worksheet-print")) }
            (buttons)
            a.btn href=(visit.url(path(id))) { (say!(visit, "worksheet-back")) }
        }
        (sheets)
    };
    visit.page(Page::new(title, content))
}

pub(super) async fn cards(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let words = visit.engine().library.list(&id).await?.words;
    let has_words = fields.get("bare").is_none();
    if has_words {
        visit.note_shown(&words).await;
    }
    let (reader, here) = (visit.reader_in(None), visit.url(format!("{}/cards", path(&id))));
    let other = html! {
        @if has_words {
            a.btn href={ (here) "?bare" } { (say!(visit, "picture-cards-without-words")) }
        } @else {
            a.btn href=(here) { (say!(visit, "picture-cards-with-words")) }
        }
    };
    let sheets = html! {
        @for cards in pictured(&words).chunks(CARDS_ON_A_SHEET) {
            ul.paper.sheet.picture-cards lang=(words.language().tag()) {
                @for (word, picture) in cards { li { (reader.picture(&picture.path())) @if has_words { bdi { (word) } } } }
            }
        }
    };
    let title = say!(visit, "picture-cards");
    Ok(page(visit, &id, title, other, sheets))
}

/// A card has at most three quarters of the pictures where it can, so that not everybody wins at once.
fn side_of_card(pictures: usize) -> usize {
    [4, 3].into_iter().find(|side| side * side * 4 <= pictures * 3).unwrap_or(2)
}

pub(super) async fn bingo(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let words = visit.engine().library.list(&id).await?.words;
    let here = format!("{}/bingo", path(&id));
    let Some(number) = fields.parse::<u16>("sheet")? else {
        return Ok(visit.redirect(format!("{here}?sheet={}", rand::random_range(1000..10_000))));
    };
    let mut random = Random::seed_from_u64(number.into());
    let all = pictured(&words);
    let calls = Vec::from_iter(all.sample(&mut random, MAX_CALLS));
    if calls.len() < MIN_PICTURES {
        return Err(HttpRefusal::NotFound.into());
    }
    visit.note_shown(&words).await;

    let (reader, side) = (visit.reader_in(None), side_of_card(calls.len()));
    let mut card = || {
        let pictures = calls.sample(&mut random, side * side);
        html! { div.bingo data-side=(side) { @for (_, picture) in pictures { (reader.picture(&picture.path())) } } }
    };
    let sheets = html! {
        article.paper.sheet {
            div.letterhead { h2 { bdi { (words.name()) } } p { (say!(visit, "picture-bingo-calls")) } }
            ol.calls lang=(words.language().tag()) {
                @for (word, picture) in &calls { li { (reader.picture(&picture.path())) " " bdi { (word) } } }
            }
        }
        @for _ in 0..BINGO_CARDS / BINGO_CARDS_ON_A_SHEET {
            div.paper.sheet.bingo-cards { @for _ in 0..BINGO_CARDS_ON_A_SHEET { (card()) } }
        }
    };
    let another = html! { a.btn href=(visit.url(here)) { (say!(visit, "worksheet-another")) } };
    let title = say!(visit, "picture-bingo");
    Ok(page(visit, &id, title, another, sheets))
}
