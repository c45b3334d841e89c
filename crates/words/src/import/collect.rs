//! Checks each entry and gathers the lists and warnings.

use std::collections::{BTreeMap, HashMap};

use parlour_messages::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::choices::{Arrangement, Layout};
use super::error::ImportError;
use super::guess::Outline;
use super::options::{ImportLimits, ImportOptions};
use super::text::Separator;
use crate::letters::Language;
use crate::list::{Details, Entry, MAX_ANSWERS, WordList, add_meaning};
use crate::text::{excerpt, tidy};

const MAX_WORD_LENGTH: usize = 60;
const MAX_CLUE_LENGTH: usize = 300;
const MAX_WARNINGS: usize = 200;
const MAX_LAYOUTS: usize = 12;
const SAMPLE_ROWS: usize = 5;

/// What a file held.
#[derive(Debug)]
pub struct Import {
    /// One list, or one for each sheet or category. A list's name is empty unless the file gave one.
    pub lists: Vec<WordList>,
    pub warnings: Vec<Warning>,
    pub layouts: Vec<Layout>,
    /// `None` unless the file is plain text.
    pub separator: Option<Separator>,
    pub arrangement: Arrangement,
}

/// A guess that the importer made, or something that it left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    #[schema(value_type = String)]
    pub message: Message,
    /// The word of the entry that it is about, if that is in the list.
    #[serde(skip)]
    pub word: Option<String>,
}

impl Warning {
    fn new(line: usize, message: Message) -> Self {
        Self { line, message, word: None }
    }
}

/// An entry as a row has it, before it is checked.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub line: usize,
    pub word: String,
    pub clue: String,
    pub note: String,
    /// With semicolons between them.
    pub answers: String,
    pub doubts: Vec<Message>,
}

impl Found {
    pub(super) fn new(line: usize, word: &str, clue: &str) -> Self {
        Self { line, word: without_formula_guards(word), clue: without_formula_guards(clue), ..Self::default() }
    }

    /// Why it cannot be an entry, if it cannot.
    pub fn fault(&self, language: Language) -> Option<Message> {
        if self.word.is_empty() {
            Some(message!("import-no-word", clue = excerpt(&self.clue)))
        } else if language.letters(&self.word).is_empty() {
            Some(message!("import-no-letters", word = excerpt(&self.word)))
        } else if self.word.chars().count() > MAX_WORD_LENGTH {
            Some(message!("import-word-too-long", word = excerpt(&self.word), limit = MAX_WORD_LENGTH))
        } else {
            None
        }
    }

    pub fn details(&self, language: Language) -> Details {
        let answers = self.answers.split(';').map(|answer| cut(&tidy(answer), MAX_WORD_LENGTH));
        Details {
            answers: answers.filter(|answer| !language.letters(answer).is_empty()).take(MAX_ANSWERS).collect(),
            note: Some(cut(&without_formula_guards(&self.note), MAX_CLUE_LENGTH)).filter(|note| !note.is_empty()),
        }
    }
}

/// One list of entries that have been read already, such as those of a form.
pub fn gather(entries: Vec<Found>, language: Language) -> Result<Import, ImportError> {
    let mut out = Collector::new(ImportOptions::new(language, ImportLimits::UPLOAD));
    entries.into_iter().try_for_each(|found| out.add(found))?;
    out.end_list("");
    out.finish()
}

fn cut(text: &str, length: usize) -> String {
    text.chars().take(length).collect()
}

pub(super) struct Collector {
    options: ImportOptions,
    import: Import,
    name: String,
    entries: Vec<Entry>,
    details: BTreeMap<String, Details>,
    /// The place of each word in `entries`, and the line on which it stood.
    seen: HashMap<String, (usize, usize)>,
    total: usize,
    unreported: usize,
}

impl Collector {
    pub(super) fn new(options: ImportOptions) -> Self {
        Self {
            options,
            import: Import {
                lists: Vec::new(),
                warnings: Vec::new(),
                layouts: Vec::new(),
                separator: None,
                arrangement: Arrangement::default(),
            },
            name: String::new(),
            entries: Vec::new(),
            details: BTreeMap::new(),
            seen: HashMap::new(),
            total: 0,
            unreported: 0,
        }
    }

    pub(super) fn limits(&self) -> ImportLimits {
        self.options.limits
    }

    pub(super) fn set_language(&mut self, language: Language) {
        self.options.language = language;
    }

    pub(super) fn set_separator(&mut self, separator: Separator) {
        self.import.separator.get_or_insert(separator);
    }

    pub(super) fn set_arrangement(&mut self, arrangement: Arrangement) {
        if arrangement != Arrangement::OneInARow {
            self.import.arrangement = arrangement;
        }
    }

