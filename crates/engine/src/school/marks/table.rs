//! A report's pupils and words, derived from the log one pupil at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use parlour_games::{ClassCode, PlayerId};
use parlour_words::{Language, name_key};

use super::Marks;
use super::mark::TermsInClass;
use super::reports::{Subject, View};
use crate::error::{Result, unless_refused};
use crate::model::{Participant, Pupil, Word};
use crate::school::Homework;
use crate::school::answers::{Cell, TestResult, Totals, Work, history_in};
use crate::tables::{answers, class_homework, classes, enrolments, participants, pupils, tests};

pub struct ReportTable {
    /// In alphabetical order. A class's homework has all of whom it is expected.
    pub pupils: Vec<ReportPupil>,
    /// The most missed first.
    pub words: Vec<ReportWord>,
    /// For a homework that is no test, how many words finish it.
    pub words_set: Option<usize>,
    /// For a lesson, the class's other pupils.
    pub absent: Vec<ReportPupil>,
    /// The homework, if it is a test.
    pub(super) test: Option<Homework>,
}

#[derive(Clone, Debug, Default)]
pub struct ReportPupil {
    pub player: PlayerId,
    pub name: String,
    pub has_begun: bool,
    pub totals: Totals,
    /// For a test that they have sat, or are sitting.
    pub mark: Option<Mark>,
    /// How many rounds they had a part in, and in how many of those they solved nothing.
    pub rounds: usize,
    pub empty_rounds: usize,
    /// How many of their misses are questions that they had not reached when a test closed.
    pub(super) unreached: u32,
    device: PlayerId,
}

/// A pupil's mark in a test.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub points: f64,
    /// While they are writing, how many questions they have answered.
    pub of: u32,
    /// Whether the teacher typed it in, in place of any answers.
    pub is_typed: bool,
}

pub struct ReportWord {
    pub word: Word,
    pub totals: Totals,
    /// Each with its pupil's place in the table.
    cells: Vec<(u32, Cell)>,
}

impl ReportTable {
    pub(super) async fn read(marks: &Marks, subject: Subject<'_>, view: &View) -> Result<Self> {
        let mut table = Self::without_marks(marks, subject, view).await?;
        let mut words: HashMap<String, ReportWord> = HashMap::new();
        table.add_typed_marks(marks).await?;
        for (place, pupil) in (0..).zip(&mut table.pupils).filter(|(_, pupil)| pupil.has_begun) {
            let history = history_in(&marks.store, subject.id(), pupil.player).await?;
            let work = Work::of(&history);
            pupil.rounds = work.rounds.len();
            pupil.empty_rounds = work.rounds.values().filter(|&&has_solved| !has_solved).count();
            // Whoever has a typed mark finished on paper, so nothing is known of the words that they did not reach.
            let test = table.test.as_ref().filter(|_| pupil.mark.is_none());
            let blanks = left_blank(marks, test, pupil.player, &work).await?;
            pupil.unreached = blanks.len() as u32;
            let answered = work.cells.into_values().map(|(row, cell)| (row.to_word(), cell));
            for (word, cell) in answered.chain(blanks.into_iter().map(|word| (word, Cell::blank()))) {
                let row = words.entry(word.text.clone());
                let row = row.or_insert_with(|| ReportWord { word, totals: Totals::default(), cells: Vec::new() });
                pupil.totals.add(&cell);
                row.totals.add(&cell);
                row.cells.push((place, cell));
            }
            if test.is_some() {
                let points = TestResult::of(&pupil.totals, None).points();
                pupil.mark = Some(Mark { points, of: pupil.totals.marked, is_typed: false });
            }
        }
        table.words = words.into_values().collect();
        table.words.sort_by_cached_key(|ReportWord { word, totals, .. }| {
            (Reverse(totals.misses), totals.tries, word.text.clone())
        });
        Ok(table)
    }

    async fn add_typed_marks(&mut self, marks: &Marks) -> Result<()> {
        let Some(test) = &self.test else { return Ok(()) };
        let (typed, of) = (tests::paper_marks(&marks.store, &test.id).await?, test.words_set().len() as u32);
        for pupil in &mut self.pupils {
            let mark = |&halves| Mark { points: f64::from(halves) / 2.0, of, is_typed: true };
            pupil.mark = typed.get(&pupil.player).map(mark);
        }
        Ok(())
    }

