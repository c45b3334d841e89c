//! The sheets of an Excel workbook.

use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetVisible, Xlsx};

use super::error::Unreadable;
use super::limits::ImportLimits;
use super::row::{MAX_COLUMNS, Row};
use super::sniff::damaged;

/// Cells are cut to this, which is more than any clue needs. Otherwise one long shared string could fill the memory.
pub(super) const MAX_CELL_LENGTH: usize = 400;

pub(super) fn sheets(bytes: &[u8], limits: ImportLimits) -> Result<Vec<(String, Vec<Row>)>, Unreadable> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).take(100).collect();
    let mut total = 0;
    let mut sheets = Vec::new();
    for name in names {
        // Cell by cell, since a range is as large as its farthest corner. A chart sheet has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let line = row as usize + 1;
            let column = column as usize;
            let text = match cell.get_value() {
                DataRef::SharedString(text) => text.chars().take(MAX_CELL_LENGTH).collect(),
                // A spreadsheet turns the words "true" and "false" into values.
                DataRef::Bool(value) => value.to_string(),
                other => other.as_string().unwrap_or_default(),
            };
            if text.is_empty() || column >= MAX_COLUMNS {
                continue;
            }
            if rows.last().is_none_or(|last| last.line != line) {
                rows.push(Row { line, cells: Vec::new() });
                total += 1;
                limits.check_rows(total)?;
            }
            if let Some(Row { cells, .. }) = rows.last_mut() {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        sheets.push((name, rows));
    }
    Ok(sheets)
}
