//! Checks each entry and gathers the lists and warnings.

use std::collections::HashMap;

use parlour_messages::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::error::Unreadable;
use super::limits::{ImportLimits, ImportOptions};
use crate::list::{Entry, WordList};
use crate::text::{excerpt, tidy};

const MAX_WORD_LENGTH: usize = 60;
const MAX_CLUE_LENGTH: usize = 300;
const MAX_WARNINGS: usize = 200;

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
    #[doc(hidden)]
    #[serde(skip)]
    pub text: Message,
}

impl Warning {
    fn new(line: usize, text: Message) -> Self {
        Self { line, message: tidy(&text.to_string()), text }
    }
}

pub(super) struct Collector {
    options: ImportOptions,
    lists: Vec<WordList>,
    entries: Vec<Entry>,
    /// The line on which each word of the current list stood.
    seen: HashMap<String, usize>,
    total: usize,
    warnings: Vec<Warning>,
    unreported: usize,
}

impl Collector {
    pub(super) fn new(options: ImportOptions) -> Self {
        Self {
            options,
            lists: Vec::new(),
            entries: Vec::new(),
            seen: HashMap::new(),
            total: 0,
            warnings: Vec::new(),
            unreported: 0,
        }
    }

    pub(super) fn limits(&self) -> ImportLimits {
        self.options.limits
    }

    pub(super) fn warn(&mut self, line: usize, message: Message) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(Warning::new(line, message));
        } else {
            self.unreported += 1;
        }
    }

    pub(super) fn add(&mut self, line: usize, word: &str, clue: &str) -> Result<(), Unreadable> {
        let word = tidy(without_formula_guard(word));
        let mut clue = tidy(without_formula_guard(clue));
        let key = self.options.language.lowercase(&word);
        let fault = if word.is_empty() {
            Some(message!("import-no-word", clue = excerpt(&clue)))
        } else if self.options.language.letters(&word).is_empty() {
            Some(message!("import-no-letters", word = excerpt(&word)))
        } else if word.chars().count() > MAX_WORD_LENGTH {
            Some(message!("import-word-too-long", word = excerpt(&word), limit = MAX_WORD_LENGTH))
        } else {
            self.seen.get(&key).map(|&first_line| message!("import-repeat", word = &word, first_line))
        };
        if let Some(fault) = fault {
            self.warn(line, fault);
            return Ok(());
        }
        if let Some((end, _)) = clue.char_indices().nth(MAX_CLUE_LENGTH) {
            clue.truncate(end);
            self.warn(line, message!("import-clue-cut", word = &word, limit = MAX_CLUE_LENGTH));
        }
        if is_garbled(&word) || is_garbled(&clue) {
            self.warn(line, message!("import-garbled", word = &word));
        }
        self.total += 1;
        if self.total > self.options.limits.entries {
            return Err(Unreadable::TooManyEntries(self.options.limits.entries));
        }
        self.seen.insert(key, line);
        self.entries.push(Entry { word, clue: Some(clue).filter(|clue| !clue.is_empty()) });
        Ok(())
    }

    /// Closes the list of the entries added so far, and says whether it had any.
    pub(super) fn end_list(&mut self, name: &str) -> bool {
        self.seen.clear();
        let entries = std::mem::take(&mut self.entries);
        if entries.is_empty() {
            return false;
        }
        self.lists.push(WordList::new("", self.options.language, entries).named(name));
        true
    }

    pub(super) fn finish(mut self) -> Result<Import, Unreadable> {
        if self.lists.is_empty() {
            return Err(Unreadable::Empty);
        }
        self.warnings.sort_by_key(|warning| warning.line);
        if self.unreported > 0 {
            let last_line = self.warnings.last().map_or(1, |last| last.line);
            self.warnings
                .push(Warning::new(last_line, message!("import-more-warnings", count = self.unreported)));
        }
        Ok(Import { lists: self.lists, warnings: self.warnings })
    }
}

/// A CSV file, Parlour's own included, puts an apostrophe before what a spreadsheet would take for a formula.
fn without_formula_guard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(cell)
}

/// Whether the text was damaged before it got here, as when UTF-8 is opened as Windows-1252 and saved.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.contains('\u{fffd}') || text.contains("â€") || pairs.any(|(a, b)| a == 'Ã' && ('\u{a1}'..='¿').contains(&b))
}
