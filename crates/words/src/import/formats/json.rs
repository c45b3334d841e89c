//! Word lists in JSON: arrays of words or of records, objects keyed by word, and groups of any of those.

use parlour_messages::{Message, message};

use super::json_value::Json;
use crate::import::error::ImportError;
use crate::import::guess::{names_a_column, names_words};
use crate::import::reading::Reading;
use crate::import::table::{MAX_COLUMNS, Row, Table};
use crate::text::{excerpt, tidy};

/// A member with one of these names holds the words. Those beside it describe them.
const CONTAINERS: &str =
    "lists entries words wordlist vocabulary vocab cards flashcards terms items data lessons units";
const TITLES: [&str; 5] = ["name", "title", "category", "topic", "lesson"];

pub(super) fn looks_like_json(text: &str) -> bool {
    // JSON has no comments, but a file that starts with one should be told so, and not be read as lines of words.
    let comments = text.lines().take_while(|line| line.trim_start().starts_with("//")).count();
    let text = text.splitn(comments + 1, '\n').last().unwrap_or_default().trim_start();
    let after_bracket = text.strip_prefix('[').map(str::trim_start);
    (text.starts_with('{') && !text.starts_with("{{"))
        || after_bracket.is_some_and(|rest| rest.starts_with(['"', '[', '{']) || rest.trim_end() == "]")
}

pub(super) fn tables(text: &str, out: &mut Reading) -> Result<Vec<Table>, ImportError> {
    let values: Result<Vec<Json>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let mut values = values.map_err(|error| ImportError::Json(Message::verbatim(tidy(&error.to_string()))))?;
    // Several values are JSON Lines, with a record on each.
    let root = if values.len() == 1 { values.remove(0) } else { Json::Array(values) };
    let mut reader = Reader { rest: text, line: 1, tables: Vec::new(), row_count: 0, out };
    reader.read("", root)?;
    Ok(reader.tables)
}

struct Reader<'a> {
    /// The text after the last word that was found in it, and the line on which that starts.
    rest: &'a str,
    line: usize,
    tables: Vec<Table>,
    row_count: usize,
    out: &'a mut Reading,
}

fn is_container(name: &str, value: &Json) -> bool {
    let is_filled = matches!(value, Json::Array(items) if !items.is_empty()) || matches!(value, Json::Object(_));
    is_filled && CONTAINERS.split(' ').any(|container| name.eq_ignore_ascii_case(container))
}

/// Whether the value holds lists of words, and is not itself about one word.
fn is_group(value: &Json) -> bool {
    let Json::Object(members) = value else { return false };
    let is_records =
        |value: &Json| matches!(value, Json::Array(items) if matches!(items.first(), Some(Json::Object(_))));
    let has_word = members.iter().any(|(name, value)| matches!(value, Json::Text(_)) && names_words(name));
    let describes_word = members.iter().any(|(name, _)| names_a_column(name));
    members
        .iter()
        .any(|(name, value)| !has_word && (is_container(name, value) || (is_records(value) && !describes_word)))
}

