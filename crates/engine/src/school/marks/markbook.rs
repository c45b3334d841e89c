//! What each of a class's pupils has done and knows.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{HomeworkId, Millis, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::Marks;
use super::digest::Digest;
use crate::calendar::{self, monday};
use crate::error::Result;
use crate::model::{Class, ClassPupil, SetHomework};
use crate::school::classes::OwnClass;
use crate::tables::class_homework;

const MAX_WEEKS: usize = 60;

pub struct Markbook {
    /// The earliest first.
    pub homework: Vec<SetHomework>,
    /// In alphabetical order.
    pub pupils: Vec<MarkbookRow>,
    /// For each week up to this one, its Monday and how many words the pupils knew by its end, all added up.
    pub weeks: Vec<(Date, i64)>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MarkbookRow {
    #[schema(value_type = i64)]
    pub id: PlayerId,
    pub name: String,
    /// How many words have been recalled on two of the class's days, with no miss or lapse since.
    pub known: u32,
    /// How many others have been met.
    pub learning: u32,
    /// One for each of the class's homeworks, the earliest first.
    pub homework: Vec<HomeworkMark>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct HomeworkMark {
    #[schema(value_type = String)]
    pub id: HomeworkId,
    pub begun: bool,
    pub done: u32,
    pub of: u32,
    /// The mark: how many words were right at the first try.
    pub right: u32,
    /// How many of those came from their meaning or sound alone, and had not been seen for eight hours.
    pub recalled: u32,
    /// Whether it was finished after the day on which it was due, or is unfinished and was worked on since.
    pub late: bool,
    /// Whether that day has passed, and it is not finished.
    pub overdue: bool,
    /// False if `right` says nothing: its words were only copied, or an older release did not note first tries.
    pub marked: bool,
}

impl HomeworkMark {
    fn new(homework: &SetHomework, digest: &Digest, zone: &TimeZone, now: Millis) -> Self {
        let is_after_due = |time| homework.due.is_some_and(|due| calendar::date(time, zone) > due);
        let progress = digest.homework.get(&homework.id);
        let totals = progress.map(|progress| progress.totals).unwrap_or_default();
        let of = homework.words_set.unwrap_or(0);
        let is_finished = totals.done >= of;
        Self {
            id: homework.id.clone(),
            begun: progress.is_some(),
            done: totals.done,
            of,
            right: totals.right,
            recalled: totals.recalled,
            late: progress.is_some_and(|progress| {
                is_after_due(if is_finished { progress.advanced_at } else { progress.tried_at })
            }),
            overdue: !is_finished && is_after_due(now),
            marked: progress.is_some_and(|progress| progress.is_marked),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.done >= self.of
    }
}

/// Counts back from what is known today, so that the last week always agrees with the pupils' rows.
fn known_by_week(digests: &[&Digest], today: Date) -> Vec<(Date, i64)> {
    let Some(first) = digests.iter().filter_map(|digest| digest.gains.keys().next()).min() else { return Vec::new() };
    let mut known: i64 = digests.iter().map(|digest| i64::from(digest.known)).sum();
    let mondays = monday(today).series(-1.week()).take_while(|&week| week >= first.saturating_sub(1.week()));
    let mut weeks = Vec::new();
    for week in mondays.take(MAX_WEEKS) {
        weeks.insert(0, (week, known.max(0)));
        known -= digests.iter().filter_map(|digest| digest.gains.get(&week)).sum::<i64>();
    }
    weeks
}

impl Marks {
    pub async fn markbook(&self, class: &OwnClass) -> Result<Markbook> {
        let homework = class_homework::of_class(&self.store, &class.code).await?;
        let digests = self.digests(class, None).await?;
        let (zone, now) = (self.node.zone_of(Some(class)), self.node.now());
        let row = |ClassPupil { id, name, .. }| {
            let digest = digests.get(&id)?;
            let homework = homework.iter().map(|set| HomeworkMark::new(set, digest, &zone, now)).collect();
            Some(MarkbookRow { id, name, known: digest.known, learning: digest.met - digest.known, homework })
        };
        let pupils = self.classes.pupils(class).await?.into_iter().filter_map(row).collect();
        let weeks = known_by_week(&Vec::from_iter(digests.values()), self.node.today_in(class));
        Ok(Markbook { homework, pupils, weeks })
    }

    /// One pupil's homework, the earliest first.
    pub async fn homework_of_pupil(&self, class: &Class, pupil: PlayerId) -> Result<Vec<(SetHomework, HomeworkMark)>> {
        let digest = self.digests(class, Some(pupil)).await?.remove(&pupil).unwrap_or_default();
        let (zone, now) = (self.node.zone_of(Some(class)), self.node.now());
        let homework = class_homework::of_class(&self.store, &class.code).await?;
        let marks = Vec::from_iter(homework.iter().map(|set| HomeworkMark::new(set, &digest, &zone, now)));
        Ok(homework.into_iter().zip(marks).collect())
    }
}
