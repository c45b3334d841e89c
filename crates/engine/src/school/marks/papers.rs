//! A test's marks, a pupil's marked paper, and the wrong answers that several pupils share.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use parlour_games::{Direction, HomeworkId, PlayerId, Verdict};
use parlour_words::Slip;
use serde::Serialize;
use utoipa::ToSchema;

use super::Marks;
use super::reports::Subject;
use super::table::ReportTable;
use crate::error::Result;
use crate::model::{Actor, Word};
use crate::school::Homework;
use crate::school::answers::{TestResult, Totals, Work, history_in};
use crate::school::invigilation::{check_is_not_in_test, is_writing};
use crate::tables::{accepted_answers, answers, tests};

#[derive(Debug, Serialize, ToSchema)]
pub struct TestMark {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    pub name: String,
    /// Null for somebody who has not sat it.
    pub mark: Option<f64>,
    /// Whether the teacher typed it in.
    pub on_paper: bool,
    /// What their answers earn, if a mark that was typed in stands in their place.
    pub replaced_mark: Option<f64>,
    /// How many questions have an answer, or were handed in blank.
    pub answered: u32,
    /// Whether a class's pupil has begun it, and not yet handed it in.
    pub writing: bool,
}

/// One answer to one word, and how many gave it.
#[derive(Debug, Serialize, ToSchema)]
pub struct WrongAnswer {
    pub word: String,
    pub meaning: Option<String>,
    pub direction: Direction,
    pub given: String,
    /// How many gave it.
    pub pupils: usize,
    #[schema(inline)]
    pub slip: Option<Slip>,
    /// Whether a teacher has accepted it, so that it counts as right.
    pub accepted: bool,
}

/// A test as its pupil gets it back.
#[derive(Debug, Serialize, ToSchema)]
pub struct MarkedPaper {
    pub mark: f64,
    pub of: usize,
    /// Empty if the mark was typed in.
    pub answers: Vec<MarkedAnswer>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MarkedAnswer {
    pub word: String,
    pub meaning: Option<String>,
    pub given: Option<String>,
    /// 0, 0.5 or 1.
    pub mark: f64,
}

impl Marks {
    /// Of the pupils in a test's `table`. Other work has none.
    pub async fn test_marks(&self, table: &ReportTable) -> Result<Vec<TestMark>> {
        let Some(Homework { id, test: Some(test), .. }) = &table.test else { return Ok(Vec::new()) };
        let mut marks = Vec::new();
        for pupil in &table.pupils {
            let on_paper = pupil.mark.is_some_and(|mark| mark.is_typed);
            marks.push(TestMark {
                id: pupil.player,
                name: pupil.name.clone(),
                mark: pupil.mark.map(|mark| mark.points),
                on_paper,
                replaced_mark: (on_paper && pupil.totals.marked > 0)
                    .then(|| TestResult::of(&pupil.totals, None).points()),
                answered: pupil.totals.marked - pupil.unreached,
                writing: !test.is_released && is_writing(&self.node, &self.cache, pupil.player, id).await?,
            });
        }
        Ok(marks)
    }

    /// `None` until the marks are released, and for somebody who did not sit it.
    pub async fn marked_paper(&self, pupil: PlayerId, homework: &Homework) -> Result<Option<MarkedPaper>> {
        if homework.test.is_none() || homework.holds_marks_of(&self.store, pupil).await? {
            return Ok(None);
        }
        check_is_not_in_test(&self.node, &self.cache, pupil).await?;
        let of = homework.words_set().len();
        let typed_in = tests::paper_marks(&self.store, &homework.id).await?.remove(&pupil);
        let points = |totals: &Totals| TestResult::of(totals, typed_in).points();
        if typed_in.is_some() {
            return Ok(Some(MarkedPaper { mark: points(&Totals::default()), of, answers: Vec::new() }));
        }
        let history = history_in(&self.store, &homework.id, pupil).await?;
        let work = Work::of(&history);
        let mut cells = Vec::from_iter(work.cells.values());
        cells.sort_by_key(|(row, _)| (row.at, &row.word));
        let mut answers = Vec::from_iter(cells.into_iter().map(|(row, cell)| {
            let (word, mark) = (row.to_word(), cell.points());
            MarkedAnswer { word: word.text, meaning: word.meaning, given: row.given.clone(), mark }
        }));
        if answers.is_empty() {
            return Ok(None);
        }
        let blank = |word: Word| MarkedAnswer { word: word.text, meaning: word.meaning, given: None, mark: 0.0 };
        answers.extend(homework.unreached(&work).into_iter().map(blank));
        Ok(Some(MarkedPaper { mark: points(&work.totals()), of, answers }))
    }

    /// Those that were typed and marked wrong, the commonest first. They stay listed once they are accepted.
    pub async fn wrong_answers(&self, actor: &Actor, id: &HomeworkId) -> Result<Vec<WrongAnswer>> {
        let subject = Subject::Homework(id);
        let table = ReportTable::without_marks(self, subject, &self.view(actor, subject).await?).await?;
        let in_view: HashSet<PlayerId> = table.pupils.iter().map(|pupil| pupil.player).collect();

        let mut groups: BTreeMap<(String, String), (WrongAnswer, HashSet<PlayerId>)> = BTreeMap::new();
        for row in answers::typed_in(&self.store, id).await? {
            let was_wrong = matches!(row.overruled.unwrap_or(row.verdict), Verdict::Wrong | Verdict::Missed);
            if !was_wrong || !in_view.contains(&row.player) {
                continue;
            }
            let answers::Typed { player, word, meaning, direction, given, slip, overruled, .. } = row;
            let key = (word.clone(), accepted_answers::key(&given));
            let new = WrongAnswer { word, meaning, direction, given, pupils: 0, slip, accepted: overruled.is_some() };
            groups.entry(key).or_insert((new, HashSet::new())).1.insert(player);
        }
        let counted = groups
            .into_values()
            .map(|(answer, pupils)| WrongAnswer { pupils: pupils.len(), ..answer });
        let mut answers = Vec::from_iter(counted);
        answers.sort_by_key(|answer| Reverse(answer.pupils));
        Ok(answers)
    }
}
