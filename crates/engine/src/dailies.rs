//! The daily puzzles: making them, and how players have done.

use jiff::ToSpan;
use jiff::civil::Date;
use parlour_games::{GameId, Millis, Plan, PlayerId, Puzzle, Room, Words};

use crate::engine::Engine;
use crate::error::Result;
use crate::model::Actor;
use crate::refusals::EngineRefusal;
use crate::tables::{attempts, dailies};

/// A past day's puzzle is made when it is first asked for, so they must be bounded.
const MAX_DAYS_BACK: i64 = 365;

/// A player's first attempt at a daily puzzle.
#[derive(Debug)]
pub struct Attempt {
    pub day: String,
    pub game: GameId,
    /// Whether it is the puzzle that the game's daily page offers.
    pub is_on_page: bool,
    pub state: AttemptState,
}

/// The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AttemptState {
    Begun,
    Unsolved,
    Solved,
}

/// How the players of one daily puzzle have done.
#[derive(Debug)]
pub struct DailyField {
    /// How many have each of the game's grades.
    pub counts: Vec<usize>,
    /// The viewer's grade, if they are among those counted.
    pub own_grade: Option<usize>,
}

impl Engine {
    /// Whoever asks first makes the puzzle, and it is stored whole, so that nothing later can change it.
    pub(crate) async fn daily(&self, plan: &Plan) -> Result<Words> {
        let kind = Puzzle::of(plan.game, &plan.options);
        let date = plan.past_day.as_ref().and_then(|day| day.parse().ok()).unwrap_or_else(|| self.today());
        let day = date.to_string();
        let mut stored = dailies::find(&self.store, kind, &day).await?;
        if stored.is_none()
            && let Some(puzzle) = kind.make_daily(self.day_number(date), &mut self.fork_random())
        {
            self.store.execute(dailies::insert(kind, &day, &puzzle)).await?;
            // Another node may have stored its own first.
            stored = dailies::find(&self.store, kind, &day).await?;
        }
        Ok(Words::Daily { day, puzzle: stored.ok_or(EngineRefusal::NoDaily)? })
    }

    /// Each parlour counts from a day of its own, so that one's puzzle says nothing of another's.
    fn day_number(&self, date: Date) -> usize {
        let start = u16::from_str_radix(self.identity().get(..4).unwrap_or_default(), 16).unwrap_or(0);
        usize::from(start) + (date - Date::ZERO).get_days().unsigned_abs() as usize
    }

    /// The days whose puzzles can be played.
    pub fn playable_days(&self) -> std::ops::RangeInclusive<Date> {
        let today = self.today();
        today.saturating_sub(MAX_DAYS_BACK.days())..=today
    }

    /// `day` as a plan takes it: `None` if it is today.
    pub(crate) fn past_day(&self, day: &str, plan: &Plan) -> Result<Option<String>> {
        if !plan.is_daily() || plan.kind.is_live() {
            return Err(EngineRefusal::DayNeedsSoloDaily.into());
        }
        let days = self.playable_days();
        let date = day.parse().ok().filter(|date| days.contains(date));
        let date: Date = date.ok_or(EngineRefusal::NoSuchDay { days_back: MAX_DAYS_BACK })?;
        Ok((date < *days.end()).then(|| date.to_string()))
    }

    pub fn time_to_next_daily(&self) -> Millis {
        let midnight = self.today().tomorrow().and_then(|date| self.config.timezone.to_timestamp(date.into()));
        midnight.map_or(0, |midnight| midnight.as_millisecond() - self.now())
    }

    /// Whether the room's round is a daily puzzle that the player had seen before.
    pub async fn is_second_attempt(&self, actor: &Actor, code: &str) -> Result<bool> {
        let (_, overview) = self.visit(actor, code).await?;
        self.has_seen_before(actor.require_player()?, overview.room()).await
    }

    pub(crate) async fn has_seen_before(&self, player: PlayerId, room: &Room) -> Result<bool> {
        let Some((day, round)) = room.daily_round() else { return Ok(false) };
        let first_round = attempts::first_round(&self.store, player, day, room.puzzle()).await?;
        Ok(first_round.is_some_and(|first| first != round))
    }

    /// The player's attempts from the day `first` to the day `last`.
    pub async fn attempts(&self, player: PlayerId, first: Date, last: Date) -> Result<Vec<Attempt>> {
        let rows = attempts::of_player(&self.store, player, &first.to_string(), &last.to_string()).await?;
        let attempt = |row: attempts::Row| {
            let state = match (row.solved, row.finished) {
                (true, _) => AttemptState::Solved,
                (false, true) => AttemptState::Unsolved,
                (false, false) => AttemptState::Begun,
            };
            let game = Puzzle::game_of(&row.game)?;
            Some(Attempt { game, is_on_page: Puzzle::on_daily_page(game).id() == row.game, day: row.daily, state })
        };
        Ok(rows.into_iter().filter_map(attempt).collect())
    }

    pub async fn daily_field(&self, player: PlayerId, puzzle: Puzzle, day: &str) -> Result<DailyField> {
        let mut counts = vec![0; puzzle.game.daily_grades().len()];
        for row in attempts::count_by_grade(&self.store, day, puzzle).await? {
            if let Some(count) = counts.get_mut(row.grade) {
                *count = row.players;
            }
        }
        let own = attempts::of_player(&self.store, player, day, day).await?;
        let own = own.into_iter().find(|row| row.game == puzzle.id() && row.for_streak);
        Ok(DailyField { counts, own_grade: own.and_then(|row| row.grade) })
    }

    /// Days in a row, up to today or yesterday, with a daily puzzle solved at the first attempt.
    pub async fn daily_streak(&self, player: PlayerId) -> Result<usize> {
        let solved = attempts::days_solved(&self.store, player).await?;
        let mut days_back = std::iter::successors(Some(self.today()), |day| day.yesterday().ok());
        // Today's puzzle may still be to come.
        if solved.first() != Some(&self.date()) {
            days_back.next();
        }
        Ok(days_back.zip(solved).take_while(|(day, solved)| day.to_string() == *solved).count())
    }
}
