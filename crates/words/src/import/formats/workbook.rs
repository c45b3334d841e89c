//! The sheets of an Excel workbook.

use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetVisible, Xlsx};
use parlour_messages::message;

use super::sniff::damaged;
use crate::import::error::ImportError;
use crate::import::options::ImportLimits;
use crate::import::table::{MAX_CELL_LENGTH, MAX_COLUMNS, Row, Table};

/// No number format in real use is longer.
const MAX_FORMAT_LENGTH: usize = 80;
/// Older Macs count a workbook's days from 1904, and others from 1900.
const DAYS_TO_1904: f64 = 1462.0;

pub(super) fn sheets(bytes: &[u8], limits: ImportLimits) -> Result<Vec<Table>, ImportError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).take(100).collect();
    let first_day = if workbook.has_1904_epoch() { DAYS_TO_1904 } else { 0.0 };
    let mut total = 0;
    let mut sheets = Vec::new();
    for name in names {
        // Cell by cell, since a range is as large as its farthest corner. A chart sheet has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let line = row as usize + 1;
            let column = column as usize;
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("", |format| &format.format_code);
            let text = match cell.get_value() {
                DataRef::SharedString(text) => text.chars().take(MAX_CELL_LENGTH).collect(),
                // A spreadsheet turns the words "true" and "false" into values.
                DataRef::Bool(value) => value.to_string(),
                DataRef::Float(number) => as_shown(*number, format),
                DataRef::Int(number) => as_shown(*number as f64, format),
                DataRef::DateTime(date) => {
                    let days = date.as_f64() + if date.is_datetime() { first_day } else { 0.0 };
                    as_shown(days, if format.is_empty() { "yyyy-mm-dd" } else { format })
                }
                other => other.as_string().unwrap_or_default(),
            };
            if text.is_empty() || column >= MAX_COLUMNS {
                continue;
            }
            if rows.last().is_none_or(|last| last.line != line) {
                rows.push(Row::new(line, Vec::new()));
                total += 1;
                limits.check_rows(total)?;
            }
            if let Some(Row { cells, .. }) = rows.last_mut() {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
            if let (DataRef::DateTime(_), Some(row)) = (cell.get_value(), rows.last_mut()) {
                row.doubt = Some(Box::new(message!("import-date", text = row.cell(column))));
            }
        }
        sheets.push(Table { name, ..Table::of(rows) });
    }
    Ok(sheets)
}

/// A number as the sheet shows it, such as 50%, 1/2 or 14 July.
fn as_shown(number: f64, format: &str) -> String {
    let is_usable = !format.is_empty() && format.len() <= MAX_FORMAT_LENGTH && number.abs() < 1e9;
    let shown = is_usable.then(|| ssfmt::format_default(number, format).ok()).flatten();
    shown.unwrap_or_else(|| number.to_string())
}
