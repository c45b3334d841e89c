//! What every kind of file is turned into.

use parlour_messages::Message;

use super::markup::strip_marker;
use crate::text::tidy;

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
    /// The titles of its sections, if the format has a place for them.
    pub(super) titles: Vec<Row>,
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
    /// The names of the pictures and sounds that go with it.
    pub(super) files: Vec<String>,
}

impl Table {
    pub(super) fn of(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    /// A copy of its first rows.
    pub(super) fn start(&self, rows: usize) -> Self {
        let rows = self.rows.iter().take(rows).cloned().collect();
        Self { heading: self.heading.clone(), is_data: self.is_data, ..Self::of(rows) }
    }

    /// Tidies each cell, and drops the rows that are empty or only a ruled line.
    pub(super) fn tidied(mut self) -> Self {
        for cell in self.rows.iter_mut().chain(&mut self.heading).flat_map(|row| &mut row.cells) {
            *cell = tidy(cell);
        }
        self.rows.retain(|row| row.filled().any(|cell| cell.contains(|c| !"-=_:".contains(c))));
        self
    }
}

pub(super) fn width(rows: &[Row]) -> usize {
    let used = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    rows.iter().map(used).max().unwrap_or(0)
}

/// Takes the first row for the heading, or gives the heading back to the rows.
pub(super) fn set_heading(has_heading: bool, heading: &mut Option<Row>, body: &mut Vec<Row>) {
    match heading.take() {
        Some(row) if !has_heading => body.insert(0, row),
        None if has_heading && !body.is_empty() => *heading = Some(body.remove(0)),
        unchanged => *heading = unchanged,
    }
}

impl Row {
    pub(super) fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, doubt: None, files: Vec::new() }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether it has one cell only.
    pub(super) fn is_lone(&self) -> bool {
        self.filled().count() == 1
    }

    /// The cells of these columns, with `separator` between those that are filled.
    pub(super) fn joined(&self, columns: impl Iterator<Item = usize>, separator: &str) -> String {
        let cells = columns.map(|column| self.cell(column));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(separator)
    }

    pub(super) fn text(&self) -> String {
        self.filled().cloned().collect::<Vec<_>>().join(": ")
    }

    pub(super) fn is_marked(&self) -> bool {
        self.filled().next().is_some_and(|cell| strip_marker(cell).is_some())
    }
}
