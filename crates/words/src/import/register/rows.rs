//! Telling a register's pupils from its titles, totals and teachers.

use std::collections::{HashMap, HashSet};

use super::heading::{self, is_in};
use crate::import::choices::{Columns, Role};
use crate::import::guess::{share, unlike_cells};
use crate::import::markup::{is_comment, without_marker};
use crate::import::table::{Row, width};
use crate::pupil_name::PupilName;

/// A heading stands among so many rows from the top.
const TOP_ROWS: usize = 30;
const MAX_NAME_BYTES: usize = 200;
/// What markbooks write in the column of names, by its letters.
const NO_NAMES: &str = "total totals totale toplam razem gesamt summe average classaverage mean moyenne promedio \
    durchschnitt date duedate points pointspossible maxpoints pageof teststudent всего всього итого المجموع 合计";

/// A cell without its number, and without the address, the id or the remark that stands beside the name.
pub(super) fn clean(cell: &str) -> String {
    let cell = without_marker(cell).split(" - ").next().unwrap_or_default().trim_matches(['"', '*']);
    let outside_brackets = cell.split(['(', ')', '<', '>', '[', ']', '（', '）']).step_by(2);
    let words = outside_brackets.flat_map(str::split_whitespace).filter(|word| !word.contains('@'));
    let mut words = Vec::from_iter(words.skip_while(|word| !word.contains(char::is_alphabetic)));
    // "Pupil 1" needs its number.
    let is_plain = |word: &&str| word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    if words.iter().copied().filter(is_plain).count() > 1 {
        words.retain(|word| is_plain(word) || *word == ",");
    }
    words.join(" ")
}

pub(super) fn is_name(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES && text.contains(char::is_alphabetic) && !text.contains([':', '='])
}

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
        .filter(|&column| heading::names(row.cell(column)).is_some() && !is_shared(column))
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

/// One name, or one for each block of a register that has several side by side.
fn names_in(row: &Row, columns: &Columns) -> Vec<PupilName> {
    let wholes = columns.roles.iter().enumerate().filter(|(_, role)| role.is_full_name());
    let wholes =
        Vec::from_iter(wholes.map(|(column, &role)| (clean(row.cell(column)), role == Role::FullNameBySurname)));
    let [first, surname] = [Role::FirstName, Role::Surname].map(|role| clean(&row.joined(columns.with(role), " ")));
    if first.is_empty() && surname.is_empty() {
        return wholes
            .iter()
            .map(|(name, is_by_surname)| PupilName::of_whole(name, *is_by_surname))
            .collect();
    }
    vec![name_of_parts(wholes.first().map_or("", |(name, _)| name), &first, &surname)]
}

fn name_of_parts(whole: &str, first: &str, surname: &str) -> PupilName {
    // Beside one part of a name, a whole name gives the other.
    let without = |name: &str, part: &str| {
        let words = Vec::from_iter(name.split([' ', ',']).filter(|word| !word.is_empty()));
        let rest = Vec::from_iter(words.iter().copied().filter(|word| !part.split(' ').any(|other| other == *word)));
        if rest.is_empty() || rest.len() == words.len() {
            name.to_owned()
        } else {
            rest.join(" ")
        }
    };
    match (whole, first, surname) {
        ("", "", only) => PupilName::of_whole(only, false),
        (_, "", _) => PupilName::new(&without(whole, surname), surname),
        (_, _, "") => PupilName::new(first, &without(whole, first)),
        _ if first.contains([' ', ',']) && first.ends_with(surname) => {
            PupilName::new(&without(first, surname), surname)
        }
        _ => PupilName::new(first, &without(surname, first)),
    }
}

/// Whether the row is a total, or a label and its value.
fn is_summary(row: &Row, columns: &Columns) -> bool {
    let opening = row.cell(0);
    is_comment(opening)
        || opening.ends_with([':', '：'])
        || (columns.roles.first() == Some(&Role::Unused) && is_in(NO_NAMES, opening))
}

/// The pupils of `body`. Its other rows are added to `left_out`.
pub(super) fn pupils(
    heading: Option<&Row>,
    body: Vec<Row>,
    columns: &Columns,
    left_out: &mut Vec<Row>,
) -> Vec<PupilName> {
    let role_columns = heading
        .iter()
        .flat_map(|heading| (0..heading.cells.len()).filter(|&column| heading::names_roles(heading.cell(column))));
    let role_columns = Vec::from_iter(role_columns);
    let is_wide = share(&body, Row::is_lone) < 0.3 && width(&body) > 2;
    let mut named: Vec<(PupilName, Row)> = Vec::new();
    let mut last_line = usize::MAX - 1;
    let mut is_among_staff = false;
    for row in body {
        let is_label = row.is_lone() && (heading::names_staff(&row.text()) || heading::names(&row.text()).is_some());
        if is_label {
            is_among_staff = heading::names_staff(&row.text());
        }
        let is_footer = is_wide && row.is_lone() && row.line > last_line + 1;
        last_line = row.line;
        let is_of_pupils = !(is_label || is_among_staff || is_footer || is_summary(&row, columns))
            && heading.is_none_or(|heading| heading.cells != row.cells)
            && !role_columns.iter().any(|&column| heading::is_no_pupil(row.cell(column)));
        let is_a_count = |name: &str| {
            row.is_lone() && heading::names(name).is_some() && row.text().contains(|c: char| c.is_ascii_digit())
        };
        let mut names = names_in(&row, columns);
        names.retain(|name| {
            is_of_pupils && is_name(&name.full()) && !is_in(NO_NAMES, &name.full()) && !is_a_count(&name.full())
        });
        if names.is_empty() {
            left_out.push(row);
        } else {
            named.extend(names.into_iter().map(|name| (name, row.clone())));
        }
    }
    without_repeats(named, columns)
}

/// A pupil can have a row for each parent or subject, and then has the same id in each. Namesakes do not.
fn without_repeats(named: Vec<(PupilName, Row)>, columns: &Columns) -> Vec<PupilName> {
    let names = HashSet::<String>::from_iter(named.iter().map(|(name, _)| name.full())).len();
    let identifies = |&column: &usize| {
        let owners: HashMap<&str, String> = named.iter().map(|(name, row)| (row.cell(column), name.full())).collect();
        let is_code = |cell: &&str| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
        owners.keys().all(is_code) && named.iter().all(|(name, row)| owners[row.cell(column)] == name.full())
    };
    let ids = if names < named.len() {
        Vec::from_iter(columns.with(Role::Unused).filter(identifies))
    } else {
        Vec::new()
    };
    let mut seen = HashSet::new();
    let mut is_new =
        |row: &Row| ids.iter().filter(|&&column| !seen.insert((column, row.cell(column).to_owned()))).count() == 0;
    named.into_iter().filter(|(_, row)| is_new(row)).map(|(name, _)| name).collect()
}
