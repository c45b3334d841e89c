//! From text to rows of cells.
//!
//! A CSV reader will not do here: Quizlet and documents do not quote, so a stray quotation mark must stay a
//! character and never swallow the lines after it.

use parlour_messages::message;

use super::collect::Collector;
use super::directives::Directives;
use super::error::Unreadable;
use super::markup::{has_html, strip_html, without_marker};
use super::row::{MAX_COLUMNS, Row};
use super::separator::{Separator, detect};

pub(super) fn rows(text: &str, out: &mut Collector) -> Result<Vec<Row>, Unreadable> {
    let directives = Directives::read(text);
    let body = text.splitn(directives.lines + 1, '\n').nth(directives.lines).unwrap_or_default();
    let first_line = directives.lines + 1;
    let lines: Vec<&str> = body.lines().filter(|line| !line.trim().is_empty()).take(500).collect();
    if let ([line], None) = (&lines[..], directives.separator)
        && let Some(cards) = cards_on_one_line(line)
    {
        out.limits().check_rows(cards.lines().count())?;
        let rows = split(&cards, detect(&cards.lines().take(500).collect::<Vec<_>>()), first_line, out)?;
        return Ok(rows.into_iter().map(|row| Row { line: first_line, ..row }).collect());
    }
    let separator = choose_separator(&directives, &lines);
    let mut rows = split(body, separator, first_line, out)?;
    match separator {
        _ if directives.separator.is_some() => {}
        Some(Separator::Char('\t')) => join_continued_clues(&mut rows, out),
        Some(Separator::Char(c)) if is_run_of_words(&rows) => return one_word_a_cell(rows, out, c),
        Some(Separator::Char(c)) => join_split_clues(&mut rows, c, out),
        _ => {}
    }
    for row in &mut rows {
        let cells = std::mem::take(&mut row.cells).into_iter().zip(1..).take(MAX_COLUMNS);
        let kept = cells.filter(|(_, column)| !directives.ignored_columns.contains(column));
        row.cells = kept
            .map(|(cell, _)| if directives.html || has_html(&cell) { strip_html(&cell) } else { cell })
            .collect();
    }
    Ok(rows)
}

fn choose_separator(directives: &Directives, lines: &[&str]) -> Option<Separator> {
    let Some(declared) = directives.separator else { return detect(lines) };
    let is_used = lines.iter().any(|line| declared.find(line).is_some());
    // A file that was saved again by a spreadsheet can name one separator and use another.
    let must_have_columns = !directives.ignored_columns.is_empty();
    if !is_used && must_have_columns {
        detect(lines).or(Some(declared))
    } else {
        Some(declared)
    }
}

/// Quizlet can put semicolons between cards. Gives the cards a line each.
fn cards_on_one_line(line: &str) -> Option<String> {
    let cards: Vec<&str> = line.split(';').filter(|card| !card.trim().is_empty()).collect();
    let has_sides = |card: &&str| card.contains(['\t', ',']) || Separator::Prose.find(card).is_some();
    (cards.len() > 1 && cards.iter().all(has_sides)).then(|| cards.join("\n"))
}

fn split(
    mut text: &str,
    separator: Option<Separator>,
    mut line: usize,
    out: &Collector,
) -> Result<Vec<Row>, Unreadable> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let (cells, rest) = match separator {
            Some(Separator::Char(c)) => record(text, c),
            _ => prose_line(text, separator),
        };
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(Row { line, cells });
            out.limits().check_rows(rows.len())?;
        }
        line += text[..text.len() - rest.len()].matches('\n').count();
        text = rest;
    }
    Ok(rows)
}

fn prose_line(text: &str, separator: Option<Separator>) -> (Vec<String>, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let line = line.trim();
    let marker = line.len() - without_marker(line).len();
    let cells = match separator.and_then(|separator| separator.find(&line[marker..])) {
        Some((end, start)) => vec![line[..marker + end].to_owned(), line[marker + start..].to_owned()],
        None => vec![quoted(line, '\n').map_or_else(|| line.to_owned(), |(cell, _)| cell)],
    };
    (cells, rest)
}

