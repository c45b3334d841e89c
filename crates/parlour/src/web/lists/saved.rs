//! A saved list's page, from which it is played, printed, set and shared.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::{GameId, Options, Setting};

use super::path;
use crate::http::{Fields, HttpRefusal, Result};
use crate::web::page::{Page, art, copyable};
use crate::web::solo::{Kind, Table};
use crate::web::spreadsheet;
use crate::web::visit::Visit;

fn word_games() -> impl Iterator<Item = GameId> {
    GameId::ALL.iter().copied().filter(|game| game.about().option("list").is_some())
}

pub(super) fn word_game(id: &str) -> Result<GameId> {
    Ok(word_games().find(|game| game.about().id == id).ok_or(HttpRefusal::NotFound)?)
}

pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let list = visit.engine().list(&id).await?;
    let (words, url) = (&list.words, visit.url(path(&id)));
    let edit_path = list.edit_key(visit.player, None).ok().map(|key| format!("{}/edit/{key}", path(&id)));
    let content = html! {
        div.heading {
            h1 { (words.name()) }
            form.buttons method="post" action=(visit.url("/host")) {
                input type="hidden" name="list" value=(id);
                button.btn.primary name="mode" value="class" { "Play with a class" }
                a.btn href=(visit.url(format!("/host?list={id}"))) { "Play with friends" }
            }
        }
        ul.games.three {
            @for game in word_games().map(GameId::about) {
                li.card {
                    (art(game))
                    h2 { (game.name) }
                    form.buttons method="post" action={ (url) "/homework" } {
                        a.btn.small href={ (url) "/play/" (game.id) } aria-label={ "Play " (game.name) } { "Play" }
                        button.btn.small name="game" value=(game.id) aria-label={ "Set as homework: " (game.name) } { "Homework" }
                        @if game.printable { a.btn.small href={ (url) "/worksheet/" (game.id) } aria-label={ (game.name) " worksheet" } { "Worksheet" } }
                    }
                }
            }
        }
        section.card.stack {
            (copyable("link", "Link to share (it shows the answers)", &visit.link_to_share(path(&id))))
            @if let Some(edit_path) = &edit_path { (copyable("private-link", "Your private link, to edit from any device", &visit.link_to_share(edit_path))) }
        }
        section.card.stack {
            div.heading {
                h2 { (words.entries().len()) " words" }
                div.buttons {
                    @if let Some(edit_path) = &edit_path { a.btn.small href=(visit.url(edit_path)) { "Edit or delete" } }
                    a.btn.small href={ (url) "/words.csv" } download { "Export" }
                }
            }
            dl.glossary {
                @for entry in words.entries() { div { dt lang=(words.language().tag()) { (entry.word) } dd { (entry.clue.as_deref().unwrap_or_default()) } } }
            }
        }
    };
    Ok(visit.page(Page::new(words.name(), content)))
}

pub(super) async fn export(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let words = visit.engine().list(&id).await?.words;
    let rows = words.entries().iter().map(|entry| vec![entry.word.clone(), entry.clue.clone().unwrap_or_default()]);
    Ok(spreadsheet::download("words", std::iter::once(vec!["Word".to_owned(), "Meaning".to_owned()]).chain(rows)))
}

async fn table(visit: &Visit, id: &str, game: &str) -> Result<Table> {
    let (list, game) = (visit.engine().list(id).await?, word_game(game)?);
    let mut table = Table::at(format!("{}/play/{}", path(id), game.about().id), game, Kind::List);
    table.caption = html! { a href=(visit.url(path(id))) { (list.words.name()) } };
    for (option, setting) in game.about().list_options() {
        table = table.with(&option, setting);
    }
    Ok(table.with("list", Setting::Text(list.id.into())))
}

pub(super) async fn play(visit: Visit, Path((id, game)): Path<(String, String)>) -> Result<Response> {
    table(&visit, &id, &game).await?.open(visit).await
}

pub(super) async fn act(visit: Visit, Path((id, game)): Path<(String, String)>, fields: Fields) -> Result<Response> {
    table(&visit, &id, &game).await?.post(visit, fields).await
}

pub(super) async fn set_homework(mut visit: Visit, Path(id): Path<String>, fields: Fields) -> Result<Response> {
    let (teacher, game) = (visit.identify().await?, word_game(fields.text("game"))?);
    let homework = visit.engine().set_homework(teacher, &id, game, Options::new()).await?;
    let next = format!("/homework/{}/{}", homework.id, homework.report_key(Some(teacher), None)?);
    Ok(visit.redirect(next))
}