    /// Records how a table is about to be read.
    pub(super) fn add_layout(&mut self, outline: &Outline) {
        self.set_arrangement(outline.arrangement);
        for (line, warning) in &outline.warnings {
            self.warn(*line, warning.clone());
        }
        let layouts = &mut self.import.layouts;
        if layouts.len() < MAX_LAYOUTS && layouts.iter().all(|layout| layout.shape != outline.shape) {
            let rows = outline.heading.iter().chain(&outline.body).take(SAMPLE_ROWS);
            let sample =
                rows.map(|row| (0..outline.columns.roles.len()).map(|column| excerpt(row.cell(column))).collect());
            layouts.push(Layout {
                shape: outline.shape.clone(),
                columns: outline.columns.clone(),
                sample: sample.collect(),
            });
        }
    }

    pub(super) fn warn(&mut self, line: usize, message: Message) {
        self.warn_about(None, line, message);
    }

    fn warn_about(&mut self, word: Option<&str>, line: usize, message: Message) {
        if self.import.warnings.len() < MAX_WARNINGS {
            self.import
                .warnings
                .push(Warning { word: word.map(str::to_owned), ..Warning::new(line, message) });
        } else {
            self.unreported += 1;
        }
    }

    pub(super) fn add(&mut self, found: Found) -> Result<(), ImportError> {
        let language = self.options.language;
        if let Some(fault) = found.fault(language) {
            self.warn(found.line, fault);
            return Ok(());
        }
        let details = found.details(language);
        let Found { line, word, clue, mut doubts, .. } = found;
        let (place, first_line) = *self.seen.entry(language.lowercase(&word)).or_insert((self.entries.len(), line));
        if let Some(first) = self.entries.get_mut(place) {
            if !add_meaning(first, &clue) {
                self.warn(line, message!("import-repeat", word, first_line));
                return Ok(());
            }
            doubts.push(message!("import-second-meaning", word = &word, first_line));
        } else {
            self.total += 1;
            if self.total > self.options.limits.entries {
                return Err(ImportError::TooManyEntries(self.options.limits.entries));
            }
            self.entries
                .push(Entry::new(word.clone(), Some(clue.clone()).filter(|clue| !clue.is_empty())));
        }

        let entry = &mut self.entries[place];
        if let Some(clue) = entry.clue.as_mut().filter(|clue| clue.chars().count() > MAX_CLUE_LENGTH) {
            *clue = cut(clue, MAX_CLUE_LENGTH).trim_end().to_owned();
            doubts.push(message!("import-clue-cut", word = &word, limit = MAX_CLUE_LENGTH));
        }
        if is_garbled(&word) || is_garbled(&clue) {
            doubts.push(message!("import-garbled", word = &word));
        }
        if details.answers.is_empty() && entry.has_doubtful_answer(language) {
            doubts.push(message!("import-check-answers", word = &word));
        }
        if entry.has_clue_that_is_its_answer(language) {
            doubts.push(message!("import-clue-is-answer", word = &word));
        }
        let word = entry.word.clone();
        for doubt in doubts {
            self.warn_about(Some(&word), line, doubt);
        }
        if details != Details::default() {
            self.details.entry(word).or_insert(details);
        }
        Ok(())
    }

    /// Ends a table. Its entries make a list, unless all tables make one.
    pub(super) fn end_list(&mut self, name: &str) {
        if self.name.is_empty() && !self.entries.is_empty() {
            name.clone_into(&mut self.name);
        }
        if !self.options.joins_lists {
            self.close_list();
        }
    }

    fn close_list(&mut self) {
        self.seen.clear();
        if !self.entries.is_empty() {
            let list = WordList::new("", self.options.language, std::mem::take(&mut self.entries));
            self.import.lists.push(
                list.named(&std::mem::take(&mut self.name))
                    .with_details(std::mem::take(&mut self.details)),
            );
        }
    }

    pub(super) fn finish(mut self) -> Result<Import, ImportError> {
        self.close_list();
        if self.import.lists.is_empty() {
            return Err(ImportError::Empty);
        }
        let warnings = &mut self.import.warnings;
        warnings.sort_by_key(|warning| warning.line);
        if self.unreported > 0 {
            let last_line = warnings.last().map_or(1, |last| last.line);
            warnings.push(Warning::new(last_line, message!("import-more-warnings", count = self.unreported)));
        }
        Ok(self.import)
    }
}

/// A CSV file, Parlour's own included, puts an apostrophe before what a spreadsheet would take for a formula.
fn without_formula_guards(cell: &str) -> String {
    let unguarded = |part: &str| match part.split_once('\'') {
        Some((before, rest)) if before.trim().is_empty() && rest.starts_with(['=', '+', '-', '@']) => {
            [before, rest].concat()
        }
        _ => part.to_owned(),
    };
    cell.split_inclusive(';').map(unguarded).collect()
}

/// Whether the text was damaged before it got here, as when UTF-8 is opened as Windows-1252 and saved.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.contains('\u{fffd}') || text.contains("â€") || pairs.any(|(a, b)| a == 'Ã' && ('\u{a1}'..='¿').contains(&b))
}
