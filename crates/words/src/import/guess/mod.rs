//! Working out how to read a table.

mod arrangement;
mod columns;
mod header;
mod heading;
mod language;
mod profile;

pub(super) use arrangement::lines_per_entry;
use heading::Heading;
pub(super) use language::language;
pub use language::language_of;
use parlour_messages::{Message, message};
pub(super) use profile::english_share;

use super::choices::{Arrangement, Choices, Columns, Role, Shape};
use super::markup::is_comment;
use super::table::{Row, Table, width};
use crate::letters::Language;
use crate::text::{excerpt, tidy};

pub(super) struct Outline {
    pub(super) name: String,
    pub(super) heading: Option<Row>,
    pub(super) body: Vec<Row>,
    pub(super) is_data: bool,
    pub(super) arrangement: Arrangement,
    /// The shape of the guess, which `columns` may have overruled.
    pub(super) shape: Shape,
    pub(super) columns: Columns,
    /// With their lines.
    pub(super) warnings: Vec<(usize, Message)>,
}

pub(super) fn names_a_column(text: &str) -> bool {
    Heading::of_column(text).is_known()
}

pub(super) fn names_labels(text: &str) -> bool {
    Heading::of_column(text).role == Some(Role::Unused)
}

pub(super) fn names_words(text: &str) -> bool {
    let heading = Heading::of_column(text);
    heading.role == Some(Role::Word) || (heading.role.is_none() && heading.language.is_some())
}

/// `None` for a table with nothing in it. `language` is that of the words, if somebody has said.
pub(super) fn outline(table: Table, language: Option<Language>, choices: &Choices) -> Option<Outline> {
    let Table { name, mut heading, mut rows, is_data } = table;
    for cell in rows.iter_mut().chain(&mut heading).flat_map(|row| &mut row.cells) {
        *cell = tidy(cell);
    }
    // A row of dashes is a ruled line.
    rows.retain(|row| row.filled().any(|cell| cell.contains(|c| !"-=_:".contains(c))));
    let mut warnings = Vec::new();
    if !is_data {
        // A comment on the first line may be the title.
        let comments = rows.extract_if(rows.len().min(1).., |row| is_comment(&row.text()) || is_comment(row.cell(0)));
        warnings.extend(comments.map(|row| (row.line, message!("import-remark", text = excerpt(&row.text())))));
    }
    let mut titles = Vec::new();
    if heading.is_none() {
        (titles, heading) = header::take_top(&mut rows, is_data);
        warnings.extend(header::doubt(heading.as_ref(), &mut rows));
    }
    if heading.is_some() && rows.first().is_some_and(header::is_subheading) {
        titles.push(rows.remove(0));
    }
    remove_labels(&mut rows);
    let arrangement = choices
        .arrangement
        .unwrap_or_else(|| arrangement::guess(heading.as_ref(), &rows, is_data));
    let mut body = arrangement::apply(arrangement, &mut heading, rows);
    let first_line = heading.iter().chain(&body).next()?.line;
    if choices.arrangement.is_none() {
        warnings.extend(arrangement::warning(arrangement).map(|warning| (first_line, warning)));
    }

    let (roles, doubt) = columns::guess(heading.as_ref(), &body, language);
    let mut columns = Columns { roles, has_heading: heading.is_some() };
    let shape = columns.shape();
    match choices.columns.iter().find(|(chosen, _)| *chosen == shape) {
        Some((_, chosen)) if *chosen != columns => {
            warnings.retain(|&(line, _)| line != first_line);
            overrule_heading(chosen.has_heading, &mut heading, &mut body);
            columns = chosen.clone();
        }
        _ => warnings.extend(doubt.map(|doubt| (first_line, doubt))),
    }
    warnings.extend(
        titles
            .iter()
            .map(|title| (title.line, message!("import-title", text = excerpt(&title.text())))),
    );

    let title = titles.first().map(Row::text).unwrap_or_default();
    let name = if name.is_empty() {
        title.trim_matches([':', '#', ' ']).to_owned()
    } else {
        name
    };
    (width(&body) > 0).then_some(Outline { name, heading, body, is_data, arrangement, shape, columns, warnings })
}

/// Takes a label such as "Q: " off a column in which every cell starts with it.
fn remove_labels(rows: &mut [Row]) {
    for column in 0..width(&rows[..rows.len().min(1)]) {
        let Some((label, _)) = rows[0].cell(column).split_once(": ") else { continue };
        let label = format!("{label}: ");
        if rows.len() > 2 && rows.iter().all(|row| row.cell(column).starts_with(&label)) {
            rows.iter_mut().for_each(|row| row.cells[column].replace_range(..label.len(), ""));
        }
    }
}

fn overrule_heading(has_heading: bool, heading: &mut Option<Row>, body: &mut Vec<Row>) {
    match heading.take() {
        Some(row) if !has_heading => body.insert(0, row),
        None if has_heading && !body.is_empty() => *heading = Some(body.remove(0)),
        unchanged => *heading = unchanged,
    }
}
