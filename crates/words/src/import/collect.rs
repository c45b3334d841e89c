//! Checks each entry and gathers the lists and warnings.

use std::collections::HashMap;

use super::{Import, ImportError, ImportLimits, ImportOptions, Warning};
use crate::list::{Entry, WordList};
use crate::text::{excerpt, tidy};

const LONGEST_WORD: usize = 60;
const LONGEST_CLUE: usize = 300;
const MOST_WARNINGS: usize = 200;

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
        let (lists, entries, warnings) = Default::default();
        Self { options, lists, entries, seen: HashMap::new(), total: 0, warnings, unreported: 0 }
    }

    pub(super) fn limits(&self) -> ImportLimits {
        self.options.limits
    }

    pub(super) fn warn(&mut self, line: usize, message: impl Into<String>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning { line, message: tidy(&message.into()) });
        } else {
            self.unreported += 1;
        }
    }

    pub(super) fn add(&mut self, line: usize, word: &str, clue: &str) -> Result<(), ImportError> {
        let (word, mut clue) = (tidy(unguarded(word)), tidy(unguarded(clue)));
        let key = self.options.language.lowercase(&word);
        let fault = if word.is_empty() {
            Some(format!("“{}” has no word beside it, so it was left out.", excerpt(&clue)))
        } else if self.options.language.letters(&word).is_empty() {
            Some(format!("“{}” has no letters, so it was left out.", excerpt(&word)))
        } else if word.chars().count() > LONGEST_WORD {
            Some(format!("“{}” is over {LONGEST_WORD} characters, so it was left out.", excerpt(&word)))
        } else {
            self.seen.get(&key).map(|first| format!("“{word}” repeats line {first}, so it was left out."))
        };
        if let Some(fault) = fault {
            self.warn(line, fault);
            return Ok(());
        }
        if let Some((end, _)) = clue.char_indices().nth(LONGEST_CLUE) {
            clue.truncate(end);
            self.warn(line, format!("The clue for “{word}” was cut to {LONGEST_CLUE} characters."));
        }
        if is_garbled(&word) || is_garbled(&clue) {
            self.warn(line, format!("“{word}” or its clue looks garbled. Check its accents."));
        }
        self.total += 1;
        if self.total > self.options.limits.entries {
            return Err(ImportError::TooManyEntries(self.options.limits.entries));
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

    pub(super) fn finish(mut self) -> Result<Import, ImportError> {
        if self.lists.is_empty() {
            return Err(ImportError::Empty);
        }
        self.warnings.sort_by_key(|warning| warning.line);
        if let Some(last) = self.warnings.last().filter(|_| self.unreported > 0) {
            let message = format!("There are {} more warnings.", self.unreported);
            self.warnings.push(Warning { line: last.line, message });
        }
        Ok(Import { lists: self.lists, warnings: self.warnings })
    }
}

/// A CSV file, Parlour's own included, puts an apostrophe before what a spreadsheet would take for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}

/// Whether the text was damaged before it got here, as when UTF-8 is opened as Windows-1252 and saved.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.contains('\u{fffd}') || text.contains("â€") || pairs.any(|(a, b)| a == 'Ã' && ('\u{a1}'..='¿').contains(&b))
}
