//! Telling the titles and the header at the top of a table from its first words.

use parlour_messages::{Message, message};

use super::heading::Heading;
use super::profile::share;
use super::sections::is_plain_title;
use crate::import::choices::Role;
use crate::import::markup::is_comment;
use crate::import::table::Row;
use crate::letters::{Language, main_script};
use crate::text::excerpt;

const MAX_TITLES: usize = 5;

/// Takes the titles and the header off the top of a table.
pub(super) fn take_top(rows: &mut Vec<Row>, is_data: bool) -> (Vec<Row>, Option<Row>) {
    if is_data {
        let has_header = rows.len() > 1 && rows[0].filled().count() > 1 && is_header(&rows[0], &rows[1..]);
        return (Vec::new(), has_header.then(|| rows.remove(0)));
    }
    let header = find_header(rows);
    let titles = rows.drain(..header.unwrap_or_else(|| count_titles(rows))).collect();
    (titles, header.map(|_| rows.remove(0)))
}

/// Says that a row was taken for a header, unless it names the meanings. Or marks a first row that may be one.
pub(super) fn doubt(header: Option<&Row>, rows: &mut [Row]) -> Option<(usize, Message)> {
    if let Some(header) = header {
        let is_beyond_doubt = header.filled().any(|cell| Heading::of_cell(cell).role == Some(Role::Meaning));
        return (!is_beyond_doubt).then(|| (header.line, message!("import-heading", text = header.text())));
    }
    let [first, below @ ..] = rows else { return None };
    let names_meanings = first.filled().any(|cell| Heading::of_cell(cell).role == Some(Role::Meaning));
    let is_odd = below.len() >= 4 && (stands_out(first, below) || unlike_cells(first, below) > 0);
    if first.filled().count() > 1 && !below.is_empty() && (names_meanings || is_odd) {
        first.doubt = Some(Box::new(message!("import-may-be-heading")));
    }
    None
}

/// A heading can have a second row, such as Singular and Plural under German. It is made a part of the first.
pub(super) fn take_second_row(heading: &mut Row, rows: &mut Vec<Row>) -> Option<(usize, Message)> {
    let [second, below @ ..] = &rows[..] else { return None };
    let known = share(&Vec::from_iter(second.filled()), |cell| Heading::of_cell(cell).is_known());
    let fills_gaps = second.filled().count() > heading.filled().count();
    let is_wide = second.filled().count() > 2;
    if second.cells == heading.cells
        || !((is_wide && known > 0.9) || (!second.is_lone() && (known > 0.7 || fills_gaps) && is_header(second, below)))
    {
        return None;
    }
    let second = rows.remove(0);
    let both = |column: usize| [heading.cell(column), second.cell(column)].join(" ").trim().to_owned();
    heading.cells = (0..heading.cells.len().max(second.cells.len())).map(both).collect();
    Some((second.line, message!("import-heading", text = excerpt(&second.text()))))
}

/// Whether it alone has capitals.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    let is_capitalised = |row: &Row| row.filled().all(|cell| !cell.starts_with(char::is_lowercase));
    is_capitalised(row)
        && row.filled().any(|cell| cell.starts_with(char::is_uppercase))
        && share(&below[..below.len().min(20)], is_capitalised) < 0.2
}

/// How many of its cells are words above numbers, or above words in another script.
pub(in crate::import) fn unlike_cells(row: &Row, below: &[Row]) -> usize {
    let is_unlike = |&column: &usize| {
        let cells: Vec<&str> = below
            .iter()
            .take(20)
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let script = main_script(row.cell(column));
        script.is_some() && share(&cells, |cell| main_script(cell) != script) > 0.9
    };
    (0..row.cells.len()).filter(is_unlike).count()
}

/// Whether it alone is all in capitals, or has a word above a column that counts the rows.
fn is_set_apart(row: &Row, below: &[Row]) -> bool {
    let is_in_capitals =
        |row: &Row| row.text().contains(char::is_uppercase) && !row.text().contains(char::is_lowercase);
    let counts =
        |column: usize| below.iter().take(3).map(|row| row.cell(column).trim_end_matches('.')).eq(["1", "2", "3"]);
    (is_in_capitals(row) && !below.iter().take(20).any(is_in_capitals))
        || (0..row.cells.len()).any(|column| {
            counts(column)
                && row.cell(column).parse::<u32>().is_err()
                && row.filled().count() >= below[0].filled().count()
        })
}

