//! The built-in words of each language: to play at once, or to copy as a list.

use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_engine::Category;
use parlour_games::{GameId, Occasion, Options, Setting, category_name, category_with_id};
use parlour_messages::{Locale, Message, message, say};
use parlour_words::{Language, WordList};

use super::doorstep::admit;
use super::lists::{self, word_game};
use super::page::Page;
use super::play::Words;
use super::solo::{SoloKind, SoloPage};
use super::visit::Visit;
use super::widgets::{Choice, capitalised};
use crate::http::{Caller, Fields, HttpRefusal, Result, Routes};

pub(super) const PATH: &str = "/categories";

pub(super) fn routes() -> Routes {
    Routes::new()
        .route(PATH, get(index))
        .route("/categories/{id}", get(show))
        .route("/categories/{id}/copy", get(copy))
        .route("/categories/{id}/play", get(ask_who_plays).post(start))
        .route("/categories/{id}/play/{game}", get(play).post(act))
}

/// Only a built-in category has pages, so its id is safe in an address.
fn built_in(id: &str) -> Result<&'static WordList> {
    Ok(parlour_words::category(id).ok_or(HttpRefusal::NotFound)?)
}

/// The reader's language, if it is not English and has words of its own.
pub(super) fn own_language(locale: Locale) -> Option<Language> {
    Language::with_categories().skip(1).find(|&language| language == Language::of(locale))
}

/// A category's name, and its language unless that is `understood`.
fn label(locale: Locale, id: &str, name: &Message, understood: Language) -> String {
    let name = capitalised(&locale.data(name));
    match parlour_words::category(id)
        .map(|list| list.language())
        .filter(|&language| language != understood)
    {
        Some(language) => locale.data(&message!("category-in-language", name, language = language.name_for(locale))),
        None => name,
    }
}

/// The language of the words that a reader expects, unless they are told otherwise.
fn usual_language(locale: Locale) -> Language {
    own_language(locale).unwrap_or(Language::ENGLISH)
}

fn title(locale: Locale, id: &str) -> String {
    label(locale, id, &category_with_id(id), usual_language(locale))
}

/// A language's categories: the one that holds all the others, and then by name.
fn listed(locale: Locale, language: Language, understood: Language) -> Vec<Choice> {
    let choice = |id: &String| Choice::new(id, label(locale, id, &category_with_id(id), understood));
    let mut choices = Vec::from_iter(language.categories().keys().map(choice));
    Language::of(locale).sort(&mut choices, |choice| &choice.label);
    choices.sort_by_key(|choice| !choice.value.ends_with("_all"));
    choices
}

/// For a menu: the categories of the reader's language, then those of the one in use, then the English and the
/// imported ones. Any other language is left out, so that a page does not grow with their number.
pub(super) async fn choices_beside(caller: &Caller, in_use: Option<&str>) -> Result<Vec<Choice>> {
    let locale = caller.locale;
    let usual = usual_language(locale);
    let in_use = in_use.and_then(parlour_words::category).map(|list| list.language());
    let languages = [usual].into_iter().chain(in_use.filter(|&language| language != usual));
    let foreign = languages.filter(|&language| language != Language::ENGLISH);
    let mut choices = Vec::from_iter(foreign.flat_map(|language| listed(locale, language, usual)));

    let choice =
        |Category { id, name, .. }: Category| Choice::new(&id, label(locale, &id, &category_name(&id, &name), usual));
    let mut others = Vec::from_iter(caller.engine().library.categories().await?.into_iter().map(choice));
    Language::of(locale).sort(&mut others, |choice| &choice.label);
    choices.extend(others);
    Ok(choices)
}

pub(super) async fn choices(caller: &Caller, options: &Options) -> Result<Vec<Choice>> {
    choices_beside(caller, options.get("category").and_then(Setting::as_text)).await
}

/// Whether the words are built-in ones of another language than English.
pub(super) fn is_foreign(options: &Options) -> bool {
    let category = options.get("category").and_then(Setting::as_text).and_then(parlour_words::category);
    category.is_some_and(|list| list.language() != Language::ENGLISH)
}

