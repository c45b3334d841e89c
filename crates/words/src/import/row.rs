//! One line of a text, or one row of a sheet.

use super::markup::strip_marker;

#[derive(Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// Columns beyond this hold no words, and ignoring them bounds the memory that a row takes.
pub(super) const MAX_COLUMNS: usize = 32;

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    pub(super) fn text(&self) -> String {
        self.filled().cloned().collect::<Vec<_>>().join(": ")
    }

    pub(super) fn is_marked(&self) -> bool {
        self.filled().next().is_some_and(|cell| strip_marker(cell).is_some())
    }
}
