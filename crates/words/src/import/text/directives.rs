//! What a file says about itself: Excel's `sep=` line, and Anki's `#` headers.

use super::separator::Separator;
use crate::import::table::MAX_COLUMNS;

const MAX_HEADER_LINES: usize = 32;

#[derive(Default)]
pub(super) struct Directives {
    pub(super) lines: usize,
    pub(super) separator: Option<Separator>,
    pub(super) html: bool,
    pub(super) ignored_columns: Vec<usize>,
    column_names: Option<String>,
}

impl Directives {
    pub(super) fn read(text: &str) -> Self {
        let mut read = Self::default();
        for line in text.lines().take(MAX_HEADER_LINES) {
            if let Some(c) = excel_separator(line) {
                read.separator = Some(Separator::Char(c));
            } else if let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) {
                let value = value.trim_end_matches(['\t', ' ']).to_lowercase();
                match key {
                    "separator" => read.separator = named_separator(&value).map(Separator::Char),
                    "html" => read.html = value.trim().starts_with("true"),
                    _ if key.ends_with(" column") => {
                        read.ignored_columns
                            .extend(value.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>());
                    }
                    "columns" => read.column_names = Some(value),
                    "tags" | "deck" | "notetype" | "if matches" => {}
                    _ => break,
                }
            } else if !line.trim().is_empty() {
                break;
            }
            read.lines += 1;
        }
        read
    }

    pub(super) fn heading(&self) -> Option<Vec<String>> {
        let separator = if let Some(Separator::Char(c)) = self.separator { c } else { '\t' };
        Some(
            self.column_names
                .as_ref()?
                .split(separator)
                .take(MAX_COLUMNS)
                .map(str::to_owned)
                .collect(),
        )
    }

    /// The cells of a row, without those that hold a card's deck, tags and so on.
    pub(super) fn wanted(&self, cells: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
        cells
            .zip(1..)
            .filter(|(_, column)| !self.ignored_columns.contains(column))
            .map(|(cell, _)| cell)
    }
}

/// The `;` of `sep=;`.
fn excel_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_start_matches('"').split_at_checked(4)?;
    if key.eq_ignore_ascii_case("sep=") { value.chars().next() } else { None }
}

fn named_separator(name: &str) -> Option<char> {
    let names = [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("space", ' '), ("colon", ':')];
    let named = names.iter().find(|(known, _)| name.trim_start().starts_with(known));
    named
        .map(|&(_, separator)| separator)
        .or(name.chars().next().filter(char::is_ascii_punctuation))
}
