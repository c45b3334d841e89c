//! Reading word lists and class registers as people bring them.
//!
//! 1. `formats` and `text` turn a file into tables of cells.
//! 2. `guess` works out each table's outline: its titles, its heading, and what each column holds.
//! 3. `entries` reads the rows by that outline, and `collect` checks each entry and gives it to its unit.
//!
//! `register` reads pupils' names from the same tables. Parlour's own `export` needs no guess.
//! A doubtful guess leaves a warning, and [`Choices`] can overrule any.

mod choices;
mod collect;
mod entries;
mod error;
mod export;
mod formats;
mod guess;
mod markup;
mod options;
mod package;
mod reading;
mod register;
mod table;
mod text;

pub use choices::{Arrangement, Choices, Columns, Layout, Role, Shape};
use collect::Collector;
pub use collect::{Found, Import, MAX_OTHER_LANGUAGES, gather};
pub use error::ImportError;
pub use export::export;
pub use guess::language_of;
pub use options::{ImportLimits, ImportOptions, LanguageIs};
pub use package::{Package, pack};
pub use reading::{Reading, Warning};
pub use register::{Register, read_register};
pub use text::Separator;

use crate::letters::Language;

/// Reads the word lists in a file, or in pasted text.
///
/// ```
/// use parlour_words::{ImportLimits, ImportOptions, Language, import};
///
/// let options = ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD);
/// let read = import(b"1. tide - the sea rising\n2. anchor - it holds a ship", &options)?;
/// assert_eq!(read.lists[0].entries()[1].word, "anchor");
/// # Ok::<(), parlour_words::ImportError>(())
/// ```
pub fn import(bytes: &[u8], options: &ImportOptions) -> Result<Import, ImportError> {
    read_lists(&[bytes], options, &Choices::default())?.with_lists()
}

/// [`import`], for several files and with the reader's own choices. All that it finds may be phrases that are too long.
pub fn read_lists(files: &[&[u8]], options: &ImportOptions, choices: &Choices) -> Result<Import, ImportError> {
    let mut reading = Reading::new(options.limits);
    let tables = formats::tables_of_each(files, choices, &mut reading)?.into_iter().flatten();
    let (exports, tables): (Vec<_>, Vec<_>) = tables.partition(export::is_export);

    let is_alone = tables.len() == 1;
    let for_columns = guess::with_one_language(options, &tables);
    let outline = |table| guess::outline(table, is_alone, &for_columns, choices);
    let outlines: Vec<guess::Outline> = tables.into_iter().filter_map(outline).collect();
    let rows = outlines
        .iter()
        .map(|outline| outline.body.len())
        .chain(exports.iter().map(|table| table.rows.len()));
    options.limits.check_rows(rows.sum())?;

    let language = match options.language_is {
        LanguageIs::Given => None,
        LanguageIs::Assumed => export::language(&exports),
        LanguageIs::ToBeGuessed => export::language(&exports).or_else(|| guess::language(&outlines, &options.taught)),
    };
    if let [only] = &outlines[..] {
        reading.set_title(&only.name);
    }
    let mut out = Collector::new(language.unwrap_or(options.language), reading);
    out.attachments.clone_from(&options.attachments);
    outlines.into_iter().try_for_each(|outline| entries::read(outline, &mut out))?;
    exports.iter().try_for_each(|table| export::read(table, &mut out))?;
    out.finish()
}

/// The language that a reader typed: a tag, or a name in any of several languages.
pub fn language_typed(text: &str) -> Option<Language> {
    let is_known_tag = |language: &Language| Language::names().iter().any(|name| name.language == *language);
    let tag = text.parse().ok();
    tag.filter(is_known_tag).or_else(|| Language::named(text)).or(tag)
}
