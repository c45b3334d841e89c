//! From text to rows of cells.
//!
//! A CSV reader will not do here: Quizlet and documents do not quote, so a stray quotation mark must stay a
//! character and never swallow the lines after it.

use parlour_messages::message;

use super::separator::{Separator, masked};
use super::{dashes, readings};
use crate::import::choices::{Arrangement, Choices};
use crate::import::error::ImportError;
use crate::import::guess::{is_numbered_unit, is_plain_heading, share};
use crate::import::markup::{is_comment, without_marker};
use crate::import::reading::Reading;
use crate::import::table::Row;
use crate::letters::{Language, main_script};
use crate::text::excerpt;

/// A file that names its separator quotes properly too, so its rows need no mending.
pub(super) fn rows(
    text: &str,
    separator: Separator,
    first_line: usize,
    is_declared: bool,
    choices: &Choices,
    out: &mut Reading,
) -> Result<Vec<Row>, ImportError> {
    let splits_at = match separator {
        Separator::Space if choices.arrangement == Some(Arrangement::WordsOnly) => Separator::Char(' '),
        Separator::Char('-') if choices.arrangement != Some(Arrangement::WordsOnly) && !is_declared => {
            Separator::Nothing
        }
        _ => separator,
    };
    let mut rows = split(text, splits_at, first_line, is_declared, out)?;
    let has_dashes = || [" - ", "–", "—"].iter().map(|dash| text.matches(dash).count()).sum::<usize>() * 4 > rows.len();
    let has_one_in_a_row = choices.arrangement.is_none_or(|chosen| chosen == Arrangement::OneInARow);
    match separator {
        _ if is_declared || !has_one_in_a_row => {}
        Separator::Char('\t') => join_continued_clues(&mut rows),
        Separator::Char('-') => dashes::part_the_rest(&mut rows),
        Separator::Prose if has_dashes() => dashes::part_the_rest(&mut rows),
        Separator::Nothing if *choices == Choices::default() && is_spaced_run(&rows) => {
            return one_word_a_cell(split(text, Separator::Char(' '), first_line, false, out)?, out, ' ');
        }
        Separator::Char(c) if choices.arrangement.is_none() && is_run_of_words(&rows) => {
            return one_word_a_cell(rows, out, c);
        }
        Separator::Char(c) => join_split_clues(&mut rows, c),
        Separator::Space => readings::part_from_the_rest(&mut rows),
        _ => {}
    }
    Ok(rows)
}

/// The two sides of one card.
pub(super) fn cells(card: &str, separator: Separator) -> Vec<String> {
    prose_line(card, separator).0
}

fn split(
    mut text: &str,
    separator: Separator,
    mut line: usize,
    is_declared: bool,
    out: &Reading,
) -> Result<Vec<Row>, ImportError> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let (cells, rest) = match separator {
            Separator::Char(c) => record(text, c, is_declared),
            _ => prose_line(text, separator),
        };
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(Row::new(line, cells));
            out.limits().check_rows(rows.len())?;
        }
        line += text[..text.len() - rest.len()].matches('\n').count();
        text = rest;
    }
    Ok(rows)
}

fn prose_line(text: &str, separator: Separator) -> (Vec<String>, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let line = line.trim();
    let mut marker = line.len() - without_marker(line).len();
    // In "7: seven" the number is one side.
    if line[..marker].trim_end().ends_with(':') && separator.find(&line[marker..]).is_none() {
        marker = 0;
    }
    let cells = match separator.find(&line[marker..]) {
        Some((end, start)) => {
            let clue = &line[marker + start..];
            let brackets = clue.rsplit_once([')', '）']).filter(|_| separator == Separator::Brackets);
            let (clue, after) = brackets.unwrap_or((clue, ""));
            let cells = [&line[..marker + end], clue]
                .into_iter()
                .chain(Some(after).filter(|after| !after.is_empty()));
            cells.map(str::to_owned).collect()
        }
        None => vec![quoted(line, '\n', false).map_or_else(|| line.to_owned(), |(cell, _)| cell)],
    };
    (cells, rest)
}

/// The cells of the first record in `text`, and the text after it.
fn record(mut text: &str, separator: char, is_declared: bool) -> (Vec<String>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, rest) = quoted(text, separator, is_declared).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(end_of_cell(text, separator));
            (cell.to_owned(), rest)
        });
        cells.push(cell);
        match rest.strip_prefix(separator) {
            Some(rest) => text = rest,
            None => return (cells, rest.strip_prefix('\n').unwrap_or(rest)),
        }
    }
}

fn end_of_cell(text: &str, separator: char) -> usize {
    let end = text.find([separator, '\n']).unwrap_or(text.len());
    let is_plain = separator == '\t' || !(text[..end].contains(['(', '[']) || text[end..].starts_with(", "));
    if is_plain {
        return end;
    }
    let ahead = &text[..text.floor_char_boundary(end + 200)];
    masked(ahead)
        .find([separator, '\n'])
        .unwrap_or_else(|| text[ahead.len()..].find([separator, '\n']).map_or(text.len(), |end| ahead.len() + end))
}

