//! Word lists in JSON: `{"category": [words]}`, `{"word": "clue"}`, an array, or Parlour's own preview.

use std::fmt;

use parlour_messages::message;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::collect::Collector;
use super::error::Unreadable;
use crate::text::{excerpt, tidy};

pub(super) fn looks_like_json(text: &str) -> bool {
    // JSON has no comments, but a file that starts with one should be told so, and not be read as lines of words.
    let comments = text.lines().take_while(|line| line.trim_start().starts_with("//")).count();
    let text = text.splitn(comments + 1, '\n').last().unwrap_or_default();
    let after_bracket = text.trim_start().strip_prefix('[').map(str::trim_start);
    text.trim_start().starts_with('{')
        || after_bracket.is_some_and(|rest| rest.starts_with(['"', '[', '{']) || rest.trim_end() == "]")
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), Unreadable> {
    let invalid = |error: serde_json::Error| Unreadable::JsonSyntax(tidy(&error.to_string()));
    let mut reader = Reader { rest: text, line: 1, out };
    if text.trim_start().starts_with('[') {
        return reader.list("", &serde_json::from_str(text).map_err(invalid)?);
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let members = parser.deserialize_map(InOrder).map_err(invalid)?;
    parser.end().map_err(invalid)?;
    if members.iter().all(|(_, value)| value.is_string()) {
        members
            .iter()
            .try_for_each(|(word, clue)| reader.entry(word, clue.as_str().unwrap_or_default()))?;
        reader.out.end_list("");
        return Ok(());
    }
    match members.iter().find(|(key, value)| key == "lists" && value[0]["entries"].is_array()) {
        Some((_, Value::Array(lists))) => lists
            .iter()
            .try_for_each(|list| reader.list(list["name"].as_str().unwrap_or_default(), &list["entries"])),
        _ => members.iter().try_for_each(|(name, words)| reader.list(name, words)),
    }
}

struct Reader<'a> {
    /// The text after the last word that was found in it, and the line on which that starts.
    rest: &'a str,
    line: usize,
    out: &'a mut Collector,
}

impl Reader<'_> {
    fn list(&mut self, name: &str, words: &Value) -> Result<(), Unreadable> {
        let place = if name.is_empty() {
            message!("import-json-whole-list")
        } else {
            message!("import-json-named-list", name = excerpt(&tidy(name)))
        };
        self.advance_to(name);
        let Some(words) = words.as_array() else {
            return Err(Unreadable::JsonShape(message!("import-json-not-an-array", place, line = self.line)));
        };
        for (number, item) in (1usize..).zip(words) {
            let (word, clue) = match item {
                Value::Array(_) => (&item[0], &item[1]),
                Value::Object(_) => {
                    (first_of(item, &["word", "term"]), first_of(item, &["clue", "definition", "meaning"]))
                }
                _ => (item, &Value::Null),
            };
            let Some(word) = word.as_str() else {
                return Err(Unreadable::JsonShape(message!("import-json-not-a-word", number, place, line = self.line)));
            };
            self.entry(word, clue.as_str().unwrap_or_default())?;
        }
        if !self.out.end_list(&name.replace('_', " ")) {
            self.out.warn(self.line, message!("import-no-words-in", place));
        }
        Ok(())
    }

    fn entry(&mut self, word: &str, clue: &str) -> Result<(), Unreadable> {
        self.advance_to(word);
        self.out.add(self.line, word, clue)
    }

    /// Keeps the line number up with the words, which the parser does not locate. Only the text just ahead is
    /// searched, so that words written with escapes, which are not found, cannot make the work quadratic.
    fn advance_to(&mut self, word: &str) {
        let ahead = &self.rest[..self.rest.floor_char_boundary(1024)];
        if let Some(at) = ahead.find(&format!("\"{word}\"")) {
            self.line += ahead[..at].matches('\n').count();
            self.rest = &self.rest[at + 1..];
        }
    }
}

fn first_of<'a>(item: &'a Value, keys: &[&str]) -> &'a Value {
    keys.iter().find_map(|key| item.get(key)).unwrap_or(&Value::Null)
}

/// Reads an object's members in the order of the file, which a map would lose.
struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, Value)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
