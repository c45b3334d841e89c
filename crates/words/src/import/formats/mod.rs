//! From a file of any kind to its tables.

mod anki;
mod html;
mod json;
mod json_value;
mod kvtml;
mod markdown;
mod ods;
mod sniff;
mod workbook;

pub(super) use anki::COLLECTIONS as ANKI_COLLECTIONS;
use parlour_messages::message;
use sniff::Kind;
pub(super) use sniff::damaged;

use super::choices::Choices;
use super::error::ImportError;
use super::export;
use super::guess::names_labels;
use super::markup::without_code_fences;
use super::reading::Reading;
use super::table::{Row, Table};
use super::text;
use crate::text::tidy;

pub(super) fn tables_of_each(
    files: &[&[u8]],
    choices: &Choices,
    out: &mut Reading,
) -> Result<Vec<Vec<Table>>, ImportError> {
    if files.iter().map(|bytes| bytes.len()).sum::<usize>() > out.limits().bytes {
        return Err(ImportError::TooLarge(out.limits().bytes));
    }
    files.iter().map(|bytes| tables(bytes, choices, out)).collect()
}

fn tables(bytes: &[u8], choices: &Choices, out: &mut Reading) -> Result<Vec<Table>, ImportError> {
    let limits = out.limits();
    let text = match sniff::kind(bytes, limits)? {
        Kind::Xlsx => return Ok(sheets_of_words(workbook::sheets(bytes, limits)?, out)),
        Kind::Ods => return Ok(sheets_of_words(ods::sheets(bytes, limits)?, out)),
        Kind::Anki => return anki::tables(bytes, out),
        Kind::Export(list) => text::decode(&list, out)?,
        Kind::Text => text::decode(bytes, out)?,
    };
    if let Some(separator) = export::separator(&text) {
        return Ok(vec![text::records(&text, separator, out)?]);
    }
    let text = without_code_fences(text);
    if json::looks_like_json(&text) {
        json::tables(&text, out)
    } else if kvtml::looks_like_kvtml(&text) {
        kvtml::tables(&text, limits)
    } else if html::has_table(&text) {
        html::tables(&text, limits)
    } else if let Some((what, instead)) = sniff::other_text(&text) {
        Err(ImportError::Unsupported { what, instead })
    } else if markdown::looks_like_markdown(&text) {
        markdown::tables(&text, choices, out)
    } else {
        Ok(vec![text::table(&text.replace("**", ""), choices, out)?])
    }
}

fn sheets_of_words(mut sheets: Vec<Table>, out: &mut Reading) -> Vec<Table> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if let [only] = &mut sheets[..] {
        only.name.clear();
    }
    if sheets.len() == 1 || out.is_of_register {
        return sheets;
    }
    let is_sentence = |row: &Row| row.cells.len() == 1 && row.cells[0].split(' ').count() >= 3;
    sheets.retain(|sheet| {
        let is_contents = |row: &Row| !row.is_lone() && row.filled().all(|cell| names_labels(cell));
        let is_notes =
            sheet.rows.iter().all(is_sentence) || sheet.rows.iter().find(|row| !row.is_lone()).is_some_and(is_contents);
        if is_notes {
            out.warn(sheet.rows[0].line, message!("import-sheet-of-notes", name = tidy(&sheet.name)));
        }
        !is_notes
    });
    sheets
}
