//! A list while it is being edited: the rows of a form, which need not all be entries yet.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_messages::{Locale, Message, message};
use parlour_words::{
    Articles, Entry, Extras, FileId, Found, Import, ImportLimits, Language, MAX_OTHER_LANGUAGES, Picture, Warning,
    WordList, gather, tidy,
};

use crate::http::{Fields, Result};

/// Rows to add words in.
pub(super) const EMPTY_ROWS: usize = 3;

pub(super) struct Draft {
    pub(super) name: String,
    pub(super) language: Language,
    pub(super) articles: Articles,
    pub(super) rows: Vec<Row>,
    /// The fingerprints of the rows that the author has emptied.
    pub(super) dropped: Vec<String>,
    pub(super) is_language_guessed: bool,
    /// The photos and recordings that came with its file, by the names that the file has for them.
    pub(super) attachments: BTreeMap<String, FileId>,
    /// About the list as a whole.
    pub(super) warnings: Vec<Message>,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// Its `answers` are only those that the author gave.
    pub(super) entry: Found,
    /// The answers that belong to the other side, once the sides have been swapped.
    pub(super) swapped_answers: String,
    /// The row's fingerprint when it was read. Empty for one that the author added.
    pub(super) original: String,
}

impl Row {
    fn of(list: &WordList, index: usize) -> Self {
        let entry = &list.entries()[index];
        let details = list.details(index);
        let entry = Found {
            unit: list.name().to_owned(),
            word: entry.word.clone(),
            clue: entry.clue.clone().unwrap_or_default(),
            note: details.note.unwrap_or_default(),
            answers: details.answers.join("; "),
            extras: details.extras,
            ..Found::default()
        };
        Self::as_read(entry)
    }

    fn as_read(entry: Found) -> Self {
        let row = Self { entry, ..Self::default() };
        Self { original: row.fingerprint(), ..row }
    }

    /// `languages` are those of the other meanings.
    fn from_fields(fields: &Fields, number: usize, unit: &str, languages: &[Language]) -> Self {
        let field = |name: &str| tidy(fields.text(&format!("{name}.{number}")));
        // Answers that were given for one word are none for another, unless they were changed with it.
        let are_authors_own = field("answers-of") == field("word");
        let is_corrected = are_authors_own || field("answers") != field("understood");
        let meanings = languages
            .iter()
            .map(|language| (*language, field(&format!("meaning.{}", language.tag()))));
        let mut extras = Extras {
            picture: Picture::find(&field("picture")),
            voice: None,
            meanings: meanings.filter(|(_, meaning)| !meaning.is_empty()).collect(),
        };
        field("voice").parse().into_iter().for_each(|file| extras.attach(file));
        let entry = Found {
            extras,
            unit: unit.to_owned(),
            word: field("word"),
            clue: field("clue"),
            note: field("note"),
            answers: if is_corrected { field("answers") } else { String::new() },
            ..Found::default()
        };
        Self { entry, swapped_answers: field("swapped"), original: field("original") }
    }

    pub(super) fn fingerprint(&self) -> String {
        let Found { word, clue, note, answers, extras, .. } = &self.entry;
        format!("{}-{}", short_hash(word), short_hash((clue, note, answers, &extras.meanings)))
    }

    /// Whether it was read with the same word as the row that had `fingerprint`.
    fn had_word_of(&self, fingerprint: &str) -> bool {
        !fingerprint.is_empty() && self.original.split('-').next() == fingerprint.split('-').next()
    }

    pub(super) fn is_edited(&self) -> bool {
        self.original != self.fingerprint()
    }

    fn is_empty(&self) -> bool {
        self.entry.word.is_empty() && self.entry.clue.is_empty()
    }
}

fn short_hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish() >> 24)
}

/// Whether the fields come from the editing form.
pub(super) fn was_sent(fields: &Fields) -> bool {
    fields.get("word.0").is_some()
}

