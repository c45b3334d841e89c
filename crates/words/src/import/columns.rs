//! Deciding which column holds the words, and which the clues.

use parlour_messages::message;

use super::collect::Collector;
use super::header::Heading;
use super::markup::without_marker;
use super::row::Row;

/// The column of the words, and that of the clues if there is one.
pub(super) fn columns(header: Option<&Row>, body: &[Row], out: &mut Collector) -> (usize, Option<usize>) {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let heading = |column: usize| header.and_then(|header| Heading::of(header.cell(column)));
    let headed = |wanted| (0..width).find(|&column| heading(column) == Some(wanted));
    let headed_word = headed(Heading::Word);
    let headed_clue = headed(Heading::Clue);
    let texts: Vec<usize> = (0..width).filter(|&column| is_mostly_text(body, column)).collect();
    let mut unnamed = texts
        .iter()
        .copied()
        .filter(|&column| matches!(heading(column), None | Some(Heading::Language)));

    let Some(word) = headed_word.or_else(|| unnamed.next()).or(texts.first().copied()) else { return (0, None) };
    // A clue may be a number, as in "seven, 7".
    let next_full = (word + 1..width).find(|&column| header.is_none() && is_full(body, column));
    let Some(clue) = headed_clue.or_else(|| unnamed.next()).or(next_full).filter(|&clue| clue != word) else {
        if texts.len() > 1 {
            out.warn(header.map_or(1, |row| row.line), message!("import-only-one-column", column = word + 1));
        }
        return (word, None);
    };

    let line = header.or(body.first()).map_or(1, |row| row.line);
    if texts.iter().any(|&column| column != word && column != clue) {
        out.warn(line, message!("import-columns-chosen", words = word + 1, clues = clue + 1));
    }
    let has_headings = headed_word.or(headed_clue).is_some();
    if !has_headings && is_full(body, clue) && look_swapped(body, word, clue) {
        out.warn(line, message!("import-columns-swapped"));
        return (clue, Some(word));
    }
    (word, Some(clue))
}

fn is_full(body: &[Row], column: usize) -> bool {
    body.iter().all(|row| !row.cell(column).is_empty())
}

fn is_mostly_text(body: &[Row], column: usize) -> bool {
    let cells = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    // Word pastes its hollow bullets as the letter o.
    let texts = cells
        .clone()
        .filter(|cell| *cell != "o" && without_marker(cell).contains(char::is_alphabetic));
    texts.count() * 2 > cells.count()
}

/// Whether, in two rows of three, the word is a phrase that is longer than its clue.
fn look_swapped(body: &[Row], word: usize, clue: usize) -> bool {
    let spaces = |cell: &str| without_marker(cell).matches(' ').count();
    let is_swapped = |row: &&Row| spaces(row.cell(word)) >= 2 && spaces(row.cell(word)) > spaces(row.cell(clue));
    body.iter().filter(is_swapped).count() * 3 >= body.len() * 2
}
