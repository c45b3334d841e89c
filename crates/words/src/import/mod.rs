//! Reading word lists as people bring them.
//!
//! A file becomes rows of cells (`decode` and `delimited`, `json` or `workbook`). `table` decides which rows
//! and columns hold words and clues, and `collect` checks each entry. Every guess leaves a warning.

mod collect;
mod columns;
mod decode;
mod delimited;
mod directives;
mod error;
mod header;
mod json;
mod limits;
mod markup;
mod ods;
mod row;
mod separator;
mod sniff;
mod table;
mod workbook;

use parlour_messages::message;

use crate::text::tidy;
use collect::Collector;
pub use collect::{Import, Warning};
pub use error::{ImportError, Unreadable};
pub use limits::{ImportLimits, ImportOptions};
use row::Row;
use sniff::Kind;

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
    Ok(read_lists(bytes, options)?)
}

/// [`import`], with an error that can be put into any language.
pub fn read_lists(bytes: &[u8], options: ImportOptions) -> Result<Import, Unreadable> {
    if bytes.len() > options.limits.bytes {
        return Err(Unreadable::TooLarge(options.limits.bytes));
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

fn read_sheets(sheets: Vec<(String, Vec<Row>)>, out: &mut Collector) -> Result<(), Unreadable> {
    let has_several = sheets.iter().filter(|(_, rows)| !rows.is_empty()).count() > 1;
    for (name, rows) in sheets {
        let Some(first_line) = rows.first().map(|row| row.line) else { continue };
        let is_sentence = |row: &Row| row.cells.len() == 1 && row.cells[0].split(' ').count() >= 3;
        let name = tidy(&name);
        if !has_several {
            table::read(rows, "", out)?;
        } else if rows.iter().all(is_sentence) {
            out.warn(first_line, message!("import-sheet-of-notes", name));
        } else {
            out.warn(first_line, message!("import-one-of-several-sheets", name = &name));
            table::read(rows, &name, out)?;
        }
    }
    Ok(())
}
