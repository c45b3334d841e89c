//! The titles that stand between a table's words, and which of them begin a unit.

use super::heading::is_numbered_unit;
use super::profile::share;
use crate::import::markup::{bare_title, is_marked_as_title};
use crate::import::table::Row;

/// Whether a row says of itself that it is a title. `Unit 1: Food` may have been parted like a word and its meaning.
pub(super) fn is_plain_title(row: &Row, rows: &[Row]) -> bool {
    let names_a_unit = |row: &Row| row.filled().next().is_some_and(|cell| is_numbered_unit(cell));
    let is_rare = || share(&rows[..rows.len().min(30)], names_a_unit) < 0.4;
    is_marked_as_title(&row.text())
        || (row.is_lone() && row.text().ends_with(':'))
        || (names_a_unit(row) && (row.is_lone() || (row.cells.len() == 2 && is_rare())))
}

/// Takes the titles out, but for a first row that may be the table's own.
pub(super) fn take_titles(rows: &mut Vec<Row>) -> Vec<Row> {
    let sample = &rows[..rows.len().min(200)];
    let has_meanings = share(sample, Row::is_lone) < 0.35;
    let has_few_gaps = share(&Vec::from_iter(sample.windows(2)), |pair| pair[1].line > pair[0].line + 1) < 0.4;
    let is_capitalised = |row: &Row| row.text().starts_with(char::is_uppercase);
    let has_few_capitals = share(sample, |row| !row.is_lone() && is_capitalised(row)) < 0.1;
    // An unmarked title stands out, has no meaning beside it, and has words below it.
    let stands_out = |index: usize| {
        let row = &rows[index];
        let stands_apart = index == 0 || (has_few_gaps && row.line > rows[index - 1].line + 1);
        let has_words_below = rows.get(index + 1..index + 3).is_some_and(|below| !below.iter().any(Row::is_lone));
        has_meanings
            && row.is_lone()
            && !row.is_marked()
            && has_words_below
            && (stands_apart
                || row.text().ends_with(|c: char| c.is_ascii_digit())
                || (has_few_capitals && is_capitalised(row)))
    };
    let are_titled = (0..rows.len()).filter(|&index| stands_out(index)).count() > 1;
    let is_title =
        |index: usize| (index > 0 && is_plain_title(&rows[index], rows)) || (are_titled && stands_out(index));
    let mut marks = Vec::from_iter((0..rows.len()).map(is_title)).into_iter();
    rows.extract_if(.., |_| marks.next() == Some(true)).collect()
}

/// The titles that have words of `body` directly under them, if there are several. Numbered units outrank their parts.
pub(super) fn of_units(mut titles: Vec<Row>, body: &[Row]) -> Vec<Row> {
    let is_numbered = |title: &Row| is_numbered_unit(bare_title(&title.text()));
    if titles.iter().filter(|title| is_numbered(title)).count() > 1 {
        titles.retain(is_numbered);
    }
    // Of several titles above one word, the nearest is kept.
    let first_word = |title: &Row| body.partition_point(|row| row.line < title.line);
    titles.sort_by_key(|title| std::cmp::Reverse(title.line));
    titles.dedup_by_key(|title| first_word(title));
    titles.retain(|title| first_word(title) < body.len());
    titles.reverse();
    if titles.len() > 1 { titles } else { Vec::new() }
}
