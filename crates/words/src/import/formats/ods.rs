//! The sheets of an OpenDocument spreadsheet.
//!
//! Read here because calamine expands repeated rows and columns: a file of one kilobyte could take gigabytes.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sniff::damaged;
use crate::import::error::ImportError;
use crate::import::options::ImportLimits;
use crate::import::table::{MAX_CELL_LENGTH, MAX_COLUMNS, Row, Table};

pub(super) fn sheets(bytes: &[u8], limits: ImportLimits) -> Result<Vec<Table>, ImportError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut xml = Reader::from_reader(BufReader::new(zip.by_name("content.xml").map_err(damaged)?));
    xml.config_mut().expand_empty_elements = true;
    let mut sheets: Vec<Table> = Vec::new();
    // A sheet is hidden by its style, and the styles come first.
    let mut style = String::new();
    let mut hidden_styles = HashSet::new();
    let mut sheets_and_rows = 0;
    let mut buffer = Vec::new();
    // The row being read.
    let mut line: usize = 1;
    let mut row_repeats = 1;
    let mut cells = Vec::new();
    // The cell being read.
    let mut cell_repeats = 1;
    let mut text = String::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name").unwrap_or_default(),
                "style:table-properties" if attribute(&tag, "table:display").is_some_and(|shown| shown == "false") => {
                    hidden_styles.insert(std::mem::take(&mut style));
                }
                "table:table"
                    if attribute(&tag, "table:style-name").is_some_and(|name| hidden_styles.contains(&name)) =>
                {
                    xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                "table:table" => {
                    sheets_and_rows += 1;
                    sheets.push(Table { name: attribute(&tag, "table:name").unwrap_or_default(), ..Table::default() });
                    line = 1;
                }
                "table:table-row" => row_repeats = repeats(&tag, "table:number-rows-repeated"),
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = repeats(&tag, "table:number-columns-repeated");
                    text.clear();
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                "office:annotation" => {
                    xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::Text(part) => text.push_str(&part),
            Event::GeneralRef(name) => text.push_str(&html_escape::decode_html_entities(&format!("&{};", &*name))),
            Event::End(tag) => match tag.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    let cell: String = std::mem::take(&mut text).trim().chars().take(MAX_CELL_LENGTH).collect();
                    cells.resize(cells.len().saturating_add(cell_repeats).min(MAX_COLUMNS), cell);
                }
                "table:table-row" => {
                    let cells = std::mem::take(&mut cells);
                    let is_filled = cells.iter().any(|cell| !cell.is_empty());
                    if is_filled && let Some(sheet) = sheets.last_mut() {
                        // A repeated row repeats its word, so one copy is enough.
                        sheet.rows.push(Row::new(line, cells));
                        sheets_and_rows += 1;
                    }
                    line = line.saturating_add(row_repeats).min(u32::MAX as usize);
                }
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
        limits.check_rows(sheets_and_rows)?;
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(html_escape::decode_html_entities(&tag.try_get_attribute(name).ok()??.value).into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
