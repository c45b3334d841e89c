//! What makes a homework a test: when it can be sat, and how it is marked.

use jiff::civil::{Date, DateTime, Time};
use parlour_games::HomeworkId;
use serde::Deserialize;

use super::Dates;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::store::flag;

const TIME_OF_DAY: &str = "%H:%M";

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct TestTerms {
    /// On the day that it opens.
    pub opens_at: Option<Time>,
    /// On the day that it is due.
    pub closes_at: Option<Time>,
    /// Whether it is sat in a lesson or on paper, and never from a pupil's own page.
    #[serde(deserialize_with = "flag")]
    pub is_supervised: bool,
    /// Whether the round of its lesson is on.
    #[serde(deserialize_with = "flag")]
    pub is_being_sat: bool,
    /// Whether pupils can see their marks. Nobody can sit it afterwards.
    #[serde(deserialize_with = "flag")]
    pub is_released: bool,
    #[serde(deserialize_with = "flag")]
    pub half_for_accent: bool,
    #[serde(deserialize_with = "flag")]
    pub half_for_article: bool,
    pub resit_of: Option<HomeworkId>,
}

/// What is `None` stays as it is, so that a colleague's change at the same moment stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TestChanges {
    pub opens_at: Option<Option<Time>>,
    pub closes_at: Option<Option<Time>>,
    pub half_for_accent: Option<bool>,
    pub half_for_article: Option<bool>,
}

/// Whether a test can be sat now. The soonest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Window {
    Open,
    Opens(DateTime),
    Closed,
}

/// `None` if nothing was typed.
pub fn read_time(typed: &str) -> Result<Option<Time>> {
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    Ok(typed
        .map(|typed| Time::strptime(TIME_OF_DAY, typed).map_err(|_| EngineRefusal::BadTime))
        .transpose()?)
}

/// A time of day, as `read_time` reads it.
pub fn write_time(time: Time) -> String {
    time.strftime(TIME_OF_DAY).to_string()
}

impl TestTerms {
    /// With the times that `changes` gives it.
    pub(crate) fn at_times_of(self, changes: TestChanges) -> Self {
        let opens_at = changes.opens_at.unwrap_or(self.opens_at);
        Self { opens_at, closes_at: changes.closes_at.unwrap_or(self.closes_at), ..self }
    }

    /// With only one date, both times are on that day.
    fn span(&self, Dates { opens, due }: Dates) -> (Option<DateTime>, Option<DateTime>) {
        let first = opens.or(due.filter(|_| self.opens_at.is_some()));
        let last = due.or(opens.filter(|_| self.closes_at.is_some()));
        (
            first.map(|day| day.to_datetime(self.opens_at.unwrap_or(Time::MIN))),
            last.map(|day| day.to_datetime(self.closes_at.unwrap_or(Time::MAX))),
        )
    }

    pub(crate) fn check(&self, dates: Dates) -> Result<()> {
        match self.span(dates) {
            (None, None) if self.opens_at.or(self.closes_at).is_some() => Err(EngineRefusal::TimeWithoutDate.into()),
            (Some(opens), Some(closes)) if opens >= closes => Err(EngineRefusal::DueBeforeOpening.into()),
            _ => Ok(()),
        }
    }

    /// `now` is in the zone of `dates`. A pupil's `extension` moves only the end.
    pub(crate) fn window(&self, dates: Dates, extension: Option<Date>, now: DateTime) -> Window {
        let (opens, closes) = self.span(dates);
        let closes = closes.map(|closes| closes.max(extension.map_or(closes, |day| day.to_datetime(Time::MAX))));
        match opens.filter(|&opens| now < opens) {
            _ if self.is_released || closes.is_some_and(|closes| now > closes) => Window::Closed,
            Some(opens) => Window::Opens(opens),
            // Nothing else would ever close it.
            None if self.is_supervised && closes.is_none() && !self.is_being_sat => Window::Closed,
            None => Window::Open,
        }
    }
}
