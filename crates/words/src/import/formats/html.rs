//! The tables of a web page, or of a Markdown file that has HTML in it.

use crate::import::error::ImportError;
use crate::import::markup::strip_html;
use crate::import::options::ImportLimits;
use crate::import::table::{MAX_COLUMNS, Row, Table};

/// A flashcard can have a table inside one field, so the table must start a line.
pub(super) fn has_table(text: &str) -> bool {
    let is_page = text.trim_start().starts_with('<');
    let starts_table =
        |line: &str| line.trim_start().get(..6).is_some_and(|start| start.eq_ignore_ascii_case("<table"));
    text.lines().any(starts_table) || (is_page && text.to_ascii_lowercase().contains("<table"))
}

pub(super) fn tables(text: &str, limits: ImportLimits) -> Result<Vec<Table>, ImportError> {
    let mut tables: Vec<Table> = Vec::new();
    let mut row_count = 0;
    let mut line = 1;
    let mut is_in_cell = false;
    // Each piece is a tag, and the text after it. A cell's end tag is optional.
    for piece in text.split('<') {
        let name = piece.split(['>', ' ', '\n']).next().unwrap_or_default().to_ascii_lowercase();
        let rows = tables.last_mut().map(|table| &mut table.rows);
        match (name.as_str(), rows) {
            ("table", _) => tables.push(Table::default()),
            ("tr", Some(rows)) => rows.push(Row::new(line, Vec::new())),
            ("td" | "th", Some(rows)) => {
                let row = rows.last_mut().filter(|row| row.cells.len() < MAX_COLUMNS);
                is_in_cell = row.map(|row| row.cells.push(String::new())).is_some();
            }
            _ => {}
        }
        is_in_cell &= !["table", "/table", "tr", "/tr", "/td", "/th"].contains(&name.as_str());
        let cell = tables.last_mut().and_then(|table| table.rows.last_mut()?.cells.last_mut());
        if let Some(cell) = cell.filter(|_| is_in_cell) {
            *cell += &format!("<{piece}");
        }
        row_count += usize::from(name == "tr" || name == "table");
        limits.check_rows(row_count)?;
        line += piece.matches('\n').count();
    }
    for cell in tables.iter_mut().flat_map(|table| &mut table.rows).flat_map(|row| &mut row.cells) {
        *cell = strip_html(cell);
    }
    Ok(tables)
}