pub(super) fn is_header(row: &Row, below: &[Row]) -> bool {
    let is_short = row.filled().all(|cell| cell.split(' ').count() <= 4);
    // "die Antwort, answer" is an entry, although it names a column.
    let has_article =
        |cell: &String| Language::with_articles().any(|language| language.without_article(cell).is_some());
    let is_like_an_entry = row.filled().take(2).any(|cell| has_article(cell) && !Heading::of_column(cell).is_known());
    if row.is_marked() || is_like_an_entry {
        return false;
    }
    let width = row.filled().count();
    let headings: Vec<Heading> = row
        .filled()
        .map(|cell| Heading::of_cell(cell))
        .filter(|heading| heading.is_known())
        .collect();
    let is_main = |heading: &Heading| matches!(heading.role, Some(Role::Word | Role::Meaning) | None);
    let unlike = unlike_cells(row, below);
    match headings[..] {
        [only] if width == 1 => only.role == Some(Role::Word) && below.first().is_some_and(Row::is_lone),
        [] | [_] if below.is_empty() => false,
        [] | [_] if is_short && width > 1 && below.len() >= 3 && is_set_apart(row, below) => true,
        [] => is_short && below.len() >= 3 && unlike >= 2,
        [only] => {
            let is_of_field_names = width > 3 && !row.filled().any(|cell| cell.contains([' ', '.', '?']));
            is_short && (unlike > 0 || (is_main(&only) && (stands_out(row, below) || is_of_field_names)))
        }
        // These are cards, such as "word, palabra" and "français, French".
        [first, second] if first == second && (width == 2 || unlike == 0) => false,
        _ if below.is_empty() => headings.len() == width && headings.iter().any(is_main),
        _ => headings.iter().any(is_main) || headings.len() > 2 || unlike > 0,
    }
}

/// A header stands first, or under a few titles.
fn find_header(rows: &[Row]) -> Option<usize> {
    let index = (0..rows.len().min(MAX_TITLES + 1)).find(|&index| is_header(&rows[index], &rows[index + 1..]))?;
    let roles: Vec<Option<Role>> = rows[index]
        .filled()
        .map(|cell| Heading::of_cell(cell))
        .filter(|heading| heading.is_known())
        .map(|heading| heading.role)
        .collect();
    let is_unmistakable = roles.contains(&Some(Role::Word)) && roles.contains(&Some(Role::Meaning));
    let is_under_narrower =
        roles.len() > 1 && rows[..index].iter().all(|row| row.filled().count() < rows[index].filled().count());
    (is_unmistakable || is_under_narrower || index <= count_titles(rows)).then_some(index)
}

/// How many rows at the top, of a table with no header, are unlike the rows below.
fn count_titles(rows: &[Row]) -> usize {
    // Several lines without a meaning, above a table in which every row has one, are a preamble.
    let preamble = rows.iter().take(MAX_TITLES).take_while(|row| row.is_lone()).count();
    if preamble > 1 && rows.len() >= preamble * 2 && !rows[preamble..].iter().take(50).any(Row::is_lone) {
        return preamble;
    }
    let mut count = 0;
    for (index, row) in rows.iter().enumerate().take(rows.len().saturating_sub(1).min(MAX_TITLES)) {
        let below = &rows[index + 1..rows.len().min(index + 50)];
        // A lone line of text counts as a title too, if a title turns up below it.
        let is_line_of_text = row.filled().count() == 1 && row.text().contains(' ') && !row.is_marked();
        if is_title(row, below) {
            count = index + 1;
        } else if !is_line_of_text {
            break;
        }
    }
    count
}

fn is_title(row: &Row, below: &[Row]) -> bool {
    let most_below = |test: fn(&Row) -> bool| below.iter().filter(|row| test(row)).count() * 2 > below.len();
    if is_comment(row.cell(0)) || is_plain_title(row, below) || (!row.is_marked() && most_below(Row::is_marked)) {
        return true;
    }
    let has_gap_below = below[0].line > row.line + 1;
    let stands_apart = has_gap_below && below.windows(2).any(|pair| pair[1].line == pair[0].line + 1);
    let is_numbered_heading = row.cell(0).contains(' ') && row.cell(0).ends_with(|c: char| c.is_ascii_digit());
    // "Author:, Ada" describes the file.
    let is_label = row.cell(0).ends_with(':') && !most_below(|row| row.cell(0).ends_with(':'));
    if is_label || (stands_apart && is_numbered_heading) {
        return true;
    }
    if row.filled().count() != 1 {
        return false;
    }
    let text = row.text();
    let has_number = text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
    let is_wordy = text.split(' ').count() >= 3 || has_number;
    let is_only_capital =
        text.starts_with(char::is_uppercase) && most_below(|row| !row.text().starts_with(char::is_uppercase));
    let lacks_a_clue = most_below(|row| row.filled().count() > 1);
    text.starts_with('#')
        || (is_only_capital && (is_wordy || text.to_lowercase().ends_with(" list")))
        || (lacks_a_clue && (is_wordy || stands_apart))
        || (stands_apart && is_wordy)
}
