//! Whom a homework is for, and when.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parlour_games::{ClassCode, GameId, HomeworkId, Millis, PlayerId};
use serde::Deserialize;

use super::{TestTerms, Window};
use crate::calendar;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::store::flag;

/// A homework without its words, as it is set for one class or for guests.
#[derive(Clone, Debug, Deserialize)]
pub struct SetHomework {
    pub id: HomeworkId,
    pub game: GameId,
    /// The list's name.
    pub name: String,
    pub title: Option<String>,
    pub class: Option<ClassCode>,
    pub opens: Option<Date>,
    pub due: Option<Date>,
    /// When it was set.
    pub changed_at: Millis,
    pub words_set: Option<u32>,
    #[serde(default, deserialize_with = "flag")]
    pub(crate) is_for_some: bool,
    #[serde(flatten)]
    pub test: Option<TestTerms>,
}

/// Both are days of the class.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dates {
    /// Nobody sees or begins it before this day.
    pub opens: Option<Date>,
    pub due: Option<Date>,
}

/// How a homework is set for one class.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassTerms {
    pub class: ClassCode,
    pub dates: Dates,
    /// `None` for the whole class.
    pub pupils: Option<Vec<PlayerId>>,
}

impl ClassTerms {
    /// For the whole class, with no dates.
    pub fn for_all(class: &ClassCode) -> Self {
        Self { class: class.clone(), dates: Dates::default(), pupils: None }
    }
}

/// What sets one pupil apart from their class, in one homework.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PupilTerms {
    /// `None` if they have left the class.
    pub(crate) joined_at: Option<Millis>,
    pub(crate) is_chosen: bool,
    /// Whether it was theirs already in the class that they were moved from.
    pub(crate) is_carried: bool,
    pub(crate) extension: Option<Date>,
    /// A test's mark as the teacher typed it in, counted in halves.
    pub(crate) paper_mark: Option<u32>,
}

/// `None` if nothing was typed.
pub fn read_date(typed: &str) -> Result<Option<Date>> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let date = typed.trim().parse::<Date>().ok().filter(|date| date.year() >= 2000);
    Ok(Some(date.ok_or(EngineRefusal::BadDueDate)?))
}

impl Dates {
    pub fn read(opens: &str, due: &str) -> Result<Self> {
        Ok(Self { opens: read_date(opens)?, due: read_date(due)? })
    }

    pub(crate) fn check(self) -> Result<Self> {
        match self.opens.zip(self.due) {
            Some((opens, due)) if opens > due => Err(EngineRefusal::DueBeforeOpening.into()),
            _ => Ok(self),
        }
    }
}

impl SetHomework {
    /// Whether it is a test whose marks its class has been given.
    pub fn has_released_marks(&self) -> bool {
        self.test.as_ref().is_some_and(|test| test.is_released)
    }

    pub(crate) fn dates(&self) -> Dates {
        Dates { opens: self.opens, due: self.due }
    }

    pub(crate) fn is_open_on(&self, day: Date) -> bool {
        self.opens.is_none_or(|opens| opens <= day)
    }

    /// The day by which it is ordered among others: when it is due, or else when it opens.
    pub fn day(&self, zone: &TimeZone) -> Date {
        self.due.or(self.opens).unwrap_or_else(|| calendar::date(self.changed_at, zone))
    }
}

impl PupilTerms {
    pub(crate) fn due(self, set: &SetHomework) -> Option<Date> {
        set.due.max(self.extension)
    }

    /// `None` unless it is a test.
    pub(crate) fn window(self, set: &SetHomework, now: Millis, zone: &TimeZone) -> Option<Window> {
        Some(set.test.as_ref()?.window(set.dates(), self.extension, calendar::time_of_day(now, zone)))
    }

    pub(crate) fn may_do(self, set: &SetHomework) -> bool {
        self.joined_at.is_some() && (self.is_chosen || self.is_carried || !set.is_for_some)
    }

    pub(crate) fn is_open(self, set: &SetHomework, day: Date) -> bool {
        self.is_carried || set.is_open_on(day)
    }

    /// Whether it was set before they joined, and left them no whole day. Work with no date is taken to last a week.
    pub(crate) fn came_too_late(self, set: &SetHomework, zone: &TimeZone) -> bool {
        let end = || self.due(set).unwrap_or_else(|| set.day(zone).saturating_add(1.week()));
        let is_too_late = |joined_at| joined_at > set.changed_at && calendar::date(joined_at, zone) >= end();
        !self.is_carried && self.joined_at.is_some_and(is_too_late)
    }

    /// Whether it is expected of them.
    pub(crate) fn must_do(self, set: &SetHomework, zone: &TimeZone) -> bool {
        self.may_do(set) && !self.came_too_late(set, zone)
    }
}
