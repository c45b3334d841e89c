//! CSV downloads that open correctly in Excel.

use axum::http::header;
use axum::response::{IntoResponse, Response};

/// `name` is ours, never a user's: it goes into a header.
pub(super) fn download(name: &'static str, rows: Vec<Vec<String>>) -> Response {
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        csv.write_record(row.iter().map(|cell| as_text(cell))).ok();
    }
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\"")),
    ];
    (headers, csv.into_inner().unwrap_or_default()).into_response()
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
