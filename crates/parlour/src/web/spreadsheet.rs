//! Downloads for a spreadsheet: a workbook, or CSV.

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::http::{HttpRefusal, Result};

const WORKBOOK_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A spreadsheet can take any of these for the end of a cell, whatever the quotes say.
const CELL_ENDS: [char; 4] = [';', '\t', '\r', '\n'];

/// Taken from the end of the address.
#[derive(Clone, Copy)]
pub(super) enum Spreadsheet {
    Xlsx,
    Csv,
}

impl<S: Sync> FromRequestParts<S> for Spreadsheet {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> std::result::Result<Self, Self::Rejection> {
        Ok(if parts.uri.path().ends_with(".xlsx") { Self::Xlsx } else { Self::Csv })
    }
}

impl Spreadsheet {
    /// The first row is the heading. `name` is ours, never a user's: it goes into a header.
    pub(super) fn download(self, name: &'static str, rows: Vec<Vec<String>>) -> Result<Response> {
        let (content_type, extension, bytes) = match self {
            Self::Xlsx => (WORKBOOK_TYPE, "xlsx", workbook(&rows).map_err(|_| HttpRefusal::TooLargeForExcel)?),
            Self::Csv => ("text/csv; charset=utf-8", "csv", csv(&rows)),
        };
        let headers = [
            (header::CONTENT_TYPE, content_type.to_owned()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.{extension}\"")),
        ];
        Ok((headers, bytes).into_response())
    }
}

fn workbook(rows: &[Vec<String>]) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            // A name such as 007 must stay as it is.
            match cell.parse::<u32>().ok().filter(|number| row > 0 && number.to_string() == *cell) {
                Some(number) => sheet.write_number(row, column, number)?,
                None => sheet.write_string(row, column, cell)?,
            };
        }
    }
    sheet.set_autofit_max_width(400).autofit();
    workbook.save_to_buffer()
}

fn csv(rows: &[Vec<String>]) -> Vec<u8> {
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        csv.write_record(row.iter().map(|cell| as_text(cell))).ok();
    }
    csv.into_inner().unwrap_or_default()
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. Where the separator is a semicolon, each part
/// of `x;=1+1;` is a cell.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let (spaces, rest) = part.split_at(part.len() - part.trim_start_matches(' ').len());
        let is_formula = rest.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@']);
        format!("{spaces}{}{rest}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(CELL_ENDS).map(guard).collect()
}
