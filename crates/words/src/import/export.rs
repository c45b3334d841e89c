//! Parlour's own export: a table that says all about its list, so that nothing is guessed when it comes back.

use super::collect::{Collector, Found};
use super::error::ImportError;
use super::language_typed;
use super::table::{Row, Table};
use crate::letters::Language;
use crate::list::{Articles, WordList};
use crate::text::tidy;

/// In English for every reader, since the file is known by it.
const HEADING: [&str; 7] = ["Word", "Meaning", "Note", "Accepted answers", "List", "Language", "Articles"];
const LANGUAGE_COLUMN: usize = 5;
const OPTIONAL: &str = "optional";

/// A heading, and a row for each entry. Each row names the list, so that rows can be sorted and deleted.
pub fn export(list: &WordList) -> Vec<Vec<String>> {
    let articles = if list.articles() == Articles::Optional { OPTIONAL } else { "required" };
    let rows = list.entries().iter().enumerate().map(|(index, entry)| {
        let details = list.details(index);
        vec![
            entry.word.clone(),
            entry.clue.clone().unwrap_or_default(),
            details.note.unwrap_or_default(),
            details.answers.join("; "),
            list.name().to_owned(),
            list.language().tag().to_owned(),
            articles.to_owned(),
        ]
    });
    [HEADING.map(str::to_owned).into()].into_iter().chain(rows).collect()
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
    for row in table.rows.iter().filter(|row| !is_heading_row(row)) {
        let [word, clue, note, answers, name, _, articles] = std::array::from_fn(|column| tidy(row.cell(column)));
        // A row that was added by hand goes with those above it.
        if !name.is_empty() {
            unit = name;
        }
        if articles == OPTIONAL {
            out.articles = Articles::Optional;
        }
        out.add(Found { line: row.line, unit: unit.clone(), word, clue, note, answers, doubts: Vec::new() })?;
    }
    Ok(())
}
