//! Lists that were typed with dashes, some with spaces round them and some without.

use parlour_messages::message;

use super::separator::{Separator, masked};
use crate::import::markup::{is_comment, without_marker};
use crate::import::table::Row;

/// Parts each row that is still whole at its best dash, if nearly all the rows then have two sides.
pub(super) fn part_the_rest(rows: &mut [Row]) {
    let parted = Vec::from_iter(rows.iter().map(|row| if let [line] = &row.cells[..] { parts(line) } else { None }));
    let pairs = rows.iter().zip(&parted).filter(|(row, parts)| row.cells.len() > 1 || parts.is_some());
    if pairs.count() * 10 < rows.len() * 7 {
        return;
    }
    let are_most_whole = parted.iter().flatten().count() * 2 > rows.len();
    for (row, (cells, is_plain)) in rows.iter_mut().zip(parted).filter_map(|(row, parts)| Some((row, parts?))) {
        if !is_plain && (!are_most_whole || cells[1].contains('-')) {
            row.doubt = Some(Box::new(message!("import-rest-is-clue", separator = '-')));
        }
        row.cells = cells.into();
    }
}

/// The two sides of a line, and whether a space showed where they part. The hyphen of T-shirt parts nothing.
fn parts(line: &str) -> Option<([String; 2], bool)> {
    let text = without_marker(line);
    let visible = masked(text);
    let is_after_a_word = |&(hyphen, _): &(usize, &str)| {
        text[..hyphen].chars().rev().take_while(|&c| c != ' ' && c != '-').count() > 1
            && text[hyphen + 1..].starts_with(char::is_alphabetic)
    };
    let spaced = Separator::Prose
        .find(text)
        .or_else(|| visible.find("- ").or(visible.find(" -")).map(|start| (start, start + 2)));
    let tight = || visible.match_indices('-').find(is_after_a_word).map(|(hyphen, _)| (hyphen, hyphen + 1));
    let (end, start) = spaced.or_else(tight).filter(|&(end, _)| end > 0 && !is_comment(line))?;
    let marker = &line[..line.len() - text.len()];
    Some(([format!("{marker}{}", &text[..end]), text[start..].to_owned()], spaced.is_some()))
}
