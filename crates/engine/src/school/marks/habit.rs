//! What keeps a pupil coming back: a streak, a goal for the week, and one that their class shares. None ranks anybody.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;
use utoipa::ToSchema;

use super::Marks;
use crate::calendar::{monday, weekend};
use crate::error::Result;
use crate::model::Class;
use crate::tables::{answers, enrolments};

const DAYS_IN_A_GOOD_WEEK: u32 = 3;
/// What each pupil adds to their class's goal.
const WORDS_IN_A_GOOD_WEEK: u32 = 20;

/// So much of what was aimed at this week.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Goal {
    pub done: u32,
    pub of: u32,
}

/// On how many days in a row there was work. A day off at the weekend breaks nothing, nor does today before it is over.
pub(super) fn streak(days: &BTreeSet<Date>, today: Date, zone: &TimeZone) -> u32 {
    let is_forgiven = |day: Date| day == today || weekend(zone).contains(&day.weekday());
    let unbroken = today.series(-1.day()).take_while(|&day| days.contains(&day) || is_forgiven(day));
    unbroken.filter(|day| days.contains(day)).count() as u32
}

/// In days.
pub(super) fn own_goal(days: &BTreeSet<Date>, today: Date) -> Goal {
    Goal { done: days.range(monday(today)..).count() as u32, of: DAYS_IN_A_GOOD_WEEK }
}

impl Marks {
    /// In words that its pupils have got right.
    pub async fn goal_of(&self, class: &Class) -> Result<Goal> {
        let start = self.node.zone_of(Some(class)).to_timestamp(monday(self.node.today_in(class)).into());
        let since = start.map_or(self.node.now(), |start| start.as_millisecond());
        let done = answers::count_right_since(&self.store, &class.code, since).await? as u32;
        let pupils = enrolments::of_class(&self.store, &class.code).await?.len() as u32;
        Ok(Goal { done, of: pupils * WORDS_IN_A_GOOD_WEEK })
    }
}

#[test]
fn a_streak_forgives_weekends_and_today() {
    // The 4th is a Monday.
    let day = |number| jiff::civil::date(2027, 1, number);
    for (worked, today, expected) in [
        (&[7, 8, 11][..], 11, 3),
        (&[7, 8], 11, 2),
        (&[7, 8], 12, 0),
        (&[8, 9, 11], 11, 3),
        (&[4, 6, 7], 7, 2),
        (&[], 10, 0),
    ] {
        let days = worked.iter().copied().map(day).collect();
        assert_eq!(streak(&days, day(today), &TimeZone::UTC), expected, "{worked:?} on {today}");
    }
    let (thursday_and_sunday, cairo) = ([day(7), day(10)].into(), TimeZone::get("Africa/Cairo").unwrap());
    assert_eq!([&TimeZone::UTC, &cairo].map(|zone| streak(&thursday_and_sunday, day(10), zone)), [1, 2]);
}
