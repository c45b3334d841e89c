//! Where a register's table begins and ends.

use super::heading;
use super::names::{clean, is_name};
use crate::import::guess::{share, unlike_cells};
use crate::import::markup::{is_comment, without_marker};
use crate::import::table::{Row, width};

/// A heading stands among so many rows from the top.
const TOP_ROWS: usize = 30;

fn has_digits(row: &Row) -> bool {
    row.filled().any(|cell| {
        without_marker(cell)
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .contains(|c: char| c.is_ascii_digit())
    })
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let below = &below[..below.len().min(TOP_ROWS)];
    let has_gap = |above: &Row, below: &Row| below.line > above.line + 1;
    let stands_apart = below.len() > 1 && has_gap(row, &below[0]) && !has_gap(&below[0], &below[1]);
    let is_narrow = share(below, |other| other.filled().count() > 2) > 0.7;
    let has_odd_digits = has_digits(row) && !below.is_empty() && share(below, has_digits) < 0.5;
    is_comment(row.cell(0))
        || row.cell(0).contains(':')
        || (row.is_lone() && (stands_apart || is_narrow || has_odd_digits))
}

/// How many of a row's cells are headings of names. "Student" is none where other rows have it too, as their role.
fn count_names(rows: &[Row], index: usize) -> usize {
    let (row, nearby) = (&rows[index], &rows[index.saturating_sub(3)..rows.len().min(index + 4)]);
    let is_shared = |column: usize| {
        nearby
            .iter()
            .any(|other| other.cells != row.cells && other.cell(column) == row.cell(column))
    };
    (0..row.cells.len())
        .filter(|&column| heading::heads_names(row, row.cell(column)) && !is_shared(column))
        .count()
}

/// Takes the titles and the heading off the top of a table.
pub(super) fn take_top(rows: &mut Vec<Row>) -> (Vec<Row>, Option<Row>) {
    let titles = (0..rows.len().min(TOP_ROWS))
        .take_while(|&index| is_title(&rows[index], &rows[index + 1..]))
        .count();
    // A pupil can be called what a heading is, so what stands above a heading must be unlike a pupil's row.
    let is_heading = |&index: &usize| {
        let is_wider = |above: &Row| above.filled().count() < rows[index].filled().count();
        let named = count_names(rows, index);
        named > 0
            && (index <= titles
                || named > 1
                || is_wider(&rows[index - 1])
                || unlike_cells(&rows[index], &rows[index + 1..]) > 0)
    };
    let named = (0..rows.len().min(TOP_ROWS))
        .filter(is_heading)
        .rev()
        .max_by_key(|&index| rows[index].filled().count().min(2));
    // Under "Student" and "Parent", a second row names the columns.
    let has_more_below =
        |index: usize| index + 1 < rows.len() && count_names(rows, index + 1) > count_names(rows, index).max(1);
    let named = named.map(|index| index + usize::from(has_more_below(index)));
    // In a language that is not known, a heading has words above numbers.
    let is_unknown_heading = rows.len() > titles + 1
        && unlike_cells(&rows[titles], &rows[titles + 1..]) > 0
        && !has_digits(&rows[titles])
        && !rows[titles].is_lone();
    let heading = named.or(is_unknown_heading.then_some(titles));
    let above = rows.drain(..heading.unwrap_or(titles)).collect();
    (above, heading.map(|_| rows.remove(0)))
}

/// Gives each name a row, where they were typed one after another.
pub(super) fn part_a_run_of_names(rows: &mut Vec<Row>, is_typed: bool) {
    let cells = || rows.iter().flat_map(Row::filled);
    let are_whole = cells().all(|cell| cell.contains(' '));
    let is_run = if rows.len() == 1 {
        are_whole || cells().count() > 2
    } else {
        are_whole && width(rows) > 2
    };
    if is_run
        && (is_typed || rows.len() == 1)
        && cells().all(|cell| is_name(&clean(cell)))
        && !rows.iter().any(has_digits)
    {
        let names = |row: &Row| {
            Vec::from_iter(
                row.filled()
                    .flat_map(|cell| cell.split(" and "))
                    .map(|name| Row::new(row.line, vec![name.to_owned()])),
            )
        };
        *rows = rows.iter().flat_map(names).collect();
    }
}

/// Where another table begins, under its own title or heading.
pub(super) fn end_of_table(heading: Option<&Row>, rows: &[Row]) -> usize {
    let Some(heading) = heading.filter(|heading| !heading.is_lone()) else { return rows.len() };
    let is_apart = |index: usize| rows[index].line > rows[index - 1].line + 1 || rows[index - 1].is_lone();
    let next = (1..rows.len())
        .find(|&index| is_apart(index) && rows[index].cells != heading.cells && count_names(rows, index) > 0);
    next.map_or(rows.len(), |index| index - usize::from(rows[index - 1].is_lone()))
}
