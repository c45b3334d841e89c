//! Parlour's own export: a table that says all about its list, so that nothing is guessed when it comes back.

use std::collections::BTreeSet;

use super::collect::{Collector, Found};
use super::error::ImportError;
use super::language_typed;
use super::table::{Row, Table};
use crate::letters::Language;
use crate::list::{Articles, Extras, WordList};
use crate::media::{FileId, Picture};
use crate::text::tidy;

/// In English for every reader, since the file is known by it.
const HEADING: [&str; 7] = ["Word", "Meaning", "Note", "Accepted answers", "List", "Language", "Articles"];
/// These follow in a list that has any use for them, and then a column for each other language of its meanings.
const PICTURE: &str = "Picture";
const VOICE: &str = "Voice";
const LANGUAGE_COLUMN: usize = 5;
const OPTIONAL: &str = "optional";

/// A heading, and a row for each entry. Each row names the list, so that rows can be sorted and deleted.
pub fn export(list: &WordList) -> Vec<Vec<String>> {
    let articles = if list.articles() == Articles::Optional { OPTIONAL } else { "required" };
    let extras = Vec::from_iter(list.terms().map(|term| term.extras));
    let has_media = extras.iter().any(|extras| extras.picture.is_some() || extras.voice.is_some());
    let languages = BTreeSet::from_iter(extras.iter().flat_map(|extras| extras.meanings.keys()));
    let rows = list.entries().iter().enumerate().map(|(index, entry)| {
        let details = list.details(index);
        let Extras { picture, voice, meanings } = &extras[index];
        let mut row = vec![
            entry.word.clone(),
            entry.clue.clone().unwrap_or_default(),
            details.note.unwrap_or_default(),
            details.answers.join("; "),
            list.name().to_owned(),
            list.language().tag().to_owned(),
            articles.to_owned(),
        ];
        if has_media {
            row.push(picture.as_ref().map(Picture::to_string).unwrap_or_default());
            row.push(voice.as_ref().map(FileId::to_string).unwrap_or_default());
        }
        row.extend(languages.iter().map(|&language| meanings.get(language).cloned().unwrap_or_default()));
        row
    });
    let media = [PICTURE, VOICE].into_iter().filter(|_| has_media);
    let translations = languages.iter().map(|language| format!("Meaning ({})", language.tag()));
    let heading = HEADING.into_iter().chain(media).map(str::to_owned).chain(translations).collect();
    [heading].into_iter().chain(rows).collect()
}

/// For a column that `export` has headed, or one that its owner has added under a language's name.
fn language_of_column(heading: &str) -> Option<Language> {
    match heading.strip_prefix("Meaning (").and_then(|rest| rest.strip_suffix(')')) {
        Some(tag) => language_typed(tag),
        None => Language::named(heading),
    }
}

/// What parts the cells, if `text` is an export. A spreadsheet that has saved it again may have chosen another.
pub(super) fn separator(text: &str) -> Option<char> {
    let heading = text.lines().next()?.replace('"', "");
    [',', ';', '\t'].into_iter().find(|&separator| is_heading(heading.split(separator)))
}

/// Its owner may have added columns of her own after these.
fn is_heading<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    HEADING
        .iter()
        .all(|name| cells.next().is_some_and(|cell| cell.trim().eq_ignore_ascii_case(name)))
}

fn is_heading_row(row: &Row) -> bool {
    is_heading(row.cells.iter().map(String::as_str))
}

pub(super) fn is_export(table: &Table) -> bool {
    table.rows.first().is_some_and(is_heading_row)
}

pub(super) fn language(exports: &[Table]) -> Option<Language> {
    let mut tags = exports.iter().flat_map(|table| &table.rows[1..]).map(|row| row.cell(LANGUAGE_COLUMN));
    language_typed(tags.find(|tag| !tag.is_empty())?)
}

pub(super) fn read(table: &Table, out: &mut Collector) -> Result<(), ImportError> {
    let mut unit = String::new();
    let further =
        Vec::from_iter(table.rows[0].cells.iter().map(|heading| tidy(heading)).enumerate().skip(HEADING.len()));
    let media = Vec::from_iter(further.iter().filter(|(_, heading)| [PICTURE, VOICE].contains(&heading.as_str())));
    let translations = Vec::from_iter(
        further
            .iter()
            .filter_map(|(column, heading)| Some((*column, language_of_column(heading)?))),
    );
    for row in table.rows.iter().filter(|row| !is_heading_row(row)) {
        let [word, clue, note, answers, name, _, articles] = std::array::from_fn(|column| tidy(row.cell(column)));
        // A row that was added by hand goes with those above it.
        if !name.is_empty() {
            unit = name;
        }
        if articles == OPTIONAL {
            out.articles = Articles::Optional;
        }
        let mut found = Found { line: row.line, unit: unit.clone(), word, clue, note, answers, ..Found::default() };
        for name in media.iter().map(|&&(column, _)| row.cell(column).trim()).filter(|name| !name.is_empty()) {
            match Picture::find(name).filter(|picture| picture.file().is_none()) {
                Some(drawing) => found.extras.picture = Some(drawing),
                None => out.attach(&mut found, name),
            }
        }
        found.extras.meanings = translations
            .iter()
            .map(|&(column, language)| (language, tidy(row.cell(column))))
            .collect();
        out.add(found)?;
    }
    Ok(())
}
