//! A report as the API gives it.

use parlour_games::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use super::table::{ReportTable, ReportWord};
use super::weakness::Concern;
use crate::school::answers::Cell;

/// How a class did on each word.
#[derive(Debug, Serialize, ToSchema)]
pub struct Report {
    /// In alphabetical order. A class's homework has those who have not begun too.
    pub pupils: Vec<String>,
    /// For each of `pupils`.
    #[schema(value_type = Vec<i64>)]
    pub pupil_ids: Vec<PlayerId>,
    /// For each of `pupils`: why the report names them, or null.
    pub concerns: Vec<Option<Concern>>,
    /// For a lesson, the class's pupils who took no part.
    pub absent: Vec<String>,
    /// The words to teach again, the weakest first.
    pub weak_words: Vec<String>,
    /// The most missed first.
    pub words: Vec<ReportRow>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ReportRow {
    pub word: String,
    pub meaning: Option<String>,
    /// How often it was right at the first try, with no hint. Each such time is `recalled` or `helped` too.
    pub right: u32,
    /// How often it came at the first try from its meaning or sound alone, and had not been seen for eight hours.
    pub recalled: u32,
    /// How often it was solved and not recalled: with its letters on view, a hint or a second try, or soon after being
    /// seen.
    pub helped: u32,
    /// How often it was asked and not solved.
    pub missed: u32,
    /// `recalled`, `helped` and `missed`, and the times when it was only copied, which show nothing.
    pub tries: u32,
    /// For each of `pupils`: how often they solved the word, and how often they were asked it.
    #[schema(value_type = Vec<Vec<u32>>)]
    pub by_pupil: Vec<[u32; 2]>,
    /// `right`, for each of `pupils`.
    pub right_by_pupil: Vec<u32>,
    /// `recalled`, for each of `pupils`.
    pub recalled_by_pupil: Vec<u32>,
}

impl ReportTable {
    /// Its `words` are left empty, to be made one at a time by [`Self::whole_row`].
    pub fn heading(&self) -> Report {
        Report {
            pupils: self.pupils.iter().map(|pupil| pupil.name.clone()).collect(),
            pupil_ids: self.pupils.iter().map(|pupil| pupil.player).collect(),
            concerns: self.concerns(),
            absent: self.absent.iter().map(|pupil| pupil.name.clone()).collect(),
            weak_words: self.weak_words().iter().map(|weak| weak.word.text.clone()).collect(),
            words: Vec::new(),
        }
    }

    pub fn whole_row(&self, word: &ReportWord) -> ReportRow {
        let cells = self.row(word);
        let each = |count: fn(&Cell) -> u32| cells.iter().map(move |cell| cell.as_ref().map_or(0, count));
        ReportRow {
            word: word.word.text.clone(),
            meaning: word.word.meaning.clone(),
            right: each(Cell::times_right).sum(),
            recalled: each(Cell::times_recalled).sum(),
            helped: each(Cell::times_helped).sum(),
            missed: each(Cell::times_missed).sum(),
            tries: each(Cell::tries).sum(),
            by_pupil: each(Cell::times_solved).zip(each(Cell::tries)).map(<[u32; 2]>::from).collect(),
            right_by_pupil: each(Cell::times_right).collect(),
            recalled_by_pupil: each(Cell::times_recalled).collect(),
        }
    }
}
