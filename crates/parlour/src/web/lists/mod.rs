//! People's own word lists: bringing one in, and all that can be done with it.

mod conflict;
mod draft;
mod editing;
mod media;
mod menu;
mod package;
mod paste;
mod picture_sheets;
mod playing;
mod preview;
mod saved;
mod worksheet;

use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::{get, post};
pub(super) use menu::{Search, rows};
use parlour_engine::SavedList;
use parlour_games::{ClassCode, GameId, ListId, Options, Setting};
use parlour_words::WordList;
pub(super) use paste::{language_named, language_names};
pub(super) use saved::{glossary, things_to_do};

use super::practice;
use super::visit::Visit;
use crate::http::{HttpRefusal, Result, Routes, allow_files, allow_uploads, closed_during_tests, heavy};

pub(super) fn routes() -> Routes {
    Routes::new()
        .route("/lists", allow_files(post(editing::create)).get(paste::show))
        .route("/lists/{id}", get(saved::show))
        .route("/lists/{id}/edit/{key}", allow_uploads(get(editing::edit).post(editing::change)))
        .route("/lists/{id}/media/{key}", allow_files(get(media::show).post(media::change)))
        .route("/lists/{id}/words.zip", heavy(get(package::export)))
        .route("/lists/{id}/cards", get(picture_sheets::cards))
        .route("/lists/{id}/bingo", get(picture_sheets::bingo))
        .route("/lists/{id}/replace-link", post(saved::replace_link))
        .route("/lists/{id}/words.csv", heavy(get(saved::export)))
        .route("/lists/{id}/words.xlsx", heavy(get(saved::export)))
        .route("/lists/{id}/share", get(saved::share))
        .route("/lists/{id}/copy", post(saved::copy))
        .route("/lists/{id}/print", get(worksheet::choose))
        .route("/lists/{id}/play", get(playing::ask).post(playing::start))
        .route("/lists/{id}/play/{game}", get(playing::play).post(playing::act))
        .route("/lists/{id}/practice", get(practice::show_for_list).post(practice::act_for_list))
        .route("/lists/{id}/worksheet/{game}", heavy(get(worksheet::show)))
        .wrap(|router| router.route_layer(from_fn(closed_during_tests)))
}

/// The editor, with `words` in it as a list that has not been saved yet.
pub(super) fn offer_to_save(visit: Visit, words: &WordList) -> Response {
    preview::Preview::of(draft::Draft::of(words)).show(visit)
}

pub(super) fn path(id: &ListId) -> String {
    format!("/lists/{id}")
}

/// The list's page, on which Play and Set work will suggest `class`.
pub(super) fn path_for(id: &ListId, class: Option<&ClassCode>) -> String {
    class.map_or_else(|| path(id), |class| format!("{}?class={class}", path(id)))
}

/// Recall needs meanings or pictures, or else it has to read the words aloud.
pub(super) fn usual_game(words: &WordList) -> GameId {
    if words.has_clues() { GameId::Recall } else { GameId::Hangman }
}

fn edit_path(id: &ListId, key: &str) -> String {
    format!("/lists/{id}/edit/{key}")
}

fn media_path(id: &ListId, key: &str) -> String {
    format!("/lists/{id}/media/{key}")
}

/// Those that can be played alone, and so set as homework.
pub(super) fn word_games() -> impl Iterator<Item = GameId> {
    GameId::solo().filter(|game| game.about().takes_lists())
}

pub(super) fn word_game(id: &str) -> Result<GameId> {
    Ok(word_games().find(|game| game.about().id == id).ok_or(HttpRefusal::NotFound)?)
}

/// The option that has a game played on `list`.
pub(super) fn option_for(list: &SavedList) -> Options {
    Options::from([("list".to_owned(), Setting::Text(list.id.to_string().into()))])
}
