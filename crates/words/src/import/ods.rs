//! The sheets of an OpenDocument spreadsheet.
//!
//! Read here because calamine expands repeated rows and columns: a file of one kilobyte could take gigabytes.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::row::{MOST_COLUMNS, Row};
use super::sniff::damaged;
use super::workbook::LONGEST_CELL;
use super::{ImportError, ImportLimits};

pub(super) fn sheets(bytes: &[u8], limits: ImportLimits) -> Result<Vec<(String, Vec<Row>)>, ImportError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut xml = Reader::from_reader(BufReader::new(zip.by_name("content.xml").map_err(damaged)?));
    xml.config_mut().expand_empty_elements = true;
    let mut sheets: Vec<(String, Vec<Row>)> = Vec::new();
    let (mut buffer, mut cells, mut text) = (Vec::new(), Vec::new(), String::new());
    let (mut line, mut row_repeats, mut cell_repeats, mut total) = (1usize, 1, 1, 0);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    total += 1;
                    sheets.push((attribute(&tag, "table:name").unwrap_or_default(), Vec::new()));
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
                    let cell: String = std::mem::take(&mut text).trim().chars().take(LONGEST_CELL).collect();
                    cells.resize(cells.len().saturating_add(cell_repeats).min(MOST_COLUMNS), cell);
                }
                "table:table-row" => {
                    let cells = std::mem::take(&mut cells);
                    if let Some((_, rows)) = sheets.last_mut().filter(|_| cells.iter().any(|cell| !cell.is_empty())) {
                        // A repeated row repeats its word, so one copy is enough.
                        rows.push(Row { line, cells });
                        total += 1;
                    }
                    line = line.saturating_add(row_repeats).min(u32::MAX as usize);
                }
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
        limits.check_rows(total)?;
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(html_escape::decode_html_entities(&tag.try_get_attribute(name).ok()??.value).into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
