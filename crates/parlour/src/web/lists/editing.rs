//! What the forms for a list do: read it, show it for checking, and save or delete it.

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use parlour_engine::{Action, Resource};
use parlour_games::ListId;
use parlour_messages::{message, say};
use parlour_words::{Choices, Language, LanguageIs, Warning};

use super::conflict::Settings;
use super::draft::{self, Draft};
use super::package::{self, Unpacked};
use super::preview::{Editing, Preview};
use super::{conflict, edit_path, paste, path};
use crate::http::{Failure, Fields, Result, import_options};
use crate::web::courses;
use crate::web::picker::{self, Picker};
use crate::web::share::private_link::MINE;
use crate::web::visit::Visit;

fn chosen_language(fields: &Fields) -> Result<Option<Language>> {
    paste::language_named(fields.text("language"))
}

/// The form's rows, in its language. A language that is not understood is a fault, and loses nothing.
fn preview_of_form(fields: &Fields) -> Preview {
    let former = fields.text("read_in").parse().unwrap_or_default();
    let chosen = chosen_language(fields);
    let language = chosen.as_ref().ok().copied().flatten().unwrap_or(former);
    Preview { fault: chosen.err().map(|fault| fault.message), ..Preview::of(Draft::from_fields(fields, language)) }
}

/// The rows of the form's files, and how they were read.
async fn read(
    visit: &Visit,
    fields: &Fields,
    language: (Language, LanguageIs),
    choices: Choices,
) -> Result<(Draft, Picker)> {
    let files: Vec<Bytes> = picker::files(fields, "text").into_iter().map(package::list_in).collect::<Result<_>>()?;
    let mut options = import_options(language.0, language.1);
    if let Some(player) = visit.player.filter(|_| language.1 != LanguageIs::Given) {
        options.taught = visit.engine().library.languages_of(player).await?;
    }
    options.attachments = draft::attachments_sent(fields);
    let mut import = visit.import(files.clone(), options.clone(), choices.clone()).await?;
    let mut warnings = Vec::new();
    // Only now is it known which of a package's files the words have.
    if !import.missing_files.is_empty() && !draft::was_sent(fields) {
        let upload = fields.files.first().map(|(_, bytes)| bytes.clone());
        Unpacked { attachments: options.attachments, warnings } =
            package::unpack(visit, upload, import.missing_files).await?;
        import = visit.import(files.clone(), options.clone(), choices.clone()).await?;
    }
    let mut draft = Draft { attachments: options.attachments, ..Draft::of_import(&import) };
    draft.warnings.append(&mut warnings);
    Ok((draft, Picker { files, choices, reading: import.reading }))
}

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    // Before the preview too, whose form has a key, and keys belong to a player.
    visit.identify().await?;
    let command = fields.text("command");
    let mut wants_saving = ["save", "replace", "save-another", "save-course"].contains(&command);
    let mut preview = if draft::was_sent(&fields) {
        let (preview, is_read_anew) = revise(&visit, &fields).await?;
        wants_saving &= !is_read_anew;
        preview
    } else {
        match read_first(&visit, &fields).await {
            Err(fault) if fault.status == StatusCode::BAD_REQUEST => {
                return paste::page(visit, &fields, Some(fault)).await;
            }
            outcome => outcome?,
        }
    };
    if command == "save-course" && wants_saving {
        return save_course(visit, preview).await;
    }
    let Some((list, warnings)) = to_save(&visit, &mut preview, wants_saving, Draft::to_list) else {
        return Ok(preview.show(visit));
    };
    // Somebody who has saved a list and gone back means that list, as a rule.
    let (library, actor) = (&visit.engine().library, &visit.actor());
    let outcome = match library.namesake(actor, &list).await? {
        Some(saved) if saved.is_the_same_as(&list) => Ok(saved),
        Some(saved) if command == "replace" => library.replace_list(actor, &saved.id, list, None).await,
        Some(saved) if command == "save" => return Ok(Preview { namesake: Some(saved), ..preview }.show(visit)),
        _ => library.create_list(actor, list).await,
    };
    match outcome {
        Ok(saved) => Ok(go_to_saved(visit, path(&saved.id), &warnings)),
        Err(error) => show_refusal(visit, preview, error.into()),
    }
}

async fn save_course(visit: Visit, mut preview: Preview) -> Result<Response> {
    let Some((lists, warnings)) = to_save(&visit, &mut preview, true, Draft::to_units) else {
        return Ok(preview.show(visit));
    };
    match visit.engine().library.create_course_of(&visit.actor(), &preview.draft.name, lists).await {
        Ok(course) if warnings.is_empty() => Ok(visit.redirect(courses::path(&course.id))),
        Ok(course) => Ok(go_to_saved(visit, courses::path(&course.id), &warnings)),
        Err(error) => show_refusal(visit, preview, error.into()),
    }
}

async fn read_first(visit: &Visit, fields: &Fields) -> Result<Preview> {
    let language = match chosen_language(fields)? {
        Some(language) => (language, LanguageIs::Given),
        None => (Language::ENGLISH, LanguageIs::ToBeGuessed),
    };
    let (mut draft, picker) = read(visit, fields, language, Choices::default()).await?;
    // An export has no columns to choose, and names its language.
    draft.is_language_guessed = language.1 == LanguageIs::ToBeGuessed && !picker.reading.layouts.is_empty();
    if draft.is_language_guessed {
        draft
            .warnings
            .insert(0, message!("list-language-guessed", language = draft.language.name_for(visit.locale)));
    }
    Ok(Preview { picker: Some(picker), ..Preview::of(draft) })
}

