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
use crate::school::answers::{Cell, Totals, Work, history_in};
use crate::tables::{answers, class_homework, classes, enrolments, participants, pupils};

pub struct ReportTable {
    /// In alphabetical order. A class's homework has all of whom it is expected.
    pub pupils: Vec<ReportPupil>,
    /// The most missed first.
    pub words: Vec<ReportWord>,
    /// For a homework that is no test, how many words finish it.
    pub words_set: Option<usize>,
    /// For a lesson, the class's other pupils.
    pub absent: Vec<ReportPupil>,
}

#[derive(Clone, Debug, Default)]
pub struct ReportPupil {
    pub player: PlayerId,
    pub name: String,
    pub has_begun: bool,
    pub totals: Totals,
    /// How many rounds they had a part in, and in how many of those they solved nothing.
    pub rounds: usize,
    pub empty_rounds: usize,
    device: PlayerId,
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
        for (place, pupil) in (0..).zip(&mut table.pupils).filter(|(_, pupil)| pupil.has_begun) {
            let history = history_in(&marks.store, subject.id(), pupil.player).await?;
            let work = Work::of(&history);
            pupil.totals = work.totals();
            pupil.rounds = work.rounds.len();
            pupil.empty_rounds = work.rounds.values().filter(|&&has_solved| !has_solved).count();
            for (row, cell) in work.cells.into_values() {
                let new = || ReportWord { word: row.to_word(), totals: Totals::default(), cells: Vec::new() };
                let word = words.entry(row.word.clone()).or_insert_with(new);
                word.totals.add(&cell);
                word.cells.push((place, cell));
            }
        }
        table.words = words.into_values().collect();
        table.words.sort_by_cached_key(|ReportWord { word, totals, .. }| {
            (Reverse(totals.misses), totals.tries, word.text.clone())
        });
        Ok(table)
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
        let mut words_set = None;
        if let Subject::Homework(id) = subject {
            begun.append(&mut others);
            // A homework whose words are damaged keeps its report.
            words_set = unless_refused(Homework::read(&marks.node, id).await)?
                .filter(|homework| homework.test.is_none())
                .map(|homework| homework.words_set().len());
        }
        Ok(Self { pupils: in_order_and_distinct(begun), words: Vec::new(), words_set, absent: others })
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