async fn index(visit: Visit, fields: Fields) -> Result<Response> {
    let own = own_language(visit.locale);
    let mut languages = Vec::from_iter(Language::with_categories());
    languages.sort_by_key(|&language| Some(language) != own);
    let wanted = languages.iter().find(|language| language.tag() == fields.text("language"));
    let chosen = *wanted.unwrap_or(&languages[0]);
    let title = say!(visit, "categories-title");
    let content = html! {
        section.lead {
            h1 { (title) }
            p { (say!(visit, "categories-introduction")) }
        }
        nav.buttons aria-label=(say!(visit, "categories-languages")) {
            @for language in languages {
                a.btn.small href={ (visit.url(PATH)) "?language=" (language.tag()) }
                    aria-current=[(language == chosen).then_some("page")] {
                        (capitalised(&language.name_for(visit.locale)))
                    }
            }
        }
        ul.categories {
            @for Choice { value: id, label } in listed(visit.locale, chosen, chosen) {
                li {
                    a.card href={ (visit.url(PATH)) "/" (id) } {
                        b { (label) }
                        small { (say!(visit, "list-word-count", count = built_in(&id)?.entries().len())) }
                    }
                }
            }
        }
    };
    Ok(visit.page(Page::new(title, content)))
}

async fn show(mut visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let words = built_in(&id)?;
    visit.check_may_read_words().await?;
    visit.note_shown(words).await;
    visit.expect_return();
    let name = title(visit.locale, &id);
    let url = visit.url(format!("{PATH}/{id}"));
    let content = html! {
        div.heading {
            h1 { (name) }
            a.btn.primary href={ (url) "/play" } rel="nofollow" { (say!(visit, "list-play")) }
        }
        section.card.stack {
            div.heading {
                h2 { (say!(visit, "list-word-count", count = words.entries().len())) }
                a.btn.small href={ (url) "/copy" } rel="nofollow" { (say!(visit, "categories-copy")) }
            }
            p.hint { (say!(visit, "categories-in-english")) }
            (lists::glossary(visit.reader().await?, words))
        }
    };
    Ok(visit.page(Page::new(name, content)))
}

fn words_to_play(visit: &Visit, id: String) -> Result<Words> {
    built_in(&id)?;
    Ok(Words {
        name: title(visit.locale, &id),
        path: format!("{PATH}/{id}"),
        option: ("category", id),
        usual_game: GameId::Hangman,
    })
}

async fn ask_who_plays(visit: Visit, Path(id): Path<String>, fields: Fields) -> Result<Response> {
    words_to_play(&visit, id)?.ask(visit, &fields, Markup::default()).await
}

async fn start(visit: Visit, Path(id): Path<String>, fields: Fields) -> Result<Response> {
    words_to_play(&visit, id)?.start(visit, &fields).await
}

/// Nothing is stored until the copy has been looked over and saved.
async fn copy(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let mut visit = admit!(admit_maker, visit);
    visit.expect_return();
    let name = title(visit.locale, &id);
    Ok(lists::offer_to_save(visit, &built_in(&id)?.clone().named(&name)))
}

fn solo_page(visit: &Visit, id: &str, game: &str) -> Result<SoloPage> {
    let language = built_in(id)?.language();
    let game = word_game(game)?;
    let mut options = game.about().options_for([Occasion::OwnList]);
    options.extend(game.about().options_for_language(language, visit.engine().node.lexicon()));
    options.insert("category".to_owned(), Setting::Text(id.to_owned().into()));
    let path = format!("{PATH}/{id}");
    let mut page = SoloPage::new(format!("{path}/play/{}", game.about().id), game, SoloKind::List, options);
    page.caption = Some(html! { a href=(visit.url(path)) { (title(visit.locale, id)) } });
    Ok(page)
}

async fn play(visit: Visit, Path((id, game)): Path<(String, String)>) -> Result<Response> {
    solo_page(&visit, &id, &game)?.open(visit).await
}

async fn act(visit: Visit, Path((id, game)): Path<(String, String)>, fields: Fields) -> Result<Response> {
    solo_page(&visit, &id, &game)?.post(visit, fields).await
}
