//! A saved list's page, from which it is played, printed, set and shared.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Resource, SavedList};
use parlour_games::{GameId, ListId, Occasion};
use parlour_messages::{message, say};
use parlour_words::{Language, WordList};

use super::{edit_path, option_for, path, word_game, word_games};
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::private_link::{self, MINE};
use crate::web::solo::{SoloKind, SoloPage};
use crate::web::spreadsheet::Spreadsheet;
use crate::web::visit::Visit;
use crate::web::widgets::{art, copyable};
use crate::web::{classes, practice};

pub(super) async fn show(mut visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    visit.note_shown(&list.words).await;
    visit.expect_return();
    let classes = visit.own_classes().await?;
    let key = fields.get("key").unwrap_or(MINE);
    let may_edit = visit
        .engine()
        .access
        .authorize(&visit.actor().with_key(key), Action::Change, Resource::List(&id))
        .await;
    let edit_path = may_edit.ok().map(|_| edit_path(&id, key));
    let (label, link, replace_at) =
        (message!("list-private-link"), format!("{}/edit", path(&id)), format!("{}/replace-link", path(&id)));
    let private_link = private_link::show(&visit, Resource::List(&id), label, &link, &replace_at).await?;
    let locale = visit.locale;
    let content = html! {
        div.heading {
            h1 { (list.words.name()) }
            form.buttons method="post" action={ (visit.url("/host?")) (form_key()) } {
                input type="hidden" name="list" value=(id);
                button.btn.primary name="mode" value="class" { (say!(locale, "list-play-with-class")) }
                a.btn href=(visit.url(format!("/host?list={id}"))) { (say!(locale, "list-play-with-friends")) }
            }
        }
        div.buttons {
            @for class in &classes {
                form.single method="post" action={ (visit.url(classes::path(&class.code))) "/lesson?" (form_key()) } {
                    button.btn name="list" value=(id) { (say!(locale, "class-lesson-with", class = &class.name)) }
                }
            }
            (practice::button(&visit.url(path(&id)), "btn", say!(locale, "practice-daily")))
        }
        ul.games.for-list {
            @for game in word_games() { (game_card(&visit, &id, game)) }
        }
        section.card.stack {
            (copyable(locale, "link", message!("list-link"), &visit.link_to_share(path(&id))))
            (private_link)
        }
        (contents(&visit, &list, edit_path.as_deref()))
    };
    Ok(visit.page(Page::new(list.words.name(), content)))
}

pub(super) async fn replace_link(mut visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    private_link::replace(&mut visit, Resource::List(&id)).await?;
    Ok(visit.redirect(path(&id)))
}

fn game_card(visit: &Visit, id: &ListId, game_id: GameId) -> Markup {
    let about = game_id.about();
    let url = visit.url(path(id));
    let game = &visit.say(&about.name);
    html! {
        li.card {
            (art(about))
            h2 { (game) }
            form.buttons action={ (url) "/homework" } {
                a.btn.small href={ (url) "/play/" (about.id) } aria-label=(say!(visit, "game-play", game)) {
                    (say!(visit, "list-play"))
                }
                button.btn.small name="game" value=(about.id) aria-label=(say!(visit, "list-set-homework", game)) {
                    (say!(visit, "homework-name"))
                }
                @if game_id.has_worksheets() {
                    a.btn.small href={ (url) "/worksheet/" (about.id) }
                        aria-label=(say!(visit, "worksheet-title", name = game)) { (say!(visit, "worksheet-name")) }
                }
            }
        }
    }
}

fn contents(visit: &Visit, list: &SavedList, edit_path: Option<&str>) -> Markup {
    let words = &list.words;
    html! {
        section.card.stack {
            div.heading {
                h2 { (say!(visit, "list-word-count", count = words.entries().len())) }
                div.buttons {
                    @if let Some(edit_path) = edit_path {
                        a.btn.small href=(visit.url(edit_path)) { (say!(visit, "list-edit")) }
                    }
                    a.btn.small href={ (visit.url(path(&list.id))) "/words.xlsx" } download {
                        (say!(visit, "list-export"))
                    }
                }
            }
            (glossary(words))
        }
    }
}

pub(in crate::web) fn glossary(words: &WordList) -> Markup {
    let clue_language = words.clue_language();
    html! {
        dl.glossary {
            @for (index, entry) in words.entries().iter().enumerate() {
                div {
                    dt {
                        bdi lang=(words.language().tag()) { (entry.word) }
                        @if let Some(note) = words.details(index).note { " " small { bdi { (note) } } }
                    }
                    dd {
                        bdi lang=[clue_language.as_ref().map(Language::tag)] {
                            (entry.clue.as_deref().unwrap_or_default())
                        }
                    }
                }
            }
        }
    }
}

pub(super) async fn export(visit: Visit, Path(id): Path<ListId>, spreadsheet: Spreadsheet) -> Result<Response> {
    let words = visit.engine().library.list(&id).await?.words;
    visit.note_shown(&words).await;
    // The headings are English in every language, since the importer recognises them when the file comes back.
    let headings = [message!("list-word"), message!("list-meaning"), message!("list-note"), message!("list-answers")];
    let mut rows = vec![headings.iter().map(ToString::to_string).collect::<Vec<_>>()];
    for (index, entry) in words.entries().iter().enumerate() {
        let details = words.details(index);
        let clue = entry.clue.clone().unwrap_or_default();
        rows.push(vec![entry.word.clone(), clue, details.note.unwrap_or_default(), details.answers.join("; ")]);
    }
    if rows[1..].iter().all(|row| row[2..].concat().is_empty()) {
        rows.iter_mut().for_each(|row| row.truncate(2));
    }
    spreadsheet.download("words", rows)
}

async fn solo_page(visit: &Visit, id: &ListId, game: &str) -> Result<SoloPage> {
    let list = visit.engine().library.list(id).await?;
    let game = word_game(game)?;
    let mut options = game.about().options_for([Occasion::OwnList]);
    options.extend(option_for(&list));
    let mut page = SoloPage::new(format!("{}/play/{}", path(id), game.about().id), game, SoloKind::List, options);
    page.caption = Some(html! { a href=(visit.url(path(id))) { (list.words.name()) } });
    Ok(page)
}

pub(super) async fn play(visit: Visit, Path((id, game)): Path<(ListId, String)>) -> Result<Response> {
    solo_page(&visit, &id, &game).await?.open(visit).await
}

pub(super) async fn act(visit: Visit, Path((id, game)): Path<(ListId, String)>, fields: Fields) -> Result<Response> {
    solo_page(&visit, &id, &game).await?.post(visit, fields).await
}
