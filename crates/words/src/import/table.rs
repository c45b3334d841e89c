//! From the rows of a table to entries.

use super::ImportError;
use super::collect::Collector;
use super::columns::columns;
use super::header::{Heading, count_titles, find_header};
use super::markup::strip_marker;
use super::row::Row;
use crate::text::{excerpt, tidy};

pub(super) fn read(mut rows: Vec<Row>, name: &str, out: &mut Collector) -> Result<(), ImportError> {
    rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = tidy(cell));
    // A row of dashes is a ruled line.
    rows.retain(|row| row.filled().any(|cell| cell.contains(|c| !"-=_:".contains(c))));
    let header = find_header(&rows);
    let (titles, rest) = rows.split_at(header.unwrap_or_else(|| count_titles(&rows)));
    let (header, body) = if header.is_some() { (rest.first(), &rest[1..]) } else { (None, rest) };
    for title in titles {
        out.warn(title.line, format!("“{}” was read as a title, not as a word.", excerpt(&title.text())));
    }
    if let Some(header) = header.filter(|header| !header.filled().any(|cell| Heading::of(cell) == Some(Heading::Clue)))
    {
        out.warn(header.line, format!("“{}” was read as a heading, not as a word.", header.text()));
    }
    let (word, clue) = columns(header, body, out);
    let with_clues = clue.map_or(0, |clue| body.iter().filter(|row| !row.cell(clue).is_empty()).count());
    for row in body {
        let term = row.cell(word);
        let (term, meaning) = (strip_marker(term).unwrap_or(term), clue.map_or("", |clue| row.cell(clue)));
        if is_remark(term, meaning) || header.is_some_and(|header| header.cells == row.cells) {
            out.warn(row.line, format!("“{}” was read as a heading or a remark, not as a word.", excerpt(&row.text())));
            continue;
        }
        if meaning.is_empty() && !term.is_empty() && with_clues * 2 > body.len() {
            out.warn(row.line, format!("“{}” has no clue, unlike most of the list.", excerpt(term)));
        }
        if row.is_marked()
            && meaning.starts_with(|c: char| c.is_ascii_digit())
            && let Some(second) = strip_marker(meaning)
        {
            out.warn(row.line, "This line was read as two numbered words.");
            out.add(row.line, term, "")?;
            out.add(row.line, second, "")?;
            continue;
        }
        // Letters in brackets would have to be guessed like the rest.
        if let Some((bare, note)) = term.strip_suffix(')').and_then(|term| term.split_once(" (")) {
            out.warn(row.line, format!("“({})” was moved from the word to its clue.", excerpt(note)));
            out.add(row.line, bare, &if meaning.is_empty() { note.to_owned() } else { format!("({note}) {meaning}") })?;
            continue;
        }
        if looks_like_more_than_a_word(term) {
            out.warn(row.line, format!("“{}” was read as one word. Check that it is.", excerpt(term)));
        }
        out.add(row.line, term, meaning)?;
    }
    let title = titles.first().map(Row::text).unwrap_or_default();
    out.end_list(if name.is_empty() { title.trim_matches([':', '#', ' ']) } else { name });
    Ok(())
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
