//! Downloads for a spreadsheet: a workbook, or CSV.

use std::io::{self, BufWriter, Write};
use std::pin::pin;

use axum::BoxError;
use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use crate::http::{HttpRefusal, Result};

const WORKBOOK_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A spreadsheet can take any of these for the end of a cell, whatever the quotes say.
const CELL_ENDS: [char; 4] = [';', '\t', '\r', '\n'];

/// Excel's own limit.
const MAX_COLUMNS: usize = 16_384;

pub(super) type Row = Vec<String>;

pub(super) trait Rows: Stream<Item = parlour_engine::Result<Row>> + Send + 'static {}

impl<S: Stream<Item = parlour_engine::Result<Row>> + Send + 'static> Rows for S {}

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
    /// The first row is the heading.
    pub(super) fn download(self, name: &'static str, rows: Vec<Row>) -> Result<Response> {
        let bytes = match self {
            Self::Xlsx => workbook(vec![(String::new(), rows)])
                .and_then(|mut book| book.save_to_buffer())
                .map_err(|_| HttpRefusal::TooLargeForExcel)?,
            Self::Csv => csv_file(&rows),
        };
        Ok(self.attachment(name, bytes.into()))
    }

    /// A download of more rows than should be in memory at once. If one cannot be read, it is broken off.
    pub(super) fn stream(self, name: &'static str, first_rows: Vec<Row>, rows: impl Rows) -> Result<Response> {
        let body = match self {
            Self::Xlsx if first_rows.iter().any(|row| row.len() > MAX_COLUMNS) => {
                return Err(HttpRefusal::TooLargeForExcel.into());
            }
            Self::Xlsx => stream_workbook(Vec::new(), String::new(), stream::iter(first_rows).map(Ok).chain(rows)),
            Self::Csv => {
                Body::from_stream(stream::iter([Ok(csv_file(&first_rows))]).chain(rows.map_ok(|row| csv_line(&row))))
            }
        };
        Ok(self.attachment(name, body))
    }

    /// `name` is ours, never a user's: it goes into a header.
    fn attachment(self, name: &'static str, body: Body) -> Response {
        let (content_type, extension) = match self {
            Self::Xlsx => (WORKBOOK_TYPE, "xlsx"),
            Self::Csv => ("text/csv; charset=utf-8", "csv"),
        };
        let headers = [
            (header::CONTENT_TYPE, content_type.to_owned()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.{extension}\"")),
        ];
        (headers, body).into_response()
    }
}

/// A sheet's name, and its rows.
type Sheet<R = Vec<Row>> = (String, R);

/// A workbook of some short sheets, and then a long one.
pub(super) fn download_sheets(
    name: &'static str,
    short: Vec<Sheet>,
    (title, rows): Sheet<impl Iterator<Item = Row> + Send + 'static>,
) -> Response {
    Spreadsheet::Xlsx.attachment(name, stream_workbook(short, title, stream::iter(rows).map(Ok)))
}

fn workbook(sheets: Vec<Sheet>) -> std::result::Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet();
        // A sheet whose name Excel would not take, or that has none, keeps its number.
        sheet.set_name(name).ok();
        for (number, row) in (0..).zip(rows) {
            write_row(sheet, number, &row)?;
        }
        sheet.set_autofit_max_width(400).autofit();
    }
    Ok(workbook)
}

/// A whole number or a mark such as 7.5. A name such as 007 must stay as it is.
fn as_number(cell: &str) -> Option<f64> {
    let whole = cell.strip_suffix(".5").unwrap_or(cell);
    whole
        .parse::<u32>()
        .ok()
        .filter(|number| number.to_string() == whole)
        .and_then(|_| cell.parse().ok())
}

fn write_row(sheet: &mut Worksheet, row: u32, cells: &Row) -> std::result::Result<(), XlsxError> {
    if row == 0 {
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    }
    for (column, cell) in (0..=u16::MAX).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
        match as_number(cell).filter(|_| row > 0) {
            Some(number) => sheet.write_number(row, column, number)?,
            None => sheet.write_string(row, column, cell)?,
        };
    }
    Ok(())
}

fn stream_workbook(short: Vec<Sheet>, title: String, rows: impl Rows) -> Body {
    let (sender, mut receiver) = mpsc::channel(4);
    let runtime = Handle::current();
    tokio::task::spawn_blocking(move || {
        let mut rows = pin!(rows);
        // Nobody is left to send it to once the download has been cancelled.
        let rows = std::iter::from_fn(|| runtime.block_on(rows.next())).take_while(|_| !sender.is_closed());
        if let Err(error) = write_long_workbook(short, (title, rows), BufWriter::new(Chunks(sender.clone()))) {
            sender.blocking_send(Err(error)).ok();
        }
    });
    Body::from_stream(stream::poll_fn(move |cx| receiver.poll_recv(cx)))
}

