//! The page on which a list's words are given pictures and voices, and what its forms do.

mod html;

use axum::extract::Path;
use axum::response::Response;
use parlour_engine::{Actor, Attachment};
use parlour_games::ListId;
use parlour_media::{clean, clean_photo, clean_sound};
use parlour_messages::message;
use parlour_words::{EntryId, Picture, find_pictures, suggest_pictures, tidy_start};

use super::editing::usable_key;
use super::media_path;
use crate::http::{Failure, Fields, HttpRefusal, Result};
use crate::web::refusals::PageRefusal;
use crate::web::visit::Visit;
use html::{MediaPage, Search};

const MAX_SEARCH_LENGTH: usize = 60;

pub(super) async fn show(visit: Visit, Path((id, key)): Path<(ListId, String)>, fields: Fields) -> Result<Response> {
    let key = usable_key(&visit, &id, &key).await?;
    let library = &visit.engine().library;
    let list = library.list(&id).await?;
    visit.note_shown(&list.words).await;
    let entry = fields.parse("entry")?.map(EntryId);
    let search = list.words.terms().find(|term| entry.is_some() && term.id == entry).map(|term| {
        let first_meaning = term.clue.as_deref().and_then(|clue| clue.split([';', ',']).next());
        let usual = first_meaning.filter(|meaning| meaning.split(' ').count() <= 2).unwrap_or(&term.word);
        let text = tidy_start(fields.get("q").unwrap_or(usual), MAX_SEARCH_LENGTH);
        let languages = [Some(list.words.language()), list.words.clue_language(), visit.locale.language().parse().ok()];
        Search { entry: term.id, found: find_pictures(&text, &Vec::from_iter(languages.into_iter().flatten())), text }
    });
    let refusal = library.check_may_upload(&visit.actor().with_key(key), Some(&id)).await.err();
    let page = MediaPage {
        visit: &visit,
        key,
        first: fields.parse("from")?.unwrap_or(0),
        suggestions: fields.get("suggest").map(|_| suggest_pictures(&list.words)),
        no_uploads: refusal.map(|error| Failure::from(error).message),
        search,
        list,
    };
    let page = page.page();
    Ok(visit.page(page))
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(ListId, String)>,
    fields: Fields,
) -> Result<Response> {
    let key = usable_key(&visit, &id, &key).await?;
    let actor = &visit.actor().with_key(key);
    let entry = fields.parse("entry")?.map(EntryId);
    let outcome = match entry {
        _ if fields.text("command") == "files" => take_files(&visit, actor, &id, entry, &fields).await,
        Some(entry) => {
            let attachment = match fields.text("command") {
                "no-voice" => Attachment::Voice(None),
                _ => Attachment::Picture(drawing(fields.text("picture"))),
            };
            attach(&visit, actor, &id, &[(entry, attachment)]).await
        }
        None => {
            let chosen = |(entry, emoji): (&str, &str)| {
                Some((EntryId(entry.parse().ok()?), Attachment::Picture(Some(drawing(emoji)?))))
            };
            attach(&visit, actor, &id, &Vec::from_iter(fields.starting_with("picture.").filter_map(chosen))).await
        }
    };
    if visit.report_refusal(outcome)?.is_some() {
        visit.report_done(&message!("class-saved"));
    }
    Ok(visit.redirect(format!("{}?{}", media_path(&id, key), fields.query(&["from"]))))
}

fn drawing(emoji: &str) -> Option<Picture> {
    Picture::find(emoji).filter(|picture| picture.file().is_none())
}

async fn attach(visit: &Visit, actor: &Actor, id: &ListId, changes: &[(EntryId, Attachment)]) -> Result<()> {
    Ok(visit.engine().library.attach(actor, id, changes).await.map(drop)?)
}

/// Without `entry`, each goes to the word that it is named after. One that fails does not stop the others.
async fn take_files(visit: &Visit, actor: &Actor, id: &ListId, entry: Option<EntryId>, fields: &Fields) -> Result<()> {
    let words = visit.engine().library.list(id).await?.words;
    let clean = match fields.text("kind") {
        "picture" => clean_photo,
        "voice" => clean_sound,
        _ => clean,
    };
    let mut faults = Vec::new();
    for (name, bytes) in &fields.files {
        let outcome = async {
            let named = || words.entries()[words.entry_for_file(name)?].id;
            let entry = entry.or_else(named).ok_or(PageRefusal::FileOfNoWord)?;
            let file = visit.take_file(actor, id, bytes.clone(), clean).await?;
            attach(visit, actor, id, &[(entry, file.into())]).await
        };
        match outcome.await {
            Err(failure) if failure.status.is_server_error() => return Err(failure),
            Err(failure) => faults.push(visit.say(&message!(
                "file-fault",
                name = tidy_start(name, MAX_SEARCH_LENGTH),
                fault = failure.message
            ))),
            Ok(()) => {}
        }
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(HttpRefusal::BadRequest { text: faults.join(" ") }.into())
    }
}
