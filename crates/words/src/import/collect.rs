//! Checks each entry, and gathers a list for each unit.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use parlour_messages::{Message, message};

use super::error::ImportError;
use super::options::ImportLimits;
use super::reading::{MAX_WARNINGS, Reading};
use crate::letters::Language;
use crate::list::{Articles, Details, Entry, Extras, MAX_GIVEN_ANSWERS, WordList, add_meaning};
use crate::media::FileId;
use crate::text::{excerpt, tidy};

const MAX_WORD_LENGTH: usize = 60;
const MAX_CLUE_LENGTH: usize = 300;
/// Of an entry's meanings, beside the first.
pub const MAX_OTHER_LANGUAGES: usize = 24;

/// What a file held.
#[derive(Debug)]
pub struct Import {
    /// One for each unit: a sheet, a section, a deck or a category. A list's name is empty unless the file gave one.
    pub lists: Vec<WordList>,
    pub language: Language,
    /// Phrases that would be entries if they were shorter.
    pub too_long: Vec<Found>,
    /// The pictures and sounds that its entries name, and that were not among the attachments.
    pub missing_files: BTreeSet<String>,
    pub reading: Reading,
}

impl Import {
    pub(super) fn with_lists(self) -> Result<Self, ImportError> {
        if self.lists.is_empty() { Err(ImportError::Empty) } else { Ok(self) }
    }

    /// All its units as one list, and how they were read.
    pub fn into_one(self) -> Result<(WordList, Reading), ImportError> {
        let Self { lists, reading, .. } = self.with_lists()?;
        Ok((WordList::joined(lists).named(&reading.title), reading))
    }
}

/// An entry as a row has it, before it is checked.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub line: usize,
    /// The name of its list.
    pub unit: String,
    pub word: String,
    pub clue: String,
    pub note: String,
    /// With semicolons between them.
    pub answers: String,
    pub extras: Extras,
    pub doubts: Vec<Message>,
}

impl Found {
    /// Why it cannot be an entry, if it cannot.
    pub fn fault(&self, language: Language) -> Option<Message> {
        if self.word.is_empty() {
            Some(message!("import-no-word", clue = excerpt(&self.clue)))
        } else if language.letters(&self.word).is_empty() {
            Some(message!("import-no-letters", word = excerpt(&self.word)))
        } else if self.is_too_long() {
            Some(message!("import-word-too-long", word = excerpt(&self.word), limit = MAX_WORD_LENGTH))
        } else {
            None
        }
    }

    fn is_too_long(&self) -> bool {
        self.word.chars().count() > MAX_WORD_LENGTH
    }

    pub fn details(&self, language: Language) -> Details {
        let answers = self.answers.split(';').map(|answer| cut(&tidy(answer), MAX_WORD_LENGTH));
        let meanings = self.extras.meanings.iter().filter(|(_, meaning)| !meaning.is_empty());
        let meanings = meanings.map(|(&language, meaning)| (language, cut(meaning, MAX_CLUE_LENGTH)));
        Details {
            extras: Extras { meanings: meanings.take(MAX_OTHER_LANGUAGES).collect(), ..self.extras.clone() },
            answers: answers
                .filter(|answer| !language.letters(answer).is_empty())
                .take(MAX_GIVEN_ANSWERS)
                .collect(),
            note: Some(cut(&self.note, MAX_CLUE_LENGTH)).filter(|note| !note.is_empty()),
        }
    }
}

/// The lists of entries that have been read already, such as those of a form.
pub fn gather(entries: impl IntoIterator<Item = Found>, language: Language) -> Result<Import, ImportError> {
    let mut out = Collector::new(language, Reading::new(ImportLimits::UPLOAD));
    entries.into_iter().try_for_each(|found| out.add(found))?;
    out.finish()?.with_lists()
}