    pub(super) async fn without_marks(marks: &Marks, subject: Subject<'_>, view: &View) -> Result<Self> {
        let mut begun = Vec::new();
        for participant in participants::of_report(&marks.store, subject.id()).await? {
            let Participant { player, name, device, moved_at, .. } = participant;
            begun.extend(moved_at.map(|_| ReportPupil {
                player,
                name,
                device,
                has_begun: true,
                ..ReportPupil::default()
            }));
        }

        let mut listed: HashSet<PlayerId> = begun.iter().map(|pupil| pupil.player).collect();
        let mut in_view = HashSet::new();
        let mut others = Vec::new();
        for class in view.classes.iter().filter(|_| view.sees_register) {
            let mut register = pupils::of_class(&marks.store, class).await?;
            in_view.extend(register.iter().map(|pupil| pupil.id));
            keep_expected(marks, subject, class, &mut register).await?;
            register.retain(|pupil| listed.insert(pupil.id));
            others.extend(register.into_iter().map(|Pupil { id, name, .. }| ReportPupil {
                player: id,
                name,
                device: id,
                ..ReportPupil::default()
            }));
        }
        begun.retain(|pupil| !view.is_partial || in_view.contains(&pupil.player));
        let mut homework = None;
        if let Subject::Homework(id) = subject {
            begun.append(&mut others);
            // A homework whose words are damaged keeps its report.
            homework = unless_refused(Homework::read(&marks.node, id).await)?;
        }
        let test = homework.take_if(|homework| homework.test.is_some());
        let words_set = homework.map(|homework| homework.words_set().len());
        Ok(Self { pupils: in_order_and_distinct(begun), words: Vec::new(), words_set, absent: others, test })
    }

    /// Whether it is of a test in which somebody has a mark.
    pub fn has_marks(&self) -> bool {
        self.pupils.iter().any(|pupil| pupil.mark.is_some())
    }

    /// Every pupil's mark for one word.
    pub fn row(&self, word: &ReportWord) -> Vec<Option<Cell>> {
        let mut row = vec![None; self.pupils.len()];
        word.cells.iter().for_each(|&(place, cell)| row[place as usize] = Some(cell));
        row
    }

    /// The names of those who took turns on a device, and so may have seen each other's answers.
    pub fn sharing_devices(&self) -> Vec<Vec<&str>> {
        let mut by_device: BTreeMap<PlayerId, Vec<&str>> = BTreeMap::new();
        for pupil in &self.pupils {
            by_device.entry(pupil.device).or_default().push(&pupil.name);
        }
        by_device.into_values().filter(|names| names.len() > 1).collect()
    }

    pub fn has_finished(&self, pupil: &ReportPupil) -> bool {
        self.words_set.is_some_and(|count| pupil.totals.done as usize >= count)
    }
}

/// The questions that the pupil had not reached when the test closed. Its closing is no move, so the log lacks them.
async fn left_blank(marks: &Marks, test: Option<&Homework>, pupil: PlayerId, work: &Work<'_>) -> Result<Vec<Word>> {
    let Some(test) = test else { return Ok(Vec::new()) };
    let unreached = test.unreached(work);
    let are_blank = !unreached.is_empty() && test.is_over_for(&marks.node, pupil).await?;
    Ok(if are_blank { unreached } else { Vec::new() })
}

/// Leaves out those whom a homework is not for, and those who came after it or after the lesson.
async fn keep_expected(marks: &Marks, subject: Subject<'_>, code: &ClassCode, register: &mut Vec<Pupil>) -> Result<()> {
    match subject {
        Subject::Homework(id) => {
            let terms = TermsInClass::read(&marks.store, code).await?;
            let zone = marks.node.zone_of(classes::find(&marks.store, code).await?.as_ref());
            for set in class_homework::of_homework(&marks.store, id)
                .await?
                .iter()
                .filter(|set| set.class.as_ref() == Some(code))
            {
                register.retain(|pupil| terms.of(id, pupil.id).must_do(set, &zone));
            }
        }
        Subject::Room(room) => {
            let joined_at = enrolments::of_class(&marks.store, code).await?;
            if let Some(end) = answers::last_in(&marks.store, room).await? {
                register.retain(|pupil| joined_at.get(&pupil.id).is_some_and(|&time| time <= end));
            }
        }
    }
    Ok(())
}

/// The pupils in alphabetical order. A second Ada becomes `Ada (2)`.
fn in_order_and_distinct(mut pupils: Vec<ReportPupil>) -> Vec<ReportPupil> {
    pupils.sort_unstable_by_key(|pupil| pupil.player);
    Language::UNDETERMINED.sort(&mut pupils, |pupil| &pupil.name);
    let mut times_seen: HashMap<String, u32> = HashMap::new();
    for ReportPupil { name, .. } in &mut pupils {
        let count = times_seen.entry(name_key(name)).or_default();
        *count += 1;
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
    pupils
}