/// The cells of the first record in `text`, and the text after it.
fn record(mut text: &str, separator: char) -> (Vec<String>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, rest) = quoted(text, separator).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
            (cell.to_owned(), rest)
        });
        cells.push(cell);
        match rest.strip_prefix(separator) {
            Some(rest) => text = rest,
            None => return (cells, rest.strip_prefix('\n').unwrap_or(rest)),
        }
    }
}

/// A cell at the start of `text` that is quoted properly, and the text after it.
fn quoted(text: &str, separator: char) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let cell = &inside[..end];
    let rest = inside[end + 1..].trim_start_matches(' ');
    let swallows_a_card = separator == '\t' && cell.contains('\n') && cell.contains('\t');
    let ends_here = rest.is_empty() || rest.starts_with([separator, '\n']);
    (ends_here && !swallows_a_card).then(|| (cell.replace("\"\"", "\""), rest))
}

/// Quizlet writes a line break inside a definition as it is.
fn join_continued_clues(rows: &mut Vec<Row>, out: &mut Collector) {
    let cards = || rows.iter().skip_while(|row| row.cells.len() == 1);
    if cards().filter(|row| row.cells.len() > 1).count() * 2 <= cards().count() {
        return;
    }
    let mut last_line = 0;
    rows.dedup_by(|row, card| {
        let follows = row.line == last_line.max(card.line) + 1;
        match (&row.cells[..], &mut card.cells[..]) {
            ([more], [_, .., clue]) if follows && !clue.trim().is_empty() => {
                *clue += &format!(" {more}");
                out.warn(row.line, message!("import-clue-continued"));
                last_line = row.line;
                true
            }
            _ => false,
        }
    });
}

/// In a table of two columns, an unquoted separator in a clue makes a third cell.
fn join_split_clues(rows: &mut [Row], separator: char, out: &mut Collector) {
    let pairs = rows.iter().filter(|row| row.cells.len() == 2).count();
    let split = rows.iter().filter(|row| row.cells.len() > 2).count();
    if pairs * 2 < split {
        return;
    }
    let mostly_single = (pairs + split) * 2 <= rows.len();
    for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
        if row.cells.iter().skip(2).any(|cell| !cell.trim().is_empty()) {
            let clue = row.cells.split_off(1).join(&separator.to_string());
            row.cells.push(clue);
            out.warn(row.line, message!("import-rest-is-clue", separator));
        } else if mostly_single && !row.cells[1].trim().is_empty() {
            out.warn(row.line, message!("import-second-is-clue", separator));
        }
    }
}

/// Whether the cells are all words, on one line or wrapped over several, and not a table.
fn is_run_of_words(rows: &[Row]) -> bool {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let listed: Vec<&Row> = rows.iter().filter(|row| filled(row) > 1).collect();
    let is_term = |cell: &String| cell.split_whitespace().count() <= 3 && cell.trim().parse::<f64>().is_err();
    let is_typed = |row: &&Row| row.cells[1..].iter().all(|cell| cell.starts_with(' ') || cell.is_empty());
    let words: usize = listed.iter().map(|row| filled(row)).sum();
    let all_terms = listed.iter().all(|row| row.cells.iter().all(is_term));
    let is_ragged = listed.windows(2).any(|pair| filled(pair[0]) != filled(pair[1]));
    match listed[..] {
        [] => false,
        [_] => (rows.len() == 1 && words > 2) || (all_terms && (rows.len() == 1 || words > 2)),
        _ => all_terms && listed.iter().all(is_typed) && words >= listed.len() * if is_ragged { 3 } else { 5 },
    }
}

fn one_word_a_cell(rows: Vec<Row>, out: &mut Collector, separator: char) -> Result<Vec<Row>, Unreadable> {
    out.limits().check_rows(rows.iter().map(|row| row.cells.len()).sum())?;
    if rows.len() > 1 || rows[0].cells.len() == 2 {
        out.warn(rows[0].line, message!("import-run-of-words", separator));
    }
    let cells = rows.into_iter().flat_map(|row| row.cells.into_iter().map(move |cell| (row.line, cell)));
    Ok(cells
        .filter(|(_, cell)| !cell.trim().is_empty())
        .map(|(line, cell)| Row { line, cells: vec![cell] })
        .collect())
}
