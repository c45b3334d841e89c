//! Reading word lists as people bring them.
//!
//! 1. `formats` and `text` turn a file into tables of cells.
//! 2. `guess` works out each table's outline: its titles, its heading, and what each column holds.
//! 3. `entries` reads the rows by that outline, and `collect` checks each entry.
//!
//! A doubtful guess leaves a warning, and [`Choices`] can overrule any.

mod choices;
mod collect;
mod entries;
mod error;
mod formats;
mod guess;
mod markup;
mod options;
mod table;
mod text;

pub use choices::{Arrangement, Choices, Columns, Layout, Role, Shape};
use collect::Collector;
pub use collect::{Found, Import, Warning, gather};
pub use error::ImportError;
pub use guess::language_of;
pub use options::{ImportLimits, ImportOptions, LanguageIs};
pub use text::Separator;

use crate::letters::Language;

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
    read_lists(&[bytes], options, &Choices::default())
}

/// [`import`], for several files and with the reader's own choices.
pub fn read_lists(files: &[&[u8]], options: ImportOptions, choices: &Choices) -> Result<Import, ImportError> {
    if files.iter().map(|bytes| bytes.len()).sum::<usize>() > options.limits.bytes {
        return Err(ImportError::TooLarge(options.limits.bytes));
    }
    let mut out = Collector::new(options);
    let mut tables = Vec::new();
    for bytes in files {
        tables.extend(formats::tables(bytes, choices, &mut out)?);
    }

    let given = (options.language_is == LanguageIs::Given).then_some(options.language);
    let outlines: Vec<guess::Outline> =
        tables.into_iter().filter_map(|table| guess::outline(table, given, choices)).collect();
    options.limits.check_rows(outlines.iter().map(|outline| outline.body.len()).sum())?;
    if options.language_is == LanguageIs::ToBeGuessed {
        out.set_language(guess::language(&outlines).unwrap_or(options.language));
    }
    for outline in outlines {
        entries::read(outline, &mut out)?;
    }
    out.finish()
}

/// The language that a reader typed: a tag, or a name in any of several languages.
pub fn language_typed(text: &str) -> Option<Language> {
    let is_known_tag = |language: &Language| Language::names().iter().any(|name| name.language == *language);
    let tag = text.parse().ok();
    tag.filter(is_known_tag).or_else(|| Language::named(text)).or(tag)
}