/// A cell at the start of `text` that is quoted properly, and the text after it.
fn quoted(text: &str, separator: char, is_declared: bool) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let cell = &inside[..end];
    let rest = inside[end + 1..].trim_start_matches(' ');
    let swallows_a_card = !is_declared && separator == '\t' && cell.contains('\n') && cell.contains('\t');
    let ends_here = rest.is_empty() || rest.starts_with([separator, '\n']);
    (ends_here && !swallows_a_card).then(|| (cell.replace("\"\"", "\""), rest))
}

/// Quizlet writes a line break inside a definition as it is.
fn join_continued_clues(rows: &mut Vec<Row>) {
    let cards = || rows.iter().skip_while(|row| row.cells.len() == 1);
    if cards().filter(|row| row.cells.len() > 1).count() * 2 <= cards().count() {
        return;
    }
    let mut last_line = 0;
    rows.dedup_by(|row, card| {
        let follows = row.line == last_line.max(card.line) + 1;
        match (&row.cells[..], &mut card.cells[..]) {
            ([more], [_, .., clue])
                if follows && !clue.trim().is_empty() && !is_comment(more) && !is_numbered_unit(more) =>
            {
                *clue += &format!(" {more}");
                card.doubt = Some(Box::new(message!("import-clue-continued", line = row.line)));
                last_line = row.line;
                true
            }
            _ => false,
        }
    });
}

/// In a table of two columns, an unquoted separator in a clue makes a third cell. In a list of words alone, a
/// phrase's comma makes a second.
fn join_split_clues(rows: &mut [Row], separator: char) {
    let pairs = rows.iter().filter(|row| row.cells.len() == 2).count();
    let split = rows.iter().filter(|row| row.cells.len() > 2).count();
    if pairs * 2 < split && !(pairs > 0 && rows.iter().all(is_typed)) {
        return;
    }
    if separator == ',' && (pairs + split) * 3 <= rows.len() && rows.iter().all(is_typed) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
            row.cells = vec![row.cells.join(",").trim_end_matches([',', ' ']).to_owned()];
            row.doubt = row.cells[0]
                .contains(',')
                .then(|| Box::new(message!("import-one-word", text = excerpt(&row.cells[0]))));
        }
        return;
    }
    let mostly_single = (pairs + split) * 2 <= rows.len();
    for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
        if row.cells.iter().skip(2).any(|cell| !cell.trim().is_empty()) {
            let clue = row.cells.split_off(1).join(&separator.to_string());
            row.cells.push(clue);
            row.doubt = Some(Box::new(message!("import-rest-is-clue", separator)));
        } else if mostly_single && !row.cells[1].trim().is_empty() {
            row.doubt = Some(Box::new(message!("import-second-is-clue", separator)));
        }
    }
}

/// People put a space after a separator, and programs do not.
fn is_typed(row: &Row) -> bool {
    row.cells.iter().skip(1).all(|cell| cell.starts_with(' ') || cell.is_empty())
}

/// Whether the lines are many words each, without the small words and the stops that sentences have.
fn is_spaced_run(rows: &[Row]) -> bool {
    let words = Vec::from_iter(rows.iter().take(50).flat_map(|row| row.cell(0).split_whitespace()).take(500));
    let is_small =
        |word: &&str| word.chars().count() < 3 || Language::with_articles().any(|language| language.is_article(word));
    words.len() > rows.len().min(50) * 4
        && words.iter().all(|word| word.ends_with(char::is_alphabetic))
        && share(&words, is_small) < 0.15
}

/// Whether the cells are all words, on one line or wrapped over several, and not a table.
fn is_run_of_words(rows: &[Row]) -> bool {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let listed: Vec<&Row> = rows.iter().filter(|row| filled(row) > 1).collect();
    let is_term = |cell: &String| cell.split_whitespace().count() <= 3 && cell.trim().parse::<f64>().is_err();
    let has_two_scripts = |row: &&Row| main_script(row.cell(0)) != main_script(row.cell(1));
    let words: usize = listed.iter().map(|row| filled(row)).sum();
    let all_terms = listed.iter().all(|row| row.cells.iter().all(is_term));
    let is_ragged = listed.windows(2).any(|pair| filled(pair[0]) != filled(pair[1]));
    match listed[..] {
        [] => false,
        [only] if is_plain_heading(&only.cells) => false,
        _ if listed.len() > 1 && listed.iter().all(has_two_scripts) => false,
        [_] => (rows.len() == 1 && words > 2) || (all_terms && (rows.len() == 1 || words > 2)),
        _ => all_terms && listed.iter().copied().all(is_typed) && words >= listed.len() * if is_ragged { 3 } else { 5 },
    }
}

fn one_word_a_cell(rows: Vec<Row>, out: &mut Reading, separator: char) -> Result<Vec<Row>, ImportError> {
    out.limits().check_rows(rows.iter().map(|row| row.cells.len()).sum())?;
    out.set_arrangement(Arrangement::WordsOnly);
    if rows.len() > 1 || rows[0].cells.len() == 2 {
        out.warn(rows[0].line, message!("import-run-of-words", separator));
    }
    let cells = rows.into_iter().flat_map(|row| row.cells.into_iter().map(move |cell| (row.line, cell)));
    Ok(cells
        .filter(|(_, cell)| !cell.trim().is_empty())
        .map(|(line, cell)| Row::new(line, vec![cell]))
        .collect())
}
