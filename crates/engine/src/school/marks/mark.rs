//! One pupil's mark for one homework.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{ClassCode, HomeworkId, Millis, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::digest::{Digest, Progress};
use crate::calendar;
use crate::error::Result;
use crate::model::{PupilTerms, SetHomework, Window};
use crate::school::answers::TestResult;
use crate::store::Store;
use crate::tables::{class_homework, enrolments};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HomeworkMark {
    #[schema(value_type = String)]
    pub id: HomeworkId,
    /// False if it is for other pupils, or is from before this one came. It is then never overdue.
    pub expected: bool,
    /// The class's date, or the pupil's extension.
    #[schema(value_type = Option<String>)]
    pub due: Option<Date>,
    pub begun: bool,
    /// How many of its words they have solved.
    pub done: u32,
    /// How many words it has.
    pub of: u32,
    /// The mark: how many words were right at the first try. In a test, the pupil is told 0 until the marks are
    /// released.
    pub right: u32,
    /// How many of those came from their meaning or sound alone, and had not been seen for eight hours.
    pub recalled: u32,
    /// Whether it was finished after the day on which it was due, or is unfinished and was worked on since.
    pub late: bool,
    /// Whether that day has passed, and it is not finished.
    pub overdue: bool,
    /// False if `right` says nothing: its words were only copied, or an older release did not note first tries.
    pub marked: bool,
    /// Whether it is a test. `done` then counts its answers.
    pub test: bool,
    /// In a test, how many other words earn half a mark.
    pub half: u32,
    /// Whether it is a test that has closed, and that they did not sit. That is no mark of nought.
    pub absent: bool,
    /// The test that this is another sitting of. An average takes the best of a test's sittings.
    #[schema(value_type = Option<String>)]
    pub resit_of: Option<HomeworkId>,
}

impl HomeworkMark {
    /// `today` is the day by which its class's work is judged.
    pub(super) fn new(
        set: &SetHomework,
        terms: PupilTerms,
        digest: &Digest,
        zone: &TimeZone,
        today: Date,
        now: Millis,
    ) -> Self {
        let progress = digest.homework.get(&set.id);
        let mark = Self::of_homework(set, terms, progress, zone, today);
        let Some(test) = &set.test else { return mark };

        let totals = progress.map(|progress| progress.totals).unwrap_or_default();
        let TestResult { right, half } = TestResult::of(&totals, terms.paper_mark);
        let begun = progress.is_some() || terms.paper_mark.is_some();
        let is_closed = terms.window(set, now, zone) == Some(Window::Closed);
        // The questions that were left when it closed count as blank.
        let done = if terms.paper_mark.is_some() || (begun && is_closed) {
            mark.of
        } else {
            totals.marked
        };
        let absent = mark.expected && is_closed && !begun;
        let resit_of = test.resit_of.clone();
        Self {
            begun,
            done,
            right,
            half,
            absent,
            resit_of,
            marked: begun,
            late: false,
            overdue: false,
            test: true,
            ..mark
        }
    }

    fn of_homework(
        set: &SetHomework,
        terms: PupilTerms,
        progress: Option<&Progress>,
        zone: &TimeZone,
        today: Date,
    ) -> Self {
        let totals = progress.map(|progress| progress.totals).unwrap_or_default();
        let of = set.words_set.unwrap_or(0);
        let is_finished = totals.done >= of;
        let expected = terms.must_do(set, zone);
        let due = terms.due(set);
        let is_after_due = |day| due.is_some_and(|due| day > due);
        let worked_at = progress.map(|progress| if is_finished { progress.advanced_at } else { progress.tried_at });
        Self {
            id: set.id.clone(),
            expected,
            due,
            begun: progress.is_some(),
            done: totals.done,
            of,
            right: totals.right,
            recalled: totals.recalled,
            late: worked_at.is_some_and(|time| is_after_due(calendar::date(time, zone)))
                && !terms.came_too_late(set, zone),
            overdue: expected && !is_finished && is_after_due(today),
            marked: progress.is_some_and(|progress| progress.is_marked),
            test: false,
            half: 0,
            absent: false,
            resit_of: None,
        }
    }

    /// As its pupil sees it while a test's marks are held.
    pub(super) fn withheld(self) -> Self {
        Self { right: 0, recalled: 0, half: 0, marked: false, ..self }
    }

    /// The mark, out of `of`.
    pub fn points(&self) -> f64 {
        TestResult { right: self.right, half: self.half }.points()
    }

    pub fn is_finished(&self) -> bool {
        self.done >= self.of
    }

    /// From 0 to 1, once it is finished and has a mark.
    pub fn share(&self) -> Option<f64> {
        (self.is_finished() && self.marked).then(|| self.points() / f64::from(self.of.max(1)))
    }
}

/// One pupil's share in each piece of work. A test that was sat again counts once, at its best.
fn shares<'a>(marks: impl IntoIterator<Item = &'a HomeworkMark>) -> impl Iterator<Item = f64> {
    let mut best: BTreeMap<&HomeworkId, f64> = BTreeMap::new();
    for mark in marks {
        if let Some(share) = mark.share() {
            let kept = best.entry(mark.resit_of.as_ref().unwrap_or(&mark.id)).or_default();
            *kept = kept.max(share);
        }
    }
    best.into_values()
}

fn mean(shares: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = shares.fold((0, 0.0), |(count, sum), share| (count + 1, sum + share));
    (count > 0).then(|| sum / f64::from(count))
}

/// The mean of some pupils' own means, as a whole percentage. Each homework weighs the same, and so does each pupil.
pub fn average<'a>(pupils: impl IntoIterator<Item = impl IntoIterator<Item = &'a HomeworkMark>>) -> Option<u32> {
    let share = mean(pupils.into_iter().filter_map(|marks| mean(shares(marks))))?;
    Some((100.0 * share).round() as u32)
}

/// The terms of each of a class's pupils, in each of its homeworks.
pub(super) struct TermsInClass {
    joined_at: HashMap<PlayerId, Millis>,
    exceptions: HashMap<HomeworkId, HashMap<PlayerId, PupilTerms>>,
}

impl TermsInClass {
    pub(super) async fn read(store: &Store, class: &ClassCode) -> Result<Self> {
        let mut exceptions: HashMap<HomeworkId, HashMap<PlayerId, PupilTerms>> = HashMap::new();
        for row in class_homework::exceptions(store, class).await? {
            let terms = exceptions.entry(row.homework).or_default().entry(row.player).or_default();
            terms.is_chosen |= row.is_chosen;
            terms.is_carried |= row.is_carried;
            terms.extension = terms.extension.or(row.extension);
            terms.paper_mark = terms.paper_mark.or(row.paper_mark);
        }
        Ok(Self { joined_at: enrolments::of_class(store, class).await?, exceptions })
    }

    pub(super) fn of(&self, homework: &HomeworkId, pupil: PlayerId) -> PupilTerms {
        let exception = self.exceptions.get(homework).and_then(|pupils| pupils.get(&pupil));
        PupilTerms { joined_at: self.joined_at.get(&pupil).copied(), ..exception.copied().unwrap_or_default() }
    }
}
