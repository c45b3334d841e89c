//! Playing a list: with whom, and alone.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::{GameId, ListId, Occasion};
use parlour_messages::{message, say};

use super::{option_for, path, usual_game, word_game};
use crate::http::{Fields, Result};
use crate::web::play::Words;
use crate::web::practice;
use crate::web::solo::{SoloKind, SoloPage};
use crate::web::visit::Visit;

async fn words(visit: &Visit, id: &ListId) -> Result<Words> {
    let list = visit.engine().library.list(id).await?.words;
    Ok(Words {
        option: ("list", id.to_string()),
        name: list.name().to_owned(),
        path: path(id),
        usual_game: usual_game(&list),
    })
}

pub(super) async fn ask(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let words = words(&visit, &id).await?;
    let alone = visit.url(format!("{}/play/{}?command=playagain", path(&id), GameId::Recall.about().id));
    let practice = html! {
        @if words.usual_game == GameId::Recall {
            form.presets method="post" action=(alone) {
                @for (ask, preset) in [("cards", message!("recall-preset-cards")), ("pairs", message!("recall-preset-pairs"))] {
                    button name="option.ask" value=(ask) { b { (visit.say(&preset)) } small { (visit.say(&preset.attribute("help"))) } }
                }
            }
        }
        @if visit.pupil.is_none() {
            section.card.stack {
                h2 { (say!(visit, "practice-title")) }
                p { (say!(visit, "practice-on-list")) }
                (practice::button(&visit.url(path(&id)), "btn", say!(visit, "practice-begin")))
            }
        }
    };
    words.ask(visit, &fields, practice).await
}

pub(super) async fn start(visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    words(&visit, &id).await?.start(visit, &fields).await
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
