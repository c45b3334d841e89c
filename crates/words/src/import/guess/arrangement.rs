//! Tables that do not have one entry in each row.

use parlour_messages::{Message, message};

use super::profile::Profile;
use crate::import::choices::Arrangement;
use crate::import::table::{Row, width};

/// Whether two columns are in different languages, or one defines the other.
fn are_unlike(first: &Profile, second: &Profile) -> bool {
    let is_other_language = (first.english - second.english).abs() > 0.5 && first.english.max(second.english) > 0.8;
    first.script != second.script || is_other_language || (first.length - second.length).abs() >= 2.0
}

pub(super) fn guess(heading: Option<&Row>, rows: &[Row], is_data: bool) -> Arrangement {
    if is_data {
        Arrangement::OneInARow
    } else if width(rows) == 1 && lines_per_entry(rows).is_some() {
        Arrangement::OnAlternateLines
    } else if has_pairs_side_by_side(heading, rows) {
        Arrangement::PairsSideBySide
    } else {
        Arrangement::OneInARow
    }
}

pub(super) fn warning(arrangement: Arrangement) -> Option<Message> {
    match arrangement {
        Arrangement::OnAlternateLines => Some(message!("import-alternate-lines")),
        Arrangement::PairsSideBySide => Some(message!("import-pairs-side-by-side")),
        Arrangement::OneInARow | Arrangement::WordsOnly => None,
    }
}

/// The runs of lines that have no empty line between them.
fn paragraphs(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|above, below| below.line == above.line + 1)
}

/// The number of lines that most paragraphs have, if they are few and there are several such paragraphs.
fn usual_paragraph(rows: &[Row]) -> Option<usize> {
    let count = paragraphs(rows).count();
    (2..=5)
        .find(|&length| count >= 2 && paragraphs(rows).filter(|lines| lines.len() == length).count() * 10 >= count * 7)
}

/// How many lines an entry takes, if it takes several.
pub(in crate::import) fn lines_per_entry(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(400)];
    let length = usual_paragraph(rows).unwrap_or(2);
    let entries: Vec<&[Row]> = match usual_paragraph(rows) {
        Some(_) => paragraphs(rows).filter(|lines| lines.len() == length).collect(),
        None => rows.chunks_exact(2).collect(),
    };
    let line = |index: usize| Profile::of(entries.iter().map(|lines| lines[index].cell(0)));
    let is_regular_pairs = length == 2 && entries.len() >= 4 && usual_paragraph(rows).is_some();
    (is_regular_pairs || (entries.len() >= 3 && (1..length).any(|index| are_unlike(&line(0), &line(index)))))
        .then_some(length)
}

fn text_columns(rows: &[Row]) -> Vec<(usize, Profile)> {
    let columns = (0..width(rows)).map(|index| (index, Profile::of_column(rows, index)));
    columns.filter(|(_, column)| column.is_text()).collect()
}

fn has_pairs_side_by_side(heading: Option<&Row>, rows: &[Row]) -> bool {
    let columns = if width(rows) < 4 { Vec::new() } else { text_columns(rows) };
    let [(first, words), (second, meanings), rest @ ..] = &columns[..] else { return false };
    if rest.is_empty() || rest.len() % 2 == 1 {
        return false;
    }
    if let Some(heading) = heading.filter(|heading| heading.filled().count() > 2) {
        return rest.chunks(2).all(|pair| {
            [heading.cell(pair[0].0), heading.cell(pair[1].0)] == [heading.cell(*first), heading.cell(*second)]
        });
    }
    // An example and its translation would echo the word, and labels would repeat.
    let is_like = |column: &Profile, model: &Profile| {
        !are_unlike(column, model) && column.variety > 0.8 && column.echoes(model) < 0.3
    };
    are_unlike(words, meanings)
        && rest.chunks(2).all(|pair| is_like(&pair[0].1, words) && is_like(&pair[1].1, meanings))
}

/// The table with one entry in each row.
pub(super) fn apply(arrangement: Arrangement, heading: &mut Option<Row>, rows: Vec<Row>) -> Vec<Row> {
    match arrangement {
        Arrangement::OneInARow => rows,
        Arrangement::OnAlternateLines => {
            let entry = |lines: &[Row]| Row::new(lines[0].line, lines.iter().take(5).map(Row::text).collect());
            match usual_paragraph(&rows) {
                Some(_) => paragraphs(&rows).map(entry).collect(),
                None => rows.chunks(2).map(entry).collect(),
            }
        }
        Arrangement::PairsSideBySide => {
            let columns: Vec<usize> = text_columns(&rows).into_iter().map(|(index, _)| index).collect();
            let pair = |row: &Row, pair: &[usize]| {
                Row::new(row.line, pair.iter().map(|&column| row.cell(column).to_owned()).collect())
            };
            *heading = heading.take().map(|heading| pair(&heading, &columns[..columns.len().min(2)]));
            let pairs = rows.iter().flat_map(|row| columns.chunks(2).map(move |columns| pair(row, columns)));
            pairs.filter(|row| row.filled().next().is_some()).collect()
        }
        Arrangement::WordsOnly => {
            *heading = None;
            rows.iter()
                .flat_map(|row| row.filled().map(|cell| Row::new(row.line, vec![cell.clone()])))
                .collect()
        }
    }
}
