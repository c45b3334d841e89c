//! Making the daily puzzles.

use jiff::ToSpan;
use jiff::civil::Date;
use parlour_games::{Millis, Plan, Puzzle, Words};

use super::Library;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::dailies;

/// A past day's puzzle is made when it is first asked for, so they must be bounded.
const MAX_DAYS_BACK: i64 = 365;

impl Library {
    /// Whoever asks first makes the puzzle, and it is stored whole, so that nothing later can change it.
    pub(crate) async fn daily(&self, plan: &Plan) -> Result<Words> {
        let kind = Puzzle::of(plan.game, &plan.options);
        let day = plan.past_day.unwrap_or_else(|| self.node.today());
        let mut stored = dailies::find(&self.store, kind, day).await?;
        if stored.is_none()
            && let Some(puzzle) = kind.make_daily(self.day_number(day), &mut self.node.fork_random())
        {
            self.store.execute(dailies::insert(kind, day, &puzzle)).await?;
            // Another node may have stored its own first.
            stored = dailies::find(&self.store, kind, day).await?;
        }
        Ok(Words::Daily { day, puzzle: stored.ok_or(EngineRefusal::NoDaily)? })
    }

    /// Each parlour counts from a day of its own, so that one's puzzle says nothing of another's.
    fn day_number(&self, date: Date) -> usize {
        let start = u16::from_str_radix(self.node.identity().get(..4).unwrap_or_default(), 16).unwrap_or(0);
        usize::from(start) + (date - Date::ZERO).get_days().unsigned_abs() as usize
    }

    /// The days whose puzzles can be played.
    pub fn playable_days(&self) -> std::ops::RangeInclusive<Date> {
        let today = self.node.today();
        today.saturating_sub(MAX_DAYS_BACK.days())..=today
    }

    /// `day` as a plan takes it: `None` if it is today.
    pub(crate) fn past_day(&self, day: &str, plan: &Plan) -> Result<Option<Date>> {
        if !plan.is_daily() || plan.kind.is_live() {
            return Err(EngineRefusal::DayNeedsSoloDaily.into());
        }
        let days = self.playable_days();
        let date = day.parse().ok().filter(|date| days.contains(date));
        let date: Date = date.ok_or(EngineRefusal::NoSuchDay { days_back: MAX_DAYS_BACK })?;
        Ok((date < *days.end()).then_some(date))
    }

    pub fn time_to_next_daily(&self) -> Millis {
        let midnight = self
            .node
            .today()
            .tomorrow()
            .and_then(|date| self.node.config.timezone.to_timestamp(date.into()));
        midnight.map_or(0, |midnight| midnight.as_millisecond() - self.node.now())
    }
}