/// The rows wait in a temporary file, or in memory if the server has no folder for those.
fn write_long_workbook(
    short: Vec<Sheet>,
    (title, rows): Sheet<impl Iterator<Item = parlour_engine::Result<Row>>>,
    out: impl Write + Send,
) -> std::result::Result<(), BoxError> {
    let (place, mut workbook) = (short.len(), workbook(short)?);
    if workbook.add_worksheet_with_constant_memory().is_err() {
        workbook.add_worksheet();
    }
    let sheet = workbook.worksheet_from_index(place)?;
    sheet.set_name(title).ok();
    sheet.set_column_range_width(0, 1, 24)?;
    for (number, row) in (0..).zip(rows) {
        write_row(sheet, number, &row?)?;
    }
    Ok(workbook.save_to_writer(out)?)
}

/// Passes what is written to it on to a response's body.
struct Chunks(mpsc::Sender<std::result::Result<Vec<u8>, BoxError>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(bytes.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn csv_file(rows: &[Row]) -> Vec<u8> {
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    "\u{feff}".bytes().chain(rows.iter().flat_map(csv_line)).collect()
}

fn csv_line(row: &Row) -> Vec<u8> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    csv.write_record(row.iter().map(|cell| as_text(cell))).ok();
    csv.into_inner().unwrap_or_default()
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. Where the separator is a semicolon, each part
/// of `x;=1+1;` is a cell.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let (spaces, rest) = part.split_at(part.len() - part.trim_start_matches(' ').len());
        let is_formula = rest.trim_start_matches(['"', '\'', ' ']).starts_with(['=', '+', '-', '@']);
        format!("{spaces}{}{rest}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(CELL_ENDS).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use parlour_words::{
        Articles, Found, ImportLimits, ImportOptions, Language, WordList, export, gather, import, tidy,
    };
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{csv_file, workbook};

    /// Pieces that the importer gives a meaning to in other files.
    fn text(pieces: std::ops::Range<usize>) -> impl Strategy<Value = String> {
        const PIECES: [&str; 30] = [
            "jugar",
            "el pan",
            "Word",
            "Unit 1",
            "学",
            "ñ",
            "007",
            "true",
            " ",
            " (ue)",
            " [θ]",
            "1. ",
            "- ",
            "# ",
            ",",
            ";",
            ":",
            "|",
            "\"",
            "'",
            "=",
            "@",
            "**",
            "```",
            "<br>",
            "&amp;",
            "{{c1::a}}",
            "<table>",
            "_x0041_",
            "\\",
        ];
        prop::collection::vec(prop::sample::select(&PIECES[..]), pieces).prop_map(|pieces| tidy(&pieces.concat()))
    }

    fn list() -> impl Strategy<Value = WordList> {
        let entry = (text(1..5), text(0..5), text(0..3), text(0..3)).prop_map(|(word, clue, note, answers)| Found {
            word,
            clue,
            note,
            answers,
            ..Found::default()
        });
        let language = prop::sample::select(&["en", "es", "de", "ja", "tr", "und"][..]);
        let articles = prop::sample::select(&[Articles::Required, Articles::Optional][..]);
        (prop::collection::vec(entry, 1..8), text(1..4), language, articles).prop_filter_map(
            "no entry",
            |(entries, name, tag, articles)| {
                Some(
                    gather(entries, tag.parse().ok()?)
                        .ok()?
                        .lists
                        .remove(0)
                        .named(&name)
                        .with_articles(articles),
                )
            },
        )
    }

    #[test]
    fn a_half_mark_is_a_number_and_a_name_is_not() {
        assert_eq!(["7", "7.5", "007", "1e5", "7.50"].map(super::as_number), [Some(7.0), Some(7.5), None, None, None]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn an_export_imports_as_it_was(list in list()) {
            let rows = export(&list);
            for file in [csv_file(&rows), workbook(vec![(String::new(), rows.clone())]).unwrap().save_to_buffer().unwrap()] {
                let read = import(&file, &ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD)).unwrap();
                prop_assert_eq!(serde_json::json!(read.lists), serde_json::json!([list]));
            }
        }
    }
}