/// Carries out the preview's form, short of saving. Returns whether the file was read in another way.
async fn revise(visit: &Visit, fields: &Fields) -> Result<(Preview, bool)> {
    let mut preview = preview_of_form(fields);
    let language = preview.draft.language;
    let has_file = fields.get("source").is_some();
    // A guess is no evidence for the columns that it was made from.
    let language_is = if preview.draft.is_language_guessed {
        LanguageIs::Assumed
    } else {
        LanguageIs::Given
    };
    match read(visit, fields, (language, language_is), picker::choices(fields)).await {
        Ok((mut draft, picker)) => {
            // With another language, the words may be in another column.
            let has_other_columns = language.tag() != fields.text("read_in") && picker.has_other_shapes_than(fields);
            preview.picker = Some(picker);
            if preview.fault.is_none() && (picker::has_new_choices(fields) || has_other_columns) {
                draft.keep_edits_of(preview.draft);
                draft.warnings.insert(0, message!("list-read-again"));
                return Ok((Preview { draft, ..preview }, true));
            }
        }
        // These choices find no words. The table stays as it was, so that others can be tried.
        Err(fault) if has_file && fault.status == StatusCode::BAD_REQUEST => {
            let guessed = read(visit, fields, (language, LanguageIs::Given), Choices::default()).await;
            preview.picker = guessed.ok().map(|(_, picker)| picker);
            preview.fault = Some(fault.message);
        }
        Err(fault) if has_file => return Err(fault),
        Err(_) => {}
    }
    if fields.text("command") == "swap" {
        preview.draft.swap(has_file, visit.locale);
    }
    preview.draft.check();
    Ok((preview, false))
}

/// `None` if the preview is to be shown instead, which then says why.
fn to_save<T>(visit: &Visit, preview: &mut Preview, wants_saving: bool, gather: fn(&Draft) -> Result<T>) -> Option<T> {
    // A course is asked for its name, since none of its units' would do.
    if preview.draft.name.is_empty() && (wants_saving || !preview.draft.has_units()) {
        preview.draft.name = say!(visit, "list-default-name");
    }
    if !wants_saving || preview.fault.is_some() {
        return None;
    }
    gather(&preview.draft).map_err(|fault| preview.fault = Some(fault.message)).ok()
}

/// The author's rows stay on the screen.
fn show_refusal(visit: Visit, preview: Preview, failure: Failure) -> Result<Response> {
    if !failure.is_refusal() {
        return Err(failure);
    }
    Ok(Preview { fault: Some(failure.message), ..preview }.show(visit))
}

/// The key to go on with, if the visitor may edit the list.
pub(super) async fn usable_key<'a>(visit: &Visit, id: &ListId, key: &'a str) -> Result<&'a str> {
    visit
        .engine()
        .access
        .authorize(&visit.actor().with_key(key), Action::Change, Resource::List(id))
        .await?;
    Ok(if visit.may(Action::Change, Resource::List(id)).await? { MINE } else { key })
}

pub(super) async fn edit(visit: Visit, Path((id, key)): Path<(ListId, String)>) -> Result<Response> {
    let path = edit_path(&id, usable_key(&visit, &id, &key).await?);
    let list = visit.engine().library.list(&id).await?;
    let mut draft = Draft::of(&list.words);
    let editing = Editing { path, revision: list.revision(), original: Settings::of(&draft), conflict: None };
    draft.check();
    Ok(Preview { editing: Some(editing), ..Preview::of(draft) }.show(visit))
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(ListId, String)>,
    fields: Fields,
) -> Result<Response> {
    let key = usable_key(&visit, &id, &key).await?;
    let actor = &visit.actor().with_key(key);
    if fields.text("command") == "delete" {
        visit.engine().library.delete_list(actor, &id).await?;
        visit.report_done(&message!("list-deleted"));
        return Ok(visit.redirect("/teach"));
    }
    let stored = visit.engine().library.list(&id).await?;
    let mut editing = Editing {
        path: edit_path(&id, key),
        revision: fields.get("revision").map_or_else(|| stored.revision(), str::to_owned),
        original: Settings::from_fields(&fields),
        conflict: None,
    };
    let mut preview = preview_of_form(&fields);
    if fields.text("command") == "swap" {
        preview.draft.swap(false, visit.locale);
    }

    if let Some((list, warnings)) = to_save(&visit, &mut preview, fields.text("command") == "save", Draft::to_list) {
        match visit.engine().library.replace_list(actor, &id, list, Some(&editing.revision)).await {
            // Another device knows the list only by its key, and needs that to go on editing.
            Ok(_) if key != MINE => {
                return Ok(go_to_saved(visit, format!("{}?key={key}", path(&id)), &warnings));
            }
            Ok(_) => return Ok(go_to_saved(visit, path(&id), &warnings)),
            Err(error) if error.code() == Some("list_changed") => {
                let other = visit.engine().library.list(&id).await?;
                editing.revision = other.revision();
                let other = Draft::of(&other.words);
                let original = std::mem::replace(&mut editing.original, Settings::of(&other));
                editing.conflict = Some(conflict::merge(&mut preview.draft, other, &original, visit.locale));
            }
            Err(error) => return Err(error.into()),
        }
    }
    preview.draft.check();
    Ok(Preview { editing: Some(editing), ..preview }.show(visit))
}

fn go_to_saved(mut visit: Visit, path: String, warnings: &[Warning]) -> Response {
    if warnings.is_empty() {
        visit.report_done(&message!("list-saved"));
    } else {
        let warnings: Vec<String> = warnings.iter().map(|warning| visit.say(&warning.message)).collect();
        visit.report_done(&message!("list-saved-with-warnings", warnings = warnings.join(" ")));
    }
    visit.redirect(path)
}
