//! A report as a spreadsheet, sent a word at a time.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::stream;
use parlour_engine::{Cell, ReportTable, ReportWord, TestMark};
use parlour_messages::{Locale, message, say};

use super::grid::{Sign, totals, totals_of_pupils};
use crate::http::Result;
use crate::web::spreadsheet::Spreadsheet;

/// The ends of their addresses.
pub(in crate::web) const DOWNLOADS: [&str; 4] = ["/marks.xlsx", "/marks.csv", "/report.xlsx", "/report.csv"];

#[derive(Clone, Copy)]
pub(in crate::web) struct Download {
    spreadsheet: Spreadsheet,
    columns: Columns,
}

pub(in crate::web) struct TestRow {
    /// In the order of the table's pupils.
    pub(in crate::web) marks: Vec<TestMark>,
    pub(in crate::web) of: usize,
}

#[derive(Clone, Copy)]
enum Columns {
    /// What the page shows.
    Marks,
    /// How often each pupil solved each word, in any way. Programs read these columns, so they stay as they are.
    Tries,
}

impl<S: Sync> FromRequestParts<S> for Download {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> std::result::Result<Self, Infallible> {
        let file = parts.uri.path().rsplit('/').next().unwrap_or_default();
        let columns = if file.starts_with("marks.") { Columns::Marks } else { Columns::Tries };
        Ok(Self { columns, spreadsheet: Spreadsheet::from_request_parts(parts, state).await? })
    }
}

impl Download {
    /// `test_row` has a test's marks, which its words do not add up to: some earn half, and some marks are typed in.
    pub(in crate::web) fn of(
        self,
        mut table: ReportTable,
        test_row: Option<TestRow>,
        locale: Locale,
    ) -> Result<Response> {
        let (name, first_rows) = match self.columns {
            Columns::Marks => {
                table.put_weakest_words_first();
                ("marks", headings_and_totals(&table, test_row, locale))
            }
            Columns::Tries => ("report", vec![headings_of_tries(&table, locale)]),
        };
        let rows = (0..table.words.len()).map(move |index| {
            let word = &table.words[index];
            match self.columns {
                Columns::Marks => row_of_marks(word, &Sign::row(&table, word), locale),
                Columns::Tries => row_of_tries(word, &table.row(word), locale),
            }
        });
        self.spreadsheet.stream(name, first_rows, stream::iter(rows.map(Ok)))
    }
}

fn headings_and_totals(table: &ReportTable, test_row: Option<TestRow>, locale: Locale) -> Vec<Vec<String>> {
    let mut headings = vec![say!(locale, "list-word"), say!(locale, "list-meaning")];
    headings.extend(totals().map(|(heading, _)| locale.say(&heading)));
    let first_pupil = headings.len();
    headings.extend(table.pupils.iter().map(|pupil| pupil.name.clone()));

    let row = |heading: String, figures: Vec<Option<f64>>| {
        let mut row = vec![heading];
        row.resize(first_pupil, String::new());
        row.extend(figures.iter().map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default()));
        row
    };
    let mut rows = vec![headings];
    if let Some(TestRow { marks, of }) = test_row {
        let heading = locale.data(&message!("markbook-out-of", title = message!("test-mark-heading"), of));
        let finals = marks.iter().map(|own| own.mark.filter(|_| !own.writing));
        rows.push(row(heading, finals.collect()));
        if marks.iter().any(|own| own.on_paper) {
            let typed = marks.iter().map(|own| own.mark.filter(|_| own.on_paper));
            rows.push(row(say!(locale, "test-paper-mark"), typed.collect()));
        }
    }
    for (heading, figure) in totals_of_pupils(table) {
        let figures = table.pupils.iter().map(|pupil| pupil.has_begun.then(|| figure(&pupil.totals).into()));
        rows.push(row(locale.say(&heading), figures.collect()));
    }
    rows
}

fn row_of_marks(word: &ReportWord, signs: &[Option<Sign>], locale: Locale) -> Vec<String> {
    let names = Sign::names(locale);
    let name = |sign: Sign| names[sign as usize].clone();
    let mut row = vec![word.word.text.clone(), word.word.meaning.clone().unwrap_or_default()];
    row.extend(totals().map(|(_, figure)| figure(&word.totals).to_string()));
    row.extend(signs.iter().map(|sign| sign.map(name).unwrap_or_default()));
    row
}

fn headings_of_tries(table: &ReportTable, locale: Locale) -> Vec<String> {
    let mut headings = vec![say!(locale, "list-word"), say!(locale, "report-missed"), say!(locale, "report-tries")];
    headings.extend(table.pupils.iter().map(|pupil| pupil.name.clone()));
    headings
}

fn row_of_tries(word: &ReportWord, cells: &[Option<Cell>], locale: Locale) -> Vec<String> {
    let names = Sign::names(locale);
    // In words, because a spreadsheet would take 1/2 for a date.
    let mark = |cell: &Cell| match (cell.times_solved(), cell.tries()) {
        (0, 1) => names[Sign::Missed as usize].clone(),
        (1, 1) => names[Sign::Solved as usize].clone(),
        (count, of) => say!(locale, "report-count-of", count, of),
    };
    let mut row = vec![word.word.text.clone(), word.totals.misses.to_string(), word.totals.tries.to_string()];
    row.extend(cells.iter().map(|cell| cell.as_ref().map(mark).unwrap_or_default()));
    row
}
