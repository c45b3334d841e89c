//! What an import is told beforehand.

use std::collections::BTreeMap;

use super::error::ImportError;
use crate::letters::Language;
use crate::media::FileId;

/// How much one import may hold.
#[derive(Clone, Copy, Debug)]
pub struct ImportLimits {
    pub bytes: usize,
    pub entries: usize,
    /// What a workbook or an Anki package may unpack to.
    pub unpacked_bytes: usize,
}

impl ImportLimits {
    /// For what anyone may send to the server.
    pub const UPLOAD: Self = Self { bytes: 2 << 20, entries: 5_000, unpacked_bytes: 32 << 20 };
    /// For a file that the operator names on the command line.
    pub const OPERATOR: Self = Self { bytes: 256 << 20, entries: 1_000_000, unpacked_bytes: 512 << 20 };

    /// Refuses a hopeless number of rows before they are all in memory. Titles and repeats get some slack.
    pub(super) fn check_rows(self, rows: usize) -> Result<(), ImportError> {
        if rows > self.entries * 2 {
            Err(ImportError::TooManyEntries(self.entries))
        } else {
            Ok(())
        }
    }
}

/// What the reader of a file knows beforehand.
#[derive(Clone, Debug)]
pub struct ImportOptions {
    pub language: Language,
    pub limits: ImportLimits,
    pub language_is: LanguageIs,
    /// The languages of the reader's other lists, the latest first. They beat a guess from few words.
    pub taught: Vec<Language>,
    /// The photos and recordings that came with the file and have been stored, by the names that it has for them.
    pub attachments: BTreeMap<String, FileId>,
}

/// What [`ImportOptions::language`] is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LanguageIs {
    /// Somebody has said so, and the words are looked for in a column of that language.
    Given,
    /// The language is a default. The lists get it, but it says nothing about the columns.
    Assumed,
    /// The lists get it only if their words suggest no other.
    ToBeGuessed,
}

impl ImportOptions {
    pub fn new(language: Language, limits: ImportLimits) -> Self {
        // English is every caller's default, so it is no evidence.
        let language_is = if language == Language::ENGLISH {
            LanguageIs::Assumed
        } else {
            LanguageIs::Given
        };
        Self { language, limits, language_is, taught: Vec::new(), attachments: BTreeMap::new() }
    }
}
