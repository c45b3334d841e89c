//! KDE's vocabulary files, as Parley and KWordQuiz write them, in versions 1 and 2.

use parlour_messages::message;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::ods::attribute;
use crate::import::error::ImportError;
use crate::import::options::ImportLimits;
use crate::import::table::{MAX_COLUMNS, Row, Table, width};

/// Elements are nested no deeper than this in the format.
const MAX_DEPTH: usize = 32;

pub(super) fn looks_like_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text[..text.floor_char_boundary(2000)].contains("<kvtml")
}

/// One table, with a column for each language.
pub(super) fn tables(text: &str, limits: ImportLimits) -> Result<Vec<Table>, ImportError> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    let mut table = Table { is_data: true, ..Table::default() };
    let mut heading = Row::new(1, Vec::new());
    let mut comments: Vec<String> = Vec::new();
    let mut path: Vec<String> = Vec::new();
    let mut column = 0;
    let mut line = 1;
    loop {
        let start = xml.buffer_position() as usize;
        let event = xml.read_event().map_err(|_| damaged())?;
        let content = match &event {
            Event::Start(tag) => {
                path.push(tag.name().0.to_owned());
                match tag.name().0 {
                    "entry" | "e" if path.len() <= 3 => table.rows.push(Row::new(line, Vec::new())),
                    "identifier" | "translation" => {
                        column = attribute(tag, "id").and_then(|id| id.parse().ok()).unwrap_or(0)
                    }
                    "o" => column = 0,
                    "t" => column += 1,
                    _ => {}
                }
                // Version 1 names a column's language on its first word.
                if let Some(language) = attribute(tag, "l") {
                    append(&mut heading, column, &language);
                }
                String::new()
            }
            Event::End(_) => path.pop().map(|_| String::new()).unwrap_or_default(),
            Event::Text(part) => part.to_string(),
            Event::CData(part) => part.to_string(),
            Event::GeneralRef(name) => html_escape::decode_html_entities(&format!("&{};", &**name)).into_owned(),
            Event::Eof => break,
            _ => String::new(),
        };
        let names: Vec<&str> = path.iter().take(MAX_DEPTH).map(String::as_str).collect();
        match (&names[..], table.rows.last_mut()) {
            ([_, "information", "title"], _) => table.name += &content,
            ([_, _, "identifier", "locale"], _) => append(&mut heading, column, &content),
            ([_, _, "entry", "translation", "text"] | [_, "e", "o" | "t"], Some(row)) => append(row, column, &content),
            ([_, _, "entry", "translation", "comment"], Some(_)) => {
                comments.resize(table.rows.len(), String::new());
                comments[table.rows.len() - 1] += &content;
            }
            _ => {}
        }
        line += text
            .as_bytes()
            .get(start..xml.buffer_position() as usize)
            .unwrap_or_default()
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        limits.check_rows(table.rows.len())?;
    }
    // A list in one language keeps its definitions in comments.
    if !comments.is_empty() && table.rows.iter().all(|row| row.filled().count() < 2) {
        let column = width(&table.rows);
        heading.cells.truncate(column);
        append(&mut heading, column, "definition");
        table
            .rows
            .iter_mut()
            .zip(&comments)
            .for_each(|(row, comment)| append(row, column, comment));
    }
    table.heading = Some(heading).filter(|heading| heading.filled().next().is_some());
    Ok(vec![table])
}

fn damaged() -> ImportError {
    ImportError::Unsupported { what: message!("file-damaged-kvtml"), instead: message!("instead-save-as-sheet") }
}

fn append(row: &mut Row, column: usize, text: &str) {
    if column < MAX_COLUMNS {
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] += text;
    }
}
