//! How a file was read: what was guessed, and what was left out.

use parlour_messages::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::choices::{Arrangement, Columns, Layout, Shape};
use super::options::ImportLimits;
use super::table::Row;
use super::text::Separator;
use crate::text::excerpt;

pub(super) const MAX_WARNINGS: usize = 200;
const MAX_LAYOUTS: usize = 12;

#[derive(Debug)]
pub struct Reading {
    /// What the file as a whole is called. Empty if it does not say.
    pub title: String,
    pub warnings: Vec<Warning>,
    pub layouts: Vec<Layout>,
    /// `None` unless the file is plain text.
    pub separator: Option<Separator>,
    pub arrangement: Arrangement,
    /// A register's rows are records, and must not be mended as if they were words and meanings.
    pub is_of_register: bool,
    limits: ImportLimits,
    unreported: usize,
}

/// A guess that the importer made, or something that it left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Warning {
    /// The line or row, from 1.
    pub line: usize,
    #[schema(value_type = String)]
    pub message: Message,
    /// The word that it is about, if that is in the list or too long for it.
    #[serde(skip)]
    pub word: Option<String>,
}

impl Reading {
    pub(super) fn new(limits: ImportLimits) -> Self {
        Self {
            title: String::new(),
            warnings: Vec::new(),
            layouts: Vec::new(),
            separator: None,
            arrangement: Arrangement::default(),
            is_of_register: false,
            limits,
            unreported: 0,
        }
    }

    pub(super) fn limits(&self) -> ImportLimits {
        self.limits
    }

    pub(super) fn set_title(&mut self, title: &str) {
        if self.title.is_empty() {
            self.title = crate::text::tidy(title);
        }
    }

    pub(super) fn set_separator(&mut self, separator: Separator) {
        self.separator.get_or_insert(separator);
    }

    pub(super) fn set_arrangement(&mut self, arrangement: Arrangement) {
        if arrangement != Arrangement::OneInARow {
            self.arrangement = arrangement;
        }
    }

    pub(super) fn add_layout<'a>(&mut self, shape: &Shape, columns: &Columns, sample: impl Iterator<Item = &'a Row>) {
        if self.layouts.len() < MAX_LAYOUTS && self.layouts.iter().all(|layout| layout.shape != *shape) {
            let sample = sample.map(|row| (0..columns.roles.len()).map(|column| excerpt(row.cell(column))).collect());
            self.layouts
                .push(Layout { shape: shape.clone(), columns: columns.clone(), sample: sample.collect() });
        }
    }

    pub(super) fn warn(&mut self, line: usize, message: Message) {
        self.warn_about(None, line, message);
    }

    pub(super) fn warn_about(&mut self, word: Option<&str>, line: usize, message: Message) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(Warning { line, message, word: word.map(str::to_owned) });
        } else {
            self.unreported += 1;
        }
    }

    pub(super) fn finished(mut self) -> Self {
        self.warnings.sort_by_key(|warning| warning.line);
        if self.unreported > 0 {
            let line = self.warnings.last().map_or(1, |last| last.line);
            let message = message!("import-more-warnings", count = self.unreported);
            self.warnings.push(Warning { line, message, word: None });
        }
        self
    }
}
