//! Paste or upload, see a preview, mend it, and save.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use parlour_games::GameId;
use parlour_words::{Entry, ImportLimits, Language, Warning, WordList, is_blocked};

use super::path;
use crate::http::{Failure, Fields, Result};
use crate::web::page::{Notice, Page};
use crate::web::visit::Visit;

const EXAMPLE: &str =
    "harbour - a safe place for ships\nanchor - it holds a ship still\ntide - the sea rising and falling";
const EMPTY_ROWS: usize = 3;

pub(super) async fn start(visit: Visit) -> Result<Response> {
    paste_form(visit, &Fields::default(), None).await
}

async fn paste_form(visit: Visit, fields: &Fields, fault: Option<Failure>) -> Result<Response> {
    let (lists, homework) = match visit.player {
        Some(player) => (visit.engine().lists_of(player).await?, visit.engine().homework_of(player).await?),
        None => Default::default(),
    };
    let content = html! {
        section.lead {
            h1 { "Your own words" }
            p { "Bring a list from Quizlet, Anki, Excel or a document. You get every game, a worksheet, homework and a report." }
        }
        form.card.stack method="post" action=(visit.url("/lists")) enctype="multipart/form-data" {
            @if let Some(fault) = &fault { p.fault role="alert" { (visit.say(&fault.message)) } }
            label.field {
                span { "Paste your words, with their meanings if you have them" }
                textarea name="text" rows="8" placeholder=(EXAMPLE) spellcheck="false" { (fields.text("text")) }
            }
            div.fields {
                label.field { span { "Or upload a file" } input type="file" name="file"; small { "Text, CSV, .xlsx, .ods or JSON. Up to 5,000 words and 2 MB." } }
                (language_field(fields.text("language")))
            }
            div.buttons { button.btn.primary { "Preview" } }
        }
        @if !lists.is_empty() {
            section.card { h2 { "Your lists" } ul.rows { @for list in &lists { li { a href=(visit.url(path(&list.id))) { (list.name) } } } } }
        }
        @if !homework.is_empty() {
            section.card {
                h2 { "Homework that you have set" }
                ul.rows { @for one in &homework { li { a href=(visit.url(format!("/homework/{}/mine", one.id))) { (one.name) } } } }
            }
        }
    };
    Ok(visit.page(Page::new("Your own words", content).status(fault.map_or(StatusCode::OK, |fault| fault.status))))
}

fn language_field(current: &str) -> Markup {
    let is_other = !current.is_empty() && Language::known().all(|(tag, _)| tag != current);
    html! {
        label.field {
            span { "Language of the words" }
            select name="language" {
                @for (tag, name) in Language::known() { option value=(tag) selected[tag == current] { (name) } }
                option value=(if is_other { current } else { "und" }) selected[is_other] { "Another language" }
            }
            small { "It decides which letters are distinct: Spanish keeps Ñ apart from N, and French plays É as E." }
        }
    }
}

/// What the preview's table holds, read by the same importer as everything else.
async fn read_rows(visit: &Visit, fields: &Fields) -> Result<(WordList, Vec<Warning>)> {
    let columns = if fields.text("command") == "swap" { ["clue", "word"] } else { ["word", "clue"] };
    let rows = (0..=ImportLimits::UPLOAD.entries + EMPTY_ROWS)
        .map(|row| columns.map(|column| fields.text(&format!("{column}.{row}")).trim()));
    // A word with no clue stays a word when the columns swap.
    let rows = rows
        .filter(|row| *row != ["", ""])
        .map(|[word, clue]| if word.is_empty() && columns[0] == "clue" { [clue, ""] } else { [word, clue] });
    // A row a line, so that a warning's line is its row.
    let lines: Vec<String> = rows.map(|row| serde_json::json!(row).to_string()).collect();
    let (list, warnings) = visit.import(format!("[{}]", lines.join(",\n")).into(), fields.get("language")).await?;
    Ok((list.named(fields.text("name")), warnings))
}

pub(super) async fn create(mut visit: Visit, fields: Fields) -> Result<Response> {
    let language = fields.get("language");
    let read = match &fields.file {
        _ if fields.get("word.0").is_some() => read_rows(&visit, &fields).await,
        Some(bytes) => visit.import(bytes.clone(), language).await,
        None => visit.import(fields.text("text").to_owned().into(), language).await,
    };
    let (list, warnings) = match read {
        Err(fault) if fault.status == StatusCode::BAD_REQUEST && fields.get("word.0").is_none() => {
            return paste_form(visit, &fields, Some(fault)).await;
        }
        read => read?,
    };
    if fields.text("command") != "save" {
        return Ok(preview(visit, "/lists", &list, &warnings));
    }
    let owner = visit.identify().await?;
    let id = visit.engine().create_list(owner, list).await?.id;
    Ok(saved(visit, &id, &warnings))
}

