//! How players have done on the daily puzzles.

use jiff::civil::Date;
use parlour_games::{GameId, PlayerId, Puzzle, Room, RoomCode};

use super::Records;
use crate::error::Result;
use crate::model::Actor;
use crate::tables::attempts;

/// A player's first attempt at a daily puzzle.
#[derive(Debug)]
pub struct Attempt {
    pub day: Date,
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

impl Records {
    /// Whether the room's round is a daily puzzle that the player had seen before.
    pub async fn is_second_attempt(&self, actor: &Actor, code: &RoomCode) -> Result<bool> {
        let (_, overview) = self.rooms.visit(actor, code).await?;
        self.has_seen_before(actor.require_player()?, overview.room()).await
    }

    pub(crate) async fn has_seen_before(&self, player: PlayerId, room: &Room) -> Result<bool> {
        let Some((day, round)) = room.daily_round() else { return Ok(false) };
        let first_round = attempts::first_round(&self.store, player, day, room.puzzle()).await?;
        Ok(first_round.is_some_and(|first| first != round))
    }

    /// The player's attempts from the day `first` to the day `last`.
    pub async fn attempts(&self, player: PlayerId, first: Date, last: Date) -> Result<Vec<Attempt>> {
        let rows = attempts::of_player(&self.store, player, first, last).await?;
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

    pub async fn daily_field(&self, player: PlayerId, puzzle: Puzzle, day: Date) -> Result<DailyField> {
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
        let mut days_back = std::iter::successors(Some(self.node.today()), |day| day.yesterday().ok());
        // Today's puzzle may still be to come.
        if solved.first() != Some(&self.node.today()) {
            days_back.next();
        }
        Ok(days_back.zip(solved).take_while(|(day, solved)| day == solved).count())
    }
}
