//! Deciding which columns hold the pupils' names.

use std::collections::HashSet;

use super::heading::{self, Names};
use super::names::{clean, is_name};
use crate::import::choices::Role;
use crate::import::guess::share;
use crate::import::table::{Row, width};
use crate::letters::Language;

/// A column is judged by this many rows.
const SAMPLE_ROWS: usize = 60;

/// `is_typed` is whether a person put commas between the cells.
pub(super) fn guess(heading: Option<&Row>, body: &[Row], is_typed: bool) -> Vec<Role> {
    let cells = |column: usize| Vec::from_iter(body.iter().take(SAMPLE_ROWS).map(|row| clean(row.cell(column))));
    let columns = Vec::from_iter((0..width(body)).map(cells));
    let mut roles = vec![Role::Unused; columns.len()];
    let named = heading.map(|heading| by_heading(heading, &columns)).filter(|named| !named.is_empty());
    let is_parted = is_typed && heading.is_none_or(|heading| heading.filled().count() < columns.len());
    for (column, role) in named.unwrap_or_else(|| by_content(&columns, is_parted)) {
        roles[column] = role;
        // The comma of "Lovelace, Ada" has made two cells of one name.
        if role.is_full_name() && is_parted && columns.get(column + 1).is_some_and(|next| holds_names(next)) {
            roles[column..column + 2].copy_from_slice(&[Role::Surname, Role::FirstName]);
        }
    }
    roles
}

fn filled(cells: &[String]) -> Vec<&String> {
    cells.iter().filter(|cell| !cell.is_empty()).collect()
}

/// An id, a form or an address has other signs.
fn holds_names(cells: &[String]) -> bool {
    let is_plain_name = |cell: &&String| is_name(cell) && !cell.contains(|c: char| c.is_ascii_digit() || c == '_');
    share(&filled(cells), is_plain_name) > 0.5
}

fn by_heading(heading: &Row, columns: &[Vec<String>]) -> Vec<(usize, Role)> {
    let has_letters = |&column: &usize| share(&columns[column], |cell| is_name(cell)) > 0.3;
    let find = |is_wanted: fn(Names) -> bool| {
        let mut named = (0..columns.len())
            .filter(has_letters)
            .filter(|&column| heading::names(heading.cell(column)).is_some_and(is_wanted));
        named.clone().find(|&column| holds_names(&columns[column])).or(named.next())
    };
    let unsaid = find(|names| names == Names::Unsaid);
    let whole = find(|names| matches!(names, Names::Whole { .. }));
    let mut roles = match (find(|names| names == Names::First), find(|names| names == Names::Last), unsaid.or(whole)) {
        (Some(first), Some(last), _) | (Some(first), None, Some(last)) | (None, Some(last), Some(first)) => {
            vec![(first, Role::FirstName), (last, Role::Surname)]
        }
        (Some(first), None, None) => vec![(first, Role::FirstName)],
        (None, last, _) => {
            let best = [unsaid, whole, last]
                .into_iter()
                .flatten()
                .rev()
                .max_by_key(|&column| holds_names(&columns[column]));
            best.map(|column| whole_names(heading, column, columns.len())).unwrap_or_default()
        }
    };
    if let [_, (last, Role::Surname)] = roles[..] {
        let beside = (0..columns.len()).filter(|column| column.abs_diff(last) == 1);
        roles.extend(
            beside
                .filter(|&column| heading::is_part_of_a_surname(heading.cell(column)))
                .map(|column| (column, Role::Surname)),
        );
    }
    roles
}

/// A register can be in several blocks side by side, each under the heading of the `first`, or under a group's.
fn whole_names(heading: &Row, first: usize, width: usize) -> Vec<(usize, Role)> {
    let is_by_surname = heading::names(heading.cell(first)) == Some(Names::Whole { is_surname_first: true });
    let role = if is_by_surname { Role::FullNameBySurname } else { Role::FullName };
    let is_block = |&column: &usize| {
        heading.cell(column) == heading.cell(first)
            || [first, column].iter().all(|&either| heading::names_a_group(heading.cell(either)))
    };
    (0..width).filter(is_block).map(|column| (column, role)).collect()
}

/// The first column of names, with the next if each has only a part. A form or a sex is the same in many rows.
fn by_content(columns: &[Vec<String>], is_parted: bool) -> Vec<(usize, Role)> {
    let is_varied = |cells: &[String]| {
        let names = HashSet::<&String>::from_iter(
            filled(cells).into_iter().filter(|cell| cell.chars().count() > 1 || !cell.is_ascii()),
        );
        holds_names(cells) && names.len() * 2 > cells.len()
    };
    // A login is in small letters.
    let has_capitals = |cells: &[String]| share(cells, |cell| cell.starts_with(char::is_lowercase)) < 0.5;
    let varied = || (0..columns.len()).filter(|&column| is_varied(&columns[column]));
    let with_letters = || columns.iter().position(|cells| cells.iter().any(|cell| is_name(cell)));
    let first = varied()
        .find(|&column| has_capitals(&columns[column]))
        .or(varied().next())
        .or_else(with_letters)
        .unwrap_or(0);
    let are_whole = share(&columns[first], |cell| cell.contains(' ')) > 0.6;
    match columns.get(first + 1).filter(|next| is_varied(next) && !are_whole && !is_parted) {
        Some(next) if looks_like_surnames(&columns[first]) && !looks_like_surnames(next) => {
            vec![(first, Role::Surname), (first + 1, Role::FirstName)]
        }
        Some(_) => vec![(first, Role::FirstName), (first + 1, Role::Surname)],
        None => vec![(first, Role::FullName)],
    }
}

/// Registers are sorted by surname, and many write it in capitals.
fn looks_like_surnames(cells: &[String]) -> bool {
    let is_sorted = cells.len() >= 5 && cells.iter().map(|cell| Language::ENGLISH.letters(cell)).is_sorted();
    is_sorted || share(cells, |cell| cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)) > 0.8
}