pub(super) fn attachments_sent(fields: &Fields) -> BTreeMap<String, FileId> {
    serde_json::from_str(fields.text("attachments")).unwrap_or_default()
}

/// The form's rows, those that were emptied included. A row with no unit's name above it goes with the one before.
fn rows_sent(fields: &Fields) -> impl Iterator<Item = Row> {
    let numbers = 0..ImportLimits::UPLOAD.entries * 2;
    let mut unit = String::new();
    let tags = fields.text("other_languages").split_whitespace().take(MAX_OTHER_LANGUAGES);
    let languages = Vec::from_iter(tags.filter_map(|tag| tag.parse().ok()));
    numbers
        .filter(|number| fields.get(&format!("word.{number}")).is_some())
        .map(move |number| {
            if let Some(name) = fields.get(&format!("unit.{number}")).map(tidy).filter(|name| !name.is_empty()) {
                unit = name;
            }
            Row::from_fields(fields, number, &unit, &languages)
        })
}

fn rows_of(list: &WordList) -> impl Iterator<Item = Row> {
    (0..list.entries().len()).map(|index| Row::of(list, index))
}

impl Draft {
    pub(super) fn of(list: &WordList) -> Self {
        Self {
            name: list.name().to_owned(),
            language: list.language(),
            articles: list.articles(),
            rows: rows_of(list).collect(),
            dropped: Vec::new(),
            is_language_guessed: false,
            attachments: BTreeMap::new(),
            warnings: Vec::new(),
        }
    }

    /// A phrase that is too long stands first in its unit. Each warning that is about a word goes to its row.
    pub(super) fn of_import(import: &Import) -> Self {
        let mut draft = Self::of(import.lists.first().unwrap_or(&WordList::new("", import.language, Vec::new())));
        draft.rows = import.lists.iter().flat_map(rows_of).collect();
        for phrase in import.too_long.iter().rev() {
            let first_of_unit = draft.rows.iter().position(|row| row.entry.unit == phrase.unit);
            let unit = if first_of_unit.is_some() || import.lists.len() > 1 {
                &phrase.unit
            } else {
                &draft.name
            };
            draft
                .rows
                .insert(first_of_unit.unwrap_or(0), Row::as_read(Found { unit: unit.clone(), ..phrase.clone() }));
        }
        if import.lists.len() > 1 {
            draft.name.clone_from(&import.reading.title);
        }
        for warning in &import.reading.warnings {
            match draft.rows.iter_mut().find(|row| Some(&row.entry.word) == warning.word.as_ref()) {
                Some(row) => row.entry.doubts.push(warning.message.clone()),
                None => {
                    draft
                        .warnings
                        .push(message!("list-warning", line = warning.line, text = warning.message.clone()))
                }
            }
        }
        draft
    }

    /// Those in which any row has a meaning beside its first.
    pub(super) fn other_languages(&self) -> BTreeSet<Language> {
        self.rows.iter().flat_map(|row| row.entry.extras.meanings.keys()).copied().collect()
    }

    /// Whether it can be saved as a course.
    pub(super) fn has_units(&self) -> bool {
        self.rows.iter().any(|row| row.entry.unit != self.rows[0].entry.unit)
    }

    pub(super) fn from_fields(fields: &Fields, language: Language) -> Self {
        let articles = if fields.text("articles") == "optional" {
            Articles::Optional
        } else {
            Articles::Required
        };
        let (emptied, rows): (Vec<Row>, Vec<Row>) = rows_sent(fields).partition(Row::is_empty);
        let mut dropped: Vec<String> = fields
            .text("dropped")
            .split_whitespace()
            .take(ImportLimits::UPLOAD.entries)
            .map(str::to_owned)
            .collect();
        dropped.extend(emptied.into_iter().map(|row| row.original).filter(|original| !original.is_empty()));
        let is_language_guessed = fields.text("guessed") == language.tag();
        Self {
            name: tidy(fields.text("name")),
            language,
            articles,
            rows,
            dropped,
            is_language_guessed,
            attachments: attachments_sent(fields),
            warnings: Vec::new(),
        }
    }

