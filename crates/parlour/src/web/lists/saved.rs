//! A saved list's page, from which it is played, printed, set and shared.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::{Action, Resource, Role, unless_refused};
use parlour_games::{Clue, ListId, Reader, Said, voice_of};
use parlour_messages::{Message, message, say};
use parlour_words::WordList;

use super::{edit_path, media_path, path};
use crate::http::{Fields, Result, form_key};
use crate::web::page::Page;
use crate::web::share;
use crate::web::share::private_link::{self, MINE};
use crate::web::spreadsheet::Spreadsheet;
use crate::web::visit::Visit;

/// The end of each one's path, and its name, which has a `.help`.
pub(in crate::web) fn things_to_do() -> [(&'static str, Message); 3] {
    [("play", message!("list-play")), ("homework", message!("list-set-work")), ("print", message!("list-print"))]
}

pub(super) async fn show(mut visit: Visit, Path(id): Path<ListId>, fields: Fields) -> Result<Response> {
    let list = visit.engine().library.list(&id).await?;
    visit.note_shown(&list.words).await;
    visit.expect_return();
    let key = fields.get("key").unwrap_or(MINE);
    let actor = visit.actor().with_key(key);
    let role = unless_refused(visit.engine().access.authorize(&actor, Action::Change, Resource::List(&id)).await)?;
    let url = visit.url(path(&id));
    let query = if fields.get("class").is_some() {
        format!("?{}", fields.query(&["class"]))
    } else {
        String::new()
    };
    let is_pupil = visit.pupil.is_some();
    let content = html! {
        h1 { bdi { (list.words.name()) } }
        div.things-to-do.off-paper {
            @for (end, name) in things_to_do().into_iter().filter(|(end, _)| !is_pupil || *end != "homework") {
                a.card href={ (url) "/" (end) (query) } {
                    b { (visit.say(&name)) } " "
                    small { (visit.say(&name.attribute("help"))) }
                }
            }
        }
        section.card.stack {
            div.heading {
                h2 { (say!(visit, "list-word-count", count = list.words.entries().len())) }
                div.buttons.off-paper {
                    @if role.is_some() {
                        a.btn.small href=(visit.url(edit_path(&id, key))) { (say!(visit, "list-edit")) }
                        a.btn.small href=(visit.url(media_path(&id, key))) { (say!(visit, "media-title")) }
                    }
                    @if role != Some(Role::Owner) && !is_pupil {
                        form.single method="post" action={ (url) "/copy?" (form_key()) } {
                            button.btn.small { (say!(visit, "list-copy")) }
                        }
                    }
                    (share::button(&visit, &path(&id)))
                    a.btn.small href={ (url) @if list.words.files().is_empty() { "/words.xlsx" } @else { "/words.zip" } }  download {
                        (say!(visit, "list-export"))
                    }
                }
            }
            (glossary(visit.reader().await?, &list.words))
        }
    };
    Ok(visit.page(Page::new(list.words.name(), content)))
}

pub(super) async fn share(visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    let name = visit.engine().library.list(&id).await?.words.name().to_owned();
    let (editing, replace_at) = (format!("{}/edit", path(&id)), format!("{}/replace-link", path(&id)));
    let content = html! {
        (share::open_link(&visit, message!("list-link"), &path(&id), &name))
        (private_link::show(&visit, Resource::List(&id), message!("list-private-link"), &editing, &replace_at).await?)
    };
    Ok(share::page(visit, &name, &path(&id), content))
}

pub(super) async fn replace_link(mut visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    private_link::replace(&mut visit, Resource::List(&id)).await?;
    Ok(visit.redirect(format!("{}/share", path(&id))))
}

pub(super) async fn copy(mut visit: Visit, Path(id): Path<ListId>) -> Result<Response> {
    visit.identify().await?;
    let copy = visit.engine().library.copy_list(&visit.actor(), &id).await?;
    visit.report_done(&message!("list-copied"));
    Ok(visit.redirect(path(&copy.id)))
}

pub(in crate::web) fn glossary(reader: Reader, words: &WordList) -> Markup {
    let (language, clue_language) = (words.language(), words.clue_language());
    html! {
        dl.glossary {
            @for term in words.terms() {
                div {
                    dt {
                        bdi lang=(language.tag()) { (term.text()) }
                        (reader.hear(Said::new(&term.word, language, &voice_of(&term))))
                        @if let Some(note) = &term.note { " " small { bdi { (note) } } }
                    }
                    dd { (reader.clue(&Clue::in_full(&term), clue_language)) }
                }
            }
        }
    }
}

pub(super) async fn export(visit: Visit, Path(id): Path<ListId>, spreadsheet: Spreadsheet) -> Result<Response> {
    let words = visit.engine().library.list(&id).await?.words;
    visit.note_shown(&words).await;
    spreadsheet.download("words", parlour_words::export(&words))
}
