//! From the rows of a table to entries.

use parlour_messages::message;

use super::collect::Collector;
use super::columns::columns;
use super::error::Unreadable;
use super::header::{Heading, count_titles, find_header};
use super::markup::{strip_marker, without_marker};
use super::row::Row;
use crate::text::{excerpt, tidy};

pub(super) fn read(mut rows: Vec<Row>, name: &str, out: &mut Collector) -> Result<(), Unreadable> {
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = tidy(cell);
    }
    // A row of dashes is a ruled line.
    rows.retain(|row| row.filled().any(|cell| cell.contains(|c| !"-=_:".contains(c))));
    let (titles, header, body) = match find_header(&rows) {
        Some(index) => (&rows[..index], Some(&rows[index]), &rows[index + 1..]),
        None => {
            let (titles, body) = rows.split_at(count_titles(&rows));
            (titles, None, body)
        }
    };
    for title in titles {
        out.warn(title.line, message!("import-title", text = excerpt(&title.text())));
    }
    // A header that names the clues is beyond doubt.
    if let Some(header) = header
        && !header.filled().any(|cell| Heading::of(cell) == Some(Heading::Clue))
    {
        out.warn(header.line, message!("import-heading", text = header.text()));
    }

    let (word_column, clue_column) = columns(header, body, out);
    let with_clues = clue_column.map_or(0, |column| body.iter().filter(|row| !row.cell(column).is_empty()).count());
    for row in body {
        let term = without_marker(row.cell(word_column));
        let meaning = clue_column.map_or("", |column| row.cell(column));
        if is_remark(term, meaning) || header.is_some_and(|header| header.cells == row.cells) {
            out.warn(row.line, message!("import-remark", text = excerpt(&row.text())));
            continue;
        }
        if meaning.is_empty() && !term.is_empty() && with_clues * 2 > body.len() {
            out.warn(row.line, message!("import-no-clue", word = excerpt(term)));
        }
        add_entry(row, term, meaning, out)?;
    }
    let title = titles.first().map(Row::text).unwrap_or_default();
    out.end_list(if name.is_empty() { title.trim_matches([':', '#', ' ']) } else { name });
    Ok(())
}

fn add_entry(row: &Row, term: &str, meaning: &str, out: &mut Collector) -> Result<(), Unreadable> {
    if row.is_marked()
        && meaning.starts_with(|c: char| c.is_ascii_digit())
        && let Some(second) = strip_marker(meaning)
    {
        out.warn(row.line, message!("import-two-numbered-words"));
        out.add(row.line, term, "")?;
        return out.add(row.line, second, "");
    }
    // Letters in brackets would have to be guessed like the rest.
    if let Some((bare, note)) = term.strip_suffix(')').and_then(|term| term.split_once(" (")) {
        out.warn(row.line, message!("import-note-moved", note = excerpt(note)));
        let clue = if meaning.is_empty() { note.to_owned() } else { format!("({note}) {meaning}") };
        return out.add(row.line, bare, &clue);
    }
    if looks_like_more_than_a_word(term) {
        out.warn(row.line, message!("import-one-word", text = excerpt(term)));
    }
    out.add(row.line, term, meaning)
}

/// Most likely a separator, a marker or a title that was not recognised.
fn looks_like_more_than_a_word(term: &str) -> bool {
    let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit()) && !part.contains(char::is_alphabetic);
    let parts = || term.split(' ');
    term.contains(char::is_alphabetic)
        && term.len() <= 60
        && (parts().count() > 3
            || parts().any(is_number)
            || term.contains(|c: char| "():/*_{}<>=".contains(c))
            || term.contains("- ")
            || term.contains(" -")
            || term.starts_with('-'))
}

fn is_remark(term: &str, meaning: &str) -> bool {
    let is_total = term.trim_end_matches(':').eq_ignore_ascii_case("total") && !meaning.contains(char::is_alphabetic);
    term.starts_with("# ")
        || term.starts_with("//")
        || (meaning.is_empty() && term.ends_with(':'))
        || (is_total && !meaning.is_empty())
}