pub(super) async fn edit(visit: Visit, Path((id, key)): Path<(String, String)>) -> Result<Response> {
    let list = visit.engine().list(&id).await?;
    let here = format!("{}/edit/{}", path(&id), list.edit_key(visit.player, Some(&key))?);
    Ok(preview(visit, &here, &list.words, &[]))
}

pub(super) async fn change(
    mut visit: Visit,
    Path((id, key)): Path<(String, String)>,
    fields: Fields,
) -> Result<Response> {
    let here = format!("{}/edit/{}", path(&id), visit.engine().list(&id).await?.edit_key(visit.player, Some(&key))?);
    if fields.text("command") == "delete" {
        visit.engine().delete_list(visit.player, &id, Some(&key)).await?;
        visit.tell(Notice::Done("The list is deleted.".to_owned()));
        return Ok(visit.redirect("/lists"));
    }
    let (list, warnings) = read_rows(&visit, &fields).await?;
    if fields.text("command") != "save" {
        return Ok(preview(visit, &here, &list, &warnings));
    }
    visit.engine().replace_list(visit.player, &id, Some(&key), list).await?;
    Ok(saved(visit, &id, &warnings))
}

fn saved(mut visit: Visit, id: &str, warnings: &[Warning]) -> Response {
    let warnings: String = warnings.iter().map(|warning| format!(" {}", warning.message)).collect();
    visit.tell(Notice::Done(format!("The list is saved.{warnings}")));
    visit.redirect(path(id))
}

fn preview(visit: Visit, post_to: &str, list: &WordList, warnings: &[Warning]) -> Response {
    let (count, tag) = (list.entries().len(), list.language().tag().to_owned());
    let blank = Entry { word: String::new(), clue: None };
    let content = html! {
        h1 { "Check your list" }
        form.card.stack method="post" action=(visit.url(post_to)) {
            div.fields {
                label.field { span { "Name of the list" } input name="name" value=(list.name()) required maxlength="60"; }
                (language_field(&tag))
            }
            @if !warnings.is_empty() {
                div.warnings role="status" {
                    h2 { "Worth a look" }
                    ul { @for warning in warnings { li { b { "Line " (warning.line) ": " } (warning.message) } } }
                }
            }
            div.buttons {
                button.btn.primary name="command" value="save" { "Save " (count) (if count == 1 { " word" } else { " words" }) }
                button.btn name="command" value="swap" { "Swap words and meanings" }
                button.btn name="command" value="check" { "Check again" }
            }
            p.hint { "Mend anything here. Empty a row to drop it." }
            ol.entries {
                @for (row, entry) in list.entries().iter().chain([&blank; EMPTY_ROWS]).enumerate() {
                    li {
                        input name={ "word." (row) } value=(entry.word) aria-label={ "Word " (row + 1) } placeholder="Word" lang=(tag) maxlength="60";
                        input name={ "clue." (row) } value=[&entry.clue] aria-label={ "Meaning " (row + 1) } placeholder="Meaning" maxlength="300";
                        small { @if let Some(letters) = list.letters().get(row) { (suitability(entry, letters)) } }
                    }
                }
            }
            @if post_to != "/lists" {
                div.buttons { button.btn.danger name="command" value="delete" formnovalidate data-confirm="Delete this list for everyone?" { "Delete the list" } }
            }
        }
    };
    visit.page(Page::new("Check your list", content))
}

fn suitability(entry: &Entry, letters: &str) -> Markup {
    let games = GameId::ALL.iter().filter(|game| game.about().option("list").is_some());
    let (suited, unsuited): (Vec<_>, Vec<_>) = games
        .map(|game| (game.about().name, game.objection(entry, letters)))
        .partition(|(_, objection)| objection.is_none());
    html! {
        @if unsuited.is_empty() { "Suits every word game." }
        @else if !suited.is_empty() { "Suits " (suited.iter().map(|game| game.0).collect::<Vec<_>>().join(" and ")) "." }
        @for (game, objection) in unsuited { " " b { "Not " (game) ": " (objection.unwrap_or_default()) "." } }
        @if is_blocked(letters) { " " b { "It can be rude in English, and is kept because it is yours." } }
    }
}