/// What stands before a name's first number, and that number.
fn numbered(name: &str) -> Option<(&str, u32)> {
    let (label, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    Some((label, rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?))
}

fn cut(text: &str, length: usize) -> String {
    text.chars().take(length).collect()
}

#[derive(Default)]
struct Unit {
    name: String,
    entries: Vec<Entry>,
    details: BTreeMap<String, Details>,
    /// The place of each word in `entries`, and the line on which it stood.
    seen: HashMap<String, (usize, usize)>,
}

pub(super) struct Collector {
    language: Language,
    pub(super) articles: Articles,
    pub(super) reading: Reading,
    pub(super) attachments: BTreeMap<String, FileId>,
    missing_files: BTreeSet<String>,
    units: Vec<Unit>,
    /// The place of each name in `units`.
    places: HashMap<String, usize>,
    too_long: Vec<Found>,
    total: usize,
}

impl Collector {
    pub(super) fn new(language: Language, reading: Reading) -> Self {
        let (articles, attachments, missing_files, units, places, too_long, total) = Default::default();
        Self { language, articles, reading, attachments, missing_files, units, places, too_long, total }
    }

    /// Gives the entry the picture or the sound of this name.
    pub(super) fn attach(&mut self, found: &mut Found, name: &str) {
        match self.attachments.get(name) {
            Some(file) => found.extras.attach(file.clone()),
            None => drop(self.missing_files.insert(name.to_owned())),
        }
    }

    fn leave_out(&mut self, mut found: Found, fault: Message) {
        if found.is_too_long() && self.too_long.len() < MAX_WARNINGS {
            [found.word, found.clue, found.note] =
                [found.word, found.clue, found.note].map(|text| cut(&text, MAX_CLUE_LENGTH));
            self.reading.warn_about(Some(&found.word), found.line, fault);
            self.too_long.push(Found { doubts: Vec::new(), ..found });
        } else {
            self.reading.warn(found.line, fault);
        }
    }

    pub(super) fn add(&mut self, found: Found) -> Result<(), ImportError> {
        let language = self.language;
        if let Some(fault) = found.fault(language) {
            self.leave_out(found, fault);
            return Ok(());
        }
        let details = found.details(language);
        let Found { line, unit, word, clue, mut doubts, .. } = found;
        let index = *self.places.entry(unit).or_insert_with_key(|name| {
            self.units.push(Unit { name: name.clone(), ..Unit::default() });
            self.units.len() - 1
        });
        let unit = &mut self.units[index];
        let (place, first_line) = *unit.seen.entry(language.lowercase(&word)).or_insert((unit.entries.len(), line));
        if let Some(first) = unit.entries.get_mut(place) {
            if !add_meaning(first, &clue) {
                self.reading.warn(line, message!("import-repeat", word, first_line));
                return Ok(());
            }
            doubts.push(message!("import-second-meaning", word = &word, first_line));
        } else {
            self.total += 1;
            if self.total > self.reading.limits().entries {
                return Err(ImportError::TooManyEntries(self.reading.limits().entries));
            }
            unit.entries
                .push(Entry::new(word.clone(), Some(clue.clone()).filter(|clue| !clue.is_empty())));
        }

        let entry = &mut unit.entries[place];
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
            self.reading.warn_about(Some(&word), line, doubt);
        }
        if details != Details::default() {
            unit.details.entry(word).or_insert(details);
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Import, ImportError> {
        let Self { language, articles, mut reading, units, too_long, missing_files, .. } = self;
        let list = |unit: Unit| {
            WordList::new("", language, unit.entries)
                .named(&unit.name)
                .with_details(unit.details)
                .with_articles(articles)
        };
        let mut lists = Vec::from_iter(units.into_iter().map(list));
        // A sheet that is sorted by word has its units in any order.
        if let Some((label, _)) = lists
            .first()
            .and_then(|first| numbered(first.name()))
            .map(|(label, number)| (label.to_owned(), number))
            && lists.iter().all(|list| numbered(list.name()).is_some_and(|(other, _)| other == label))
        {
            lists.sort_by_key(|list| numbered(list.name()).map(|(_, number)| number));
        }
        match &lists[..] {
            [] if too_long.is_empty() => return Err(ImportError::Empty),
            [_] => lists = Vec::from_iter(lists.pop().map(|only| only.named(&reading.title))),
            // The first unit's title is not the file's.
            [first, ..] if first.name() == reading.title => reading.title.clear(),
            _ => {}
        }
        Ok(Import { lists, language, too_long, missing_files, reading: reading.finished() })
    }
}

/// Whether the text was damaged before it got here, as when UTF-8 is opened as Windows-1252 and saved.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.contains('\u{fffd}') || text.contains("â€") || pairs.any(|(a, b)| a == 'Ã' && ('\u{a1}'..='¿').contains(&b))
}
