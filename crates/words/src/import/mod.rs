//! Reading word lists as people bring them.
//!
//! A file becomes rows of cells (`decode` and `delimited`, `json` or `workbook`). `table` decides which rows
//! and columns hold words and clues, and `collect` checks each entry. Every guess leaves a warning.

mod collect;
mod columns;
mod decode;
mod delimited;
mod directives;
mod header;
mod json;
mod markup;
mod ods;
mod row;
mod separator;
mod sniff;
mod table;
mod workbook;

use serde::Serialize;
use utoipa::ToSchema;

use crate::language::Language;
use crate::list::WordList;
use collect::Collector;
use row::Row;
use sniff::Kind;

/// How much one import may hold.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ImportLimits {
    pub bytes: usize,
    pub entries: usize,
    /// What a workbook, which is a zip file, may unpack to.
    pub unpacked_bytes: usize,
}

impl ImportLimits {
    /// For what anyone may send to the server.
    pub const UPLOAD: Self = Self { bytes: 2 << 20, entries: 5_000, unpacked_bytes: 32 << 20 };
    /// For a file that the operator names on the command line.
    pub const OPERATOR: Self = Self { bytes: 256 << 20, entries: 1_000_000, unpacked_bytes: 512 << 20 };
}

/// What the reader of a file knows beforehand.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ImportOptions {
    pub language: Language,
    pub limits: ImportLimits,
}

impl ImportOptions {
    pub fn new(language: Language, limits: ImportLimits) -> Self {
        Self { language, limits }
    }
}

/// What a file held.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// One list, or one for each sheet or category. A list's name is empty unless the file gave one.
    pub lists: Vec<WordList>,
    pub warnings: Vec<Warning>,
}

/// A guess that the importer made, or something that it left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    pub message: String,
}

/// Why nothing could be imported.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("There are no words in it.")]
    Empty,
    #[error("It is larger than the limit of {} MB.", .0 >> 20)]
    TooLarge(usize),
    #[error("It unpacks to more than the limit of {} MB. Save the one sheet as CSV instead.", .0 >> 20)]
    UnpacksTooLarge(usize),
    #[error("It has more than the limit of {0} entries. Split it into smaller lists.")]
    TooManyEntries(usize),
    #[error("This is {what}, which Parlour cannot read. {instead}")]
    Unsupported { what: &'static str, instead: &'static str },
    #[error("The JSON is not a word list: {0}.")]
    Json(String),
    #[error("The workbook cannot be read ({0}). Save it again as .xlsx or CSV.")]
    Workbook(String),
}

/// Reads the word lists in a file, or in pasted text.
///
/// ```
/// use parlour_words::{ImportLimits, ImportOptions, Language, import};
///
/// let options = ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD);
/// let read = import(b"1. tide - the sea rising\n2. anchor - it holds a ship", options)?;
/// assert_eq!(read.lists[0].entries()[1].word, "anchor");
/// # Ok::<(), parlour_words::ImportError>(())
/// ```
pub fn import(bytes: &[u8], options: ImportOptions) -> Result<Import, ImportError> {
    if bytes.len() > options.limits.bytes {
        return Err(ImportError::TooLarge(options.limits.bytes));
    }
    let mut out = Collector::new(options);
    match sniff::kind(bytes, options.limits)? {
        Kind::Xlsx => read_sheets(workbook::sheets(bytes, options.limits)?, &mut out)?,
        Kind::Ods => read_sheets(ods::sheets(bytes, options.limits)?, &mut out)?,
        Kind::Text => {
            let text = markup::strip_markdown(decode::text(bytes, options.language, &mut out)?);
            if json::looks_like_json(&text) {
                json::read(&text, &mut out)?;
            } else {
                let rows = delimited::rows(&text, &mut out)?;
                table::read(rows, "", &mut out)?;
            }
        }
    }
    out.finish()
}

fn read_sheets(sheets: Vec<(String, Vec<Row>)>, out: &mut Collector) -> Result<(), ImportError> {
    let several = sheets.iter().filter(|(_, rows)| !rows.is_empty()).count() > 1;
    for (name, rows) in sheets {
        let is_a_note = rows.iter().all(|row| row.cells.len() == 1 && row.cells[0].split(' ').count() >= 3);
        match rows.first().filter(|_| several) {
            Some(first) if is_a_note => {
                out.warn(first.line, format!("The sheet “{name}” looks like notes, so it was left out."))
            }
            Some(first) => {
                out.warn(first.line, format!("The sheet “{name}” is one of several, and its words were read."));
                table::read(rows, &name, out)?;
            }
            None => table::read(rows, "", out)?,
        }
    }
    Ok(())
}

impl ImportLimits {
    /// Refuses a hopeless number of rows before they are all in memory. Titles and repeats get some slack.
    fn check_rows(self, rows: usize) -> Result<(), ImportError> {
        if rows > self.entries * 2 { Err(ImportError::TooManyEntries(self.entries)) } else { Ok(()) }
    }
}
