//! What a file says about itself: Excel's `sep=` line, and Anki's `#` headers.

use super::row::MOST_COLUMNS;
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
        for line in text.lines().take(MOST_COLUMNS) {
            let unquoted = line.trim_start_matches('"');
            if let Some(c) =
                unquoted.get(..4).filter(|key| key.eq_ignore_ascii_case("sep=")).and(unquoted.chars().nth(4))
            {
                read.separator = Some(Separator::Char(c));
            } else if let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) {
                let value = value.trim_end_matches(['\t', ' ']).to_lowercase();
                match key {
                    "separator" => read.separator = named_separator(&value).map(Separator::Char),
                    "html" => read.html = value.trim().starts_with("true"),
                    _ if key.ends_with(" column") => {
                        read.ignored_columns.extend(value.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>());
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

fn named_separator(name: &str) -> Option<char> {
    let names = [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("space", ' '), ("colon", ':')];
    let named = names.iter().find(|known| name.trim_start().starts_with(known.0));
    named.map(|known| known.1).or(name.chars().next().filter(char::is_ascii_punctuation))
}
