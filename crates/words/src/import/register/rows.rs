//! Telling a register's pupils from its labels, totals and teachers.

use std::collections::{HashMap, HashSet};

use super::heading::{self, is_in};
use super::names::{is_name, names_in};
use crate::import::choices::{Columns, Role};
use crate::import::guess::share;
use crate::import::markup::is_comment;
use crate::import::table::{Row, width};
use crate::pupil_name::PupilName;

/// What markbooks write in the column of names, by its letters.
const NO_NAMES: &str = "total totals totale toplam razem gesamt summe average classaverage mean moyenne promedio \
    durchschnitt date duedate points pointspossible maxpoints pageof teststudent всего всього итого المجموع 合计";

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
        let is_label = row.is_lone() && (heading::names_staff(&row.text()) || heading::names_pupils(&row));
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