    /// A word with no meaning stays a word. With `is_of_a_file`, a swap counts as another reading and not as an edit.
    pub(super) fn swap(&mut self, is_of_a_file: bool, locale: Locale) {
        for row in self
            .rows
            .iter_mut()
            .filter(|row| !row.entry.clue.is_empty() && !row.entry.word.is_empty())
        {
            let stays_unedited = is_of_a_file && !row.is_edited();
            std::mem::swap(&mut row.entry.word, &mut row.entry.clue);
            std::mem::swap(&mut row.entry.answers, &mut row.swapped_answers);
            if stays_unedited {
                row.original = row.fingerprint();
            }
        }
        let likely = parlour_words::language_of(self.rows.iter().map(|row| row.entry.word.as_str()));
        let Some(language) = likely.filter(|&likely| likely != self.language) else { return };
        if self.is_language_guessed {
            self.language = language;
            self.warnings
                .push(message!("list-language-guessed", language = language.name_for(locale)));
        } else {
            self.warnings
                .push(message!("list-other-language-now", language = language.name_for(locale)));
        }
    }

    /// Takes over what the author did by hand to an earlier reading of the same file.
    pub(super) fn keep_edits_of(&mut self, earlier: Self) {
        self.rows.retain(|row| !earlier.dropped.iter().any(|dropped| row.had_word_of(dropped)));
        self.dropped = earlier.dropped;
        for mut edited in earlier.rows.into_iter().filter(Row::is_edited) {
            match self.rows.iter_mut().find(|row| row.had_word_of(&edited.original)) {
                Some(row) => {
                    let note = if edited.entry.note.is_empty() {
                        row.entry.note.clone()
                    } else {
                        edited.entry.note
                    };
                    row.entry = Found { note, unit: row.entry.unit.clone(), ..edited.entry };
                }
                None => {
                    edited.entry.unit = self.rows.last().map(|last| last.entry.unit.clone()).unwrap_or_default();
                    self.rows.push(edited);
                }
            }
        }
        if !earlier.name.is_empty() {
            self.name = earlier.name;
        }
        self.articles = earlier.articles;
    }

    /// A warning's line is its row.
    fn gather(&self, keeps_units: bool) -> Result<(Vec<WordList>, Vec<Warning>)> {
        let entries = (1..).zip(&self.rows).map(|(line, row)| {
            let unit = if keeps_units { row.entry.unit.clone() } else { String::new() };
            Found { line, unit, doubts: Vec::new(), ..row.entry.clone() }
        });
        let import = gather(entries, self.language)?;
        let finished = |list: WordList| {
            if list.name().is_empty() { list.named(&self.name) } else { list }.with_articles(self.articles)
        };
        Ok((import.lists.into_iter().map(finished).collect(), import.reading.warnings))
    }

    /// The list that would be saved, and what would be changed or left out.
    pub(super) fn to_list(&self) -> Result<(WordList, Vec<Warning>)> {
        self.gather(false).map(|(lists, warnings)| (WordList::joined(lists), warnings))
    }

    /// The same, with a list for each unit.
    pub(super) fn to_units(&self) -> Result<(Vec<WordList>, Vec<Warning>)> {
        self.gather(true)
    }

    /// Marks the rows that saving would change or leave out, and changes none.
    pub(super) fn check(&mut self) {
        for warning in self.to_units().map(|(_, warnings)| warnings).unwrap_or_default() {
            if let Some(row) = self.rows.get_mut(warning.line - 1) {
                row.entry.doubts.push(warning.message);
            }
        }
    }

    /// A list of one row's entry, to ask how that would be played.
    pub(super) fn list_of(&self, row: &Row, articles: Articles) -> WordList {
        let word = row.entry.word.clone();
        let details = BTreeMap::from([(word.clone(), row.entry.details(self.language))]);
        let list = WordList::new("", self.language, vec![Entry::new(word, None)]);
        list.with_details(details).with_articles(articles)
    }
}
