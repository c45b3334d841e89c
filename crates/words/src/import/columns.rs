//! Deciding which column holds the words, and which the clues.

use super::collect::Collector;
use super::header::Heading;
use super::markup::strip_marker;
use super::row::Row;

/// The column of the words, and that of the clues if there is one.
pub(super) fn columns(header: Option<&Row>, body: &[Row], out: &mut Collector) -> (usize, Option<usize>) {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_text = |&column: &usize| {
        let cells = || body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        // Word pastes its hollow bullets as the letter o.
        cells().filter(|cell| *cell != "o" && strip_marker(cell).unwrap_or(cell).contains(char::is_alphabetic)).count()
            * 2
            > cells().count()
    };
    let heading = |column: usize| header.and_then(|header| Heading::of(header.cell(column)));
    let texts: Vec<usize> = (0..width).filter(has_text).collect();
    let headed = |wanted| (0..width).find(|&column| heading(column) == Some(wanted));
    let (headed_word, headed_clue) = (headed(Heading::Word), headed(Heading::Clue));
    let mut unnamed = texts.iter().copied().filter(|&column| matches!(heading(column), None | Some(Heading::Language)));
    let Some(word) = headed_word.or_else(|| unnamed.next()).or(texts.first().copied()) else { return (0, None) };
    // A clue may be a number, as in "seven, 7".
    let next_filled =
        (word + 1..width).find(|&column| header.is_none() && body.iter().all(|row| !row.cell(column).is_empty()));
    let Some(clue) = headed_clue.or_else(|| unnamed.next()).or(next_filled).filter(|&clue| clue != word) else {
        if texts.len() > 1 {
            out.warn(
                header.map_or(1, |row| row.line),
                format!("Only column {} was read, as words with no clues.", word + 1),
            );
        }
        return (word, None);
    };
    let line = header.or(body.first()).map_or(1, |row| row.line);
    if texts.iter().any(|&column| column != word && column != clue) {
        let (word, clue) = (word + 1, clue + 1);
        out.warn(
            line,
            format!("Column {word} was read as the words and column {clue} as the clues. The others were left out."),
        );
    }
    let spaces = |cell: &str| strip_marker(cell).unwrap_or(cell).matches(' ').count();
    let backwards =
        body.iter().filter(|row| spaces(row.cell(word)) >= 2 && spaces(row.cell(word)) > spaces(row.cell(clue)));
    let all_have_clues = body.iter().all(|row| !row.cell(clue).is_empty());
    if headed_word.or(headed_clue).is_none() && all_have_clues && backwards.count() * 3 >= body.len() * 2 {
        out.warn(line, "The first column looks like meanings, so the second was read as the words.");
        return (clue, Some(word));
    }
    (word, Some(clue))
}
