//! From the cells of a row to a pupil's name.

use crate::import::choices::{Columns, Role};
use crate::import::markup::without_marker;
use crate::import::table::Row;
use crate::pupil_name::PupilName;

const MAX_NAME_BYTES: usize = 200;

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

/// One name, or one for each block of a register that has several side by side.
pub(super) fn names_in(row: &Row, columns: &Columns) -> Vec<PupilName> {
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
