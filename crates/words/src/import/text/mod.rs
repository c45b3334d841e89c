//! From plain text to a table.

mod anki;
mod cards;
mod dashes;
mod decode;
mod delimited;
mod directives;
mod readings;
mod separator;
mod unusual;

pub(super) use anki::fields as card_fields;
pub(super) use decode::text as decode;
use directives::Directives;
pub use separator::Separator;
pub(super) use separator::natural_break;

use super::choices::{Arrangement, Choices};
use super::error::ImportError;
use super::guess;
use super::markup::{is_comment, without_formula_guards};
use super::reading::Reading;
use super::table::{MAX_COLUMNS, Row, Table};

/// The separator is guessed from this many lines.
const SAMPLE_LINES: usize = 500;

pub(super) fn table(text: &str, choices: &Choices, out: &mut Reading) -> Result<Table, ImportError> {
    let directives = Directives::read(text);
    let body = text.splitn(directives.lines + 1, '\n').nth(directives.lines).unwrap_or_default();
    let first_line = directives.lines + 1;
    let lines: Vec<&str> = body
        .lines()
        .filter(|line| !line.trim().is_empty() && !is_comment(line))
        .take(SAMPLE_LINES)
        .collect();
    let is_free = choices.separator.is_none() && directives.separator.is_none();
    let may_hold_cards = is_free
        && !out.is_of_register
        && choices.arrangement.is_none_or(|chosen| chosen == Arrangement::PairsSideBySide);

    let mut rows = if may_hold_cards && let Some(cards) = cards::several_on_a_line(body, first_line, &lines) {
        out.limits().check_rows(cards.len())?;
        let separator =
            separator::detect(&Vec::from_iter(cards.iter().take(SAMPLE_LINES).map(|(_, card)| card.as_str())));
        out.set_separator(separator);
        cards
            .iter()
            .map(|(line, card)| Row::new(*line, delimited::cells(card, separator)))
            .collect()
    } else {
        let separator = match choices.separator {
            Some(chosen) => chosen,
            None if out.is_of_register => directives.separator.unwrap_or_else(|| separator::of_records(&lines)),
            None => choose_separator(&directives, body, &lines, choices),
        };
        if !lines.is_empty() {
            out.set_separator(separator);
        }
        delimited::rows(
            body,
            separator,
            first_line,
            directives.separator.is_some() || out.is_of_register,
            choices,
            out,
        )?
    };
    for row in &mut rows {
        let cells = std::mem::take(&mut row.cells).into_iter().take(MAX_COLUMNS);
        row.cells = anki::fields(directives.wanted(cells), directives.html);
    }
    let heading = directives
        .heading()
        .map(|names| Row::new(1, directives.wanted(names.into_iter()).collect()));
    Ok(Table { heading, ..Table::of(rows) })
}

/// CSV as a program writes it, with every cell as it was meant.
pub(super) fn records(text: &str, separator: char, out: &mut Reading) -> Result<Table, ImportError> {
    let mut rows = delimited::rows(text, Separator::Char(separator), 1, true, &Choices::default(), out)?;
    for row in &mut rows {
        row.cells = row.cells.iter().take(MAX_COLUMNS).map(|cell| without_formula_guards(cell)).collect();
    }
    Ok(Table::of(rows))
}

fn choose_separator(directives: &Directives, body: &str, lines: &[&str], choices: &Choices) -> Separator {
    let Some(declared) = directives.separator else {
        let detected = separator::detect(lines);
        // The commas of definitions that stand on lines of their own separate nothing.
        let is_on_most_lines = lines.iter().filter(|line| detected.find(line).is_some()).count() * 10 > lines.len() * 7;
        let whole_lines = (1..).zip(body.lines().take(SAMPLE_LINES)).filter(|(_, line)| !line.trim().is_empty());
        let rows: Vec<Row> = whole_lines.map(|(number, line)| Row::new(number, vec![line.trim().to_owned()])).collect();
        let alternates = match choices.arrangement {
            Some(chosen) => chosen == Arrangement::OnAlternateLines,
            None => !is_on_most_lines && guess::lines_per_entry(&rows).is_some(),
        };
        return if alternates { Separator::Nothing } else { detected };
    };
    // A file that was saved again by a spreadsheet can name one separator and use another.
    let is_unused = lines.iter().all(|line| declared.find(line).is_none());
    match separator::detect(lines) {
        detected if is_unused && !directives.ignored_columns.is_empty() && detected != Separator::Nothing => detected,
        _ => declared,
    }
}
