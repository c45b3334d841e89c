//! What the forms for a list do: read it, show it for checking, and save or delete it.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use parlour_messages::message;
use parlour_words::{Warning, WordList};

use super::preview::{self, Editing, Preview};
use super::{conflict, edit_path, paste, path};
use crate::http::{Fields, Result};
use crate::web::visit::Visit;

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    let (list, warnings) = if preview::was_sent(&fields) {
        preview::read(&visit, &fields).await?
    } else {
        match read_pasted(&visit, &fields).await {
            Err(fault) if fault.status == StatusCode::BAD_REQUEST => {
                return paste::page(visit, &fields, Some(fault)).await;
            }
            outcome => outcome?,
        }
    };
    // Before the preview too, whose form has a key, and keys belong to a player.
    let owner = visit.identify().await?;
    if fields.text("command") != "save" {
        return Ok(Preview { list: &list, warnings: &warnings, editing: None }.show(visit));
    }
    let id = visit.engine().create_list(owner, list).await?.id;
    Ok(go_to_saved(visit, &id, &warnings))
}

async fn read_pasted(visit: &Visit, fields: &Fields) -> Result<(WordList, Vec<Warning>)> {
    let bytes = match &fields.file {
        Some(file) => file.clone(),
        None => fields.text("text").to_owned().into(),
    };
    visit.import(bytes, fields.get("language")).await
}

pub(super) async fn edit(visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    let list = visit.engine().list(&id).await?;
    let path = edit_path(&id, list.edit_key(visit.player, Some(&key))?);
    let editing = Some(Editing { path, revision: list.revision(), conflict: None });
    Ok(Preview { list: &list.words, warnings: &[], editing }.show(visit))
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(String, String)>,
    fields: Fields,
) -> Result<Response> {
    if fields.text("command") == "delete" {
        visit.engine().delete_list(visit.player, &id, Some(&key)).await?;
        visit.report_done(&message!("list-deleted"));
        return Ok(visit.redirect("/lists"));
    }
    let stored = visit.engine().list(&id).await?;
    let path = edit_path(&id, stored.edit_key(visit.player, Some(&key))?);
    let revision = fields.get("revision").map_or_else(|| stored.revision(), str::to_owned);
    let (list, warnings) = preview::read(&visit, &fields).await?;
    if fields.text("command") != "save" {
        let editing = Some(Editing { path, revision, conflict: None });
        return Ok(Preview { list: &list, warnings: &warnings, editing }.show(visit));
    }

    match visit
        .engine()
        .replace_list_at(visit.player, &id, Some(&key), list.clone(), &revision)
        .await
    {
        Ok(_) => Ok(go_to_saved(visit, &id, &warnings)),
        Err(error) if error.code() == Some("list_changed") => {
            let other = visit.engine().list(&id).await?;
            let conflict = Some(conflict::explain(visit.locale, &list, &other.words));
            let editing = Some(Editing { path, revision: other.revision(), conflict });
            Ok(Preview { list: &conflict::merge(&list, &other.words), warnings: &warnings, editing }.show(visit))
        }
        Err(error) => Err(error.into()),
    }
}

fn go_to_saved(mut visit: Visit, id: &str, warnings: &[Warning]) -> Response {
    if warnings.is_empty() {
        visit.report_done(&message!("list-saved"));
    } else {
        let warnings: Vec<String> = warnings.iter().map(|warning| visit.say(&warning.text)).collect();
        visit.report_done(&message!("list-saved-with-warnings", warnings = warnings.join(" ")));
    }
    visit.redirect(path(id))
}
