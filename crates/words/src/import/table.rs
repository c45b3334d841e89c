//! What every kind of file is turned into.

use parlour_messages::Message;

use super::markup::strip_marker;

/// Columns beyond this hold no words, and ignoring them bounds the memory that a row takes.
pub(super) const MAX_COLUMNS: usize = 32;
/// Cells are cut to this, which is more than any clue needs. Otherwise one long shared string could fill the memory.
pub(super) const MAX_CELL_LENGTH: usize = 400;

#[derive(Debug, Default)]
pub(super) struct Table {
    pub(super) name: String,
    /// The columns' names, if the format has a place for them.
    pub(super) heading: Option<Row>,
    pub(super) rows: Vec<Row>,
    /// Whether a program wrote it, so that it has no titles, bullets or remarks.
    pub(super) is_data: bool,
}

/// One line of a text, or one row of a sheet.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
    /// A guess that was made in reading it. Boxed, since few rows have one.
    pub(super) doubt: Option<Box<Message>>,
}

impl Table {
    pub(super) fn of(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }
}

pub(super) fn width(rows: &[Row]) -> usize {
    let used = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    rows.iter().map(used).max().unwrap_or(0)
}

impl Row {
    pub(super) fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, doubt: None }
    }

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