impl Reader<'_> {
    fn read(&mut self, name: &str, value: Json) -> Result<(), ImportError> {
        match value {
            Json::Array(items) if !items.is_empty() && items.iter().all(is_group) => {
                items.into_iter().try_for_each(|group| self.read(name, group))
            }
            Json::Array(items) => self.read_records(name, items),
            Json::Object(members) => self.read_object(name, members),
            _ => Err(ImportError::Json(message!("import-json-not-an-array", place = place(name), line = self.line))),
        }
    }

    fn read_object(&mut self, name: &str, mut members: Vec<(String, Json)>) -> Result<(), ImportError> {
        let title = members.iter().find_map(|(key, value)| match value {
            Json::Text(title) if TITLES.contains(&key.as_str()) => Some(title.clone()),
            _ => None,
        });
        let is_scalar = |value: &Json| !matches!(value, Json::Array(_) | Json::Object(_));
        let has_only_lists = members
            .iter()
            .all(|(_, value)| matches!(value, Json::Array(items) if matches!(items.first(), Some(Json::Text(_)))));
        if members.iter().any(|(key, value)| is_container(key, value))
            && (!has_only_lists || members.len() == 1)
            && !is_keyed_by_word(&members)
        {
            members.retain(|(key, value)| is_container(key, value));
            let name_of = |key: &str| {
                title
                    .clone()
                    .unwrap_or_else(|| if has_only_lists && name.is_empty() { key } else { name }.to_owned())
            };
            return members.into_iter().try_for_each(|(key, value)| self.read(&name_of(&key), value));
        }
        if is_keyed_by_word(&members) {
            let with_key =
                |(word, value)| Json::Object(vec![(String::new(), Json::Text(word)), (" ".to_owned(), value)]);
            return self.read_records(name, members.into_iter().map(with_key).collect());
        }
        if title.is_some()
            || members.iter().any(|(_, value)| {
                is_group(value) || matches!(value, Json::Array(items) if !items.iter().all(is_scalar))
            })
        {
            members.retain(|(_, value)| !is_scalar(value));
        }
        members.into_iter().try_for_each(|(key, value)| {
            self.advance_to(&key);
            self.read(&key, value)
        })
    }

    fn read_records(&mut self, name: &str, items: Vec<Json>) -> Result<(), ImportError> {
        self.row_count += items.len() + 1;
        self.out.limits().check_rows(self.row_count)?;
        let first_line = self.line;
        let mut names = Vec::new();
        let mut rows = Vec::new();
        for (number, item) in (1usize..).zip(items) {
            let mut cells = Vec::new();
            match item {
                Json::Text(word) => cells.push(word),
                Json::Array(parts) => cells.extend(parts.into_iter().take(MAX_COLUMNS).map(text_of)),
                Json::Object(_) => flatten("", item, &mut names, &mut cells),
                _ => {
                    let fault = message!("import-json-not-a-word", number, place = place(name), line = self.line);
                    return Err(ImportError::Json(fault));
                }
            }
            self.advance_to(cells.iter().find(|cell| cell.contains(char::is_alphabetic)).map_or("", String::as_str));
            rows.push(Row::new(self.line, cells));
        }
        if rows.is_empty() {
            self.out.warn(self.line, message!("import-no-words-in", place = place(name)));
        }
        let heading = names.iter().any(|name| !name.trim().is_empty()).then(|| Row::new(first_line, names));
        self.tables
            .push(Table { name: name.replace('_', " "), heading, rows, titles: Vec::new(), is_data: true });
        Ok(())
    }

    /// Keeps the line number up with the words, which the parser does not locate. Only the text just ahead is
    /// searched, so that words written with escapes, which are not found, cannot make the work quadratic.
    fn advance_to(&mut self, word: &str) {
        let ahead = &self.rest[..self.rest.floor_char_boundary(4096)];
        if let Some(at) = ahead.find(&format!("\"{word}\"")) {
            self.line += ahead[..at].matches('\n').count();
            self.rest = &self.rest[at + 1..];
        }
    }
}

fn place(name: &str) -> Message {
    if name.is_empty() {
        message!("import-json-whole-list")
    } else {
        message!("import-json-named-list", name = excerpt(&tidy(name)))
    }
}

/// Whether each member is a word with its meaning, its few meanings or its record, and not a category of words.
fn is_keyed_by_word(members: &[(String, Json)]) -> bool {
    /// Fewer keys than this, or more items under each, are categories.
    const MIN_WORDS: usize = 5;
    const MAX_MEANINGS: usize = 3;
    let values = || members.iter().map(|(_, value)| value);
    let is_text = |value: &Json| matches!(value, Json::Text(_));
    let is_record = |value: &Json| {
        !is_group(value) && matches!(value, Json::Object(fields) if fields.iter().any(|(name, _)| names_a_column(name)))
    };
    let meanings = values().map(|value| match value {
        Json::Array(items) if items.iter().all(is_text) => Some(items.len()),
        Json::Text(_) => Some(1),
        _ => None,
    });
    let has_few_meanings = meanings.sum::<Option<usize>>().is_some_and(|count| count <= members.len() * MAX_MEANINGS);
    values().all(is_text) || values().all(is_record) || (members.len() >= MIN_WORDS && has_few_meanings)
}

/// Puts a record's fields into cells, with a column for each name. A nested field is named by its whole path.
fn flatten(name: &str, value: Json, names: &mut Vec<String>, cells: &mut Vec<String>) {
    match value {
        Json::Object(fields) => {
            for (key, field) in fields {
                let path = if name.trim().is_empty() { key } else { format!("{name} {key}") };
                flatten(&path, field, names, cells);
            }
        }
        Json::Array(mut items) if matches!(items.first(), Some(Json::Object(_))) => {
            flatten(name, items.swap_remove(0), names, cells)
        }
        _ => {
            let column = names.iter().position(|known| known == name).unwrap_or(names.len());
            if column < MAX_COLUMNS {
                names.extend((column == names.len()).then(|| name.to_owned()));
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text_of(value);
            }
        }
    }
}

fn text_of(value: Json) -> String {
    match value {
        Json::Text(text) | Json::Other(text) => text,
        Json::Array(items) => items.into_iter().map(text_of).collect::<Vec<_>>().join("; "),
        Json::Null | Json::Object(_) => String::new(),
    }
}
