//! From a file of any kind to its tables.

mod html;
mod json;
mod json_value;
mod kvtml;
mod markdown;
mod ods;
mod sniff;
mod workbook;

use parlour_messages::message;
use sniff::Kind;

use super::choices::Choices;
use super::collect::Collector;
use super::error::ImportError;
use super::markup::without_code_fences;
use super::table::{Row, Table};
use super::text;
use crate::text::tidy;

pub(super) fn tables(bytes: &[u8], choices: &Choices, out: &mut Collector) -> Result<Vec<Table>, ImportError> {
    let limits = out.limits();
    let text = match sniff::kind(bytes, limits)? {
        Kind::Xlsx => return Ok(sheets_of_words(workbook::sheets(bytes, limits)?, out)),
        Kind::Ods => return Ok(sheets_of_words(ods::sheets(bytes, limits)?, out)),
        Kind::Text => without_code_fences(text::decode(bytes, out)?),
    };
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

fn sheets_of_words(mut sheets: Vec<Table>, out: &mut Collector) -> Vec<Table> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if let [only] = &mut sheets[..] {
        only.name.clear();
        return sheets;
    }
    let is_sentence = |row: &Row| row.cells.len() == 1 && row.cells[0].split(' ').count() >= 3;
    sheets.retain(|sheet| {
        let name = tidy(&sheet.name);
        let is_notes = sheet.rows.iter().all(is_sentence);
        let warning = if is_notes {
            message!("import-sheet-of-notes", name)
        } else {
            message!("import-one-of-several-sheets", name)
        };
        out.warn(sheet.rows[0].line, warning);
        !is_notes
    });
    sheets
}
