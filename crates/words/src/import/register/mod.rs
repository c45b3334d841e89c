//! Reading pupils' names out of a register, and nothing else.

mod columns;
mod extent;
mod heading;
mod names;
mod rows;

use parlour_messages::message;

use super::choices::{Choices, Columns};
use super::error::ImportError;
use super::formats;
use super::options::ImportLimits;
use super::reading::Reading;
use super::table::{Row, Table, set_heading, width};
use crate::pupil_name::PupilName;
use crate::text::{excerpt, tidy};

/// So many rows are shown of the original: all those of any class.
const SAMPLE_ROWS: usize = 320;

#[derive(Debug)]
pub struct Register {
    /// In the file's order. It is empty if the reader's choices find no name.
    pub pupils: Vec<PupilName>,
    pub reading: Reading,
}

/// Reads pasted text, or files of any kind that a word list can be.
///
/// ```
/// let register = parlour_words::read_register(&[b"Surname,Forename\nLovelace,Ada"], &Default::default())?;
/// assert_eq!(register.pupils[0].full(), "Ada Lovelace");
/// # Ok::<(), parlour_words::ImportError>(())
/// ```
pub fn read_register(files: &[&[u8]], choices: &Choices) -> Result<Register, ImportError> {
    let mut reading = Reading::new(ImportLimits::UPLOAD);
    reading.is_of_register = true;
    let mut pupils = Vec::new();
    for mut tables in formats::tables_of_each(files, choices, &mut reading)? {
        // Other sheets are other classes, or the same pupils again.
        let names_pupils = |table: &Table| table.heading.iter().chain(&table.rows).take(10).any(heading::names_pupils);
        let first = tables.iter().position(names_pupils).unwrap_or(0);
        if !tables.is_empty() {
            pupils.extend(read_table(tables.remove(first), choices, &mut reading));
        }
        for other in tables.iter().filter(|other| !other.name.is_empty()) {
            reading.warn(1, message!("import-other-sheet", name = tidy(&other.name)));
        }
    }
    if reading.layouts.is_empty() {
        return Err(ImportError::NoNames);
    }
    Ok(Register { pupils, reading: reading.finished() })
}

fn read_table(table: Table, choices: &Choices, out: &mut Reading) -> Vec<PupilName> {
    // A person puts a space after the comma of "Lovelace, Ada", and a program puts none between columns.
    let mut second_cells = table.rows.iter().filter_map(|row| row.cells.get(1)).filter(|cell| !cell.is_empty());
    let is_typed = out.separator == Some(super::Separator::Char(',')) && second_cells.all(|cell| cell.starts_with(' '));
    let table = table.tidied();
    let mut body: Vec<Row> = table.heading.into_iter().chain(table.rows).collect();
    let (mut left_out, mut heading) = extent::take_top(&mut body);
    if heading.is_none() {
        extent::part_a_run_of_names(&mut body, is_typed);
    }
    let end = extent::end_of_table(heading.as_ref(), &body);
    left_out.extend(body.split_off(end));
    if width(&body) == 0 {
        return Vec::new();
    }

    let guessed = Columns { roles: columns::guess(heading.as_ref(), &body, is_typed), has_heading: heading.is_some() };
    let columns = choices.instead_of(&guessed).unwrap_or(&guessed);
    set_heading(columns.has_heading, &mut heading, &mut body);
    out.add_layout(&guessed.shape(), columns, heading.iter().chain(&body).take(SAMPLE_ROWS));
    let pupils = rows::pupils(heading.as_ref(), body, columns, &mut left_out);
    for row in left_out {
        out.warn(row.line, message!("import-no-pupil", text = excerpt(&row.text())));
    }
    pupils
}
