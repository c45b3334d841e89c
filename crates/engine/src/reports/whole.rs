//! A report with all its marks at once, for a program that embeds the engine.

use serde::Serialize;
use utoipa::ToSchema;

use super::table::ReportTable;
use crate::error::Result;
use crate::tables::marks::Cell;
use crate::tables::report_words::Word;

/// How a class did on each word.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Report {
    /// In alphabetical order.
    pub pupils: Vec<String>,
    /// The most missed first.
    pub words: Vec<ReportRow>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ReportRow {
    pub word: String,
    pub meaning: Option<String>,
    /// How often the whole word came from its meaning or sound alone, at the first try.
    pub recalled: u32,
    /// How often it was solved with its letters on view, a hint or a second try.
    pub helped: u32,
    pub missed: u32,
    /// Those three, and the times when it was solved in a way that shows nothing.
    pub tries: u32,
    /// For each pupil, how often they solved the word and how often they tried it.
    #[schema(value_type = Vec<Vec<u32>>)]
    pub by_pupil: Vec<[u32; 2]>,
    /// For each pupil, how often they recalled it.
    pub recalled_by_pupil: Vec<u32>,
}

impl ReportTable {
    pub async fn whole(&self) -> Result<Report> {
        let mut words = Vec::with_capacity(self.words.len());
        for word in &self.words {
            words.push(self.whole_row(word).await?);
        }
        Ok(Report { pupils: self.pupils.iter().map(|pupil| pupil.name.clone()).collect(), words })
    }

    pub async fn whole_row(&self, word: &Word) -> Result<ReportRow> {
        let cells = self.row(word).await?;
        let each = |count: fn(&Cell) -> u32| cells.iter().map(move |cell| cell.as_ref().map_or(0, count));
        Ok(ReportRow {
            word: word.word.clone(),
            meaning: word.meaning.clone(),
            recalled: each(|cell| cell.recalled).sum(),
            helped: each(|cell| cell.helped).sum(),
            missed: each(|cell| cell.missed).sum(),
            tries: each(Cell::tries).sum(),
            by_pupil: each(Cell::times_solved).zip(each(Cell::tries)).map(<[u32; 2]>::from).collect(),
            recalled_by_pupil: each(|cell| cell.recalled).collect(),
        })
    }
}
