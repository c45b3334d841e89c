//! What a file says about itself: Excel's `sep=` line, and Anki's `#` headers.

use super::row::MAX_COLUMNS;
use super::separator::Separator;

#[derive(Default)]
pub(super) struct Directives {
    pub(super) lines: usize,
    pub(super) separator: Option<Separator>,
    pub(super) html: bool,
    pub(super) ignored_columns: Vec<usize>,
}

impl Directives {
    pub(super) fn read(text: &str) -> Self {
        let mut read = Self::default();
        for line in text.lines().take(MAX_COLUMNS) {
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
                    "tags" | "columns" | "deck" | "notetype" | "if matches" => {}
                    _ => break,
                }
            } else if !line.trim().is_empty() {
                break;
            }
            read.lines += 1;
        }
        read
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
