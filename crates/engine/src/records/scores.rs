//! The leaderboard. A client names a room, and the server supplies the score.

use jiff::civil::Date;
use parlour_games::{Command, GameId, PlayerId, Puzzle, Request, RoomCode};
use parlour_words::check_name;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Records;
use crate::calendar::Period;
use crate::error::{Error, Result};
use crate::model::{Action, Actor, Addition, Resource};
use crate::refusals::EngineRefusal;
use crate::tables::scores::{self, Board, Row};

const DEFAULT_PAGE_SIZE: u32 = 20;
const MAX_PAGE_SIZE: u32 = 100;
/// Counting further would make a rank slower the more scores there are.
const MAX_COUNTED_RANK: i64 = 10_000;
/// Two scores in one millisecond can draw the same id.
const MAX_ID_DRAWS: usize = 10;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Score {
    pub id: i64,
    pub name: String,
    pub score: i64,
    pub size: i64,
    pub category: String,
    #[schema(value_type = String)]
    pub date: Date,
    /// Whether the caller may rename and delete it.
    pub mine: bool,
    /// From 1, on the board that was asked for. Null beyond 10,000 for the caller's best, and outside a board.
    pub rank: Option<i64>,
}

/// Which scores to show.
#[derive(Clone, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ScoreFilter {
    /// Only `word-chain` has a leaderboard.
    #[param(inline)]
    pub game: GameId,
    /// The board of the games whose words are hidden, in place of the usual one.
    pub hidden: Option<bool>,
    /// Only the games on a grid of this size.
    #[param(maximum = 255)]
    pub size: Option<u8>,
    /// Only the games on the category with this id.
    pub category: Option<String>,
    /// Only the scores of this day, week or month. A week is from Monday. Without it, `all`.
    #[param(inline)]
    pub period: Option<Period>,
    /// Only today's daily puzzle.
    pub daily: Option<bool>,
    /// The day that `daily` and `period` are about, in place of today.
    #[param(value_type = Option<String>, format = Date)]
    pub day: Option<Date>,
    /// From 1.
    #[param(maximum = 4294967295u32)]
    pub page: Option<u32>,
    /// Scores on a page: 20 unless given, and at most 100.
    #[param(maximum = 4294967295u32)]
    pub limit: Option<u32>,
}

/// A page of scores, best first. A tie goes to the earlier score.
#[derive(Debug, Serialize, ToSchema)]
pub struct Leaderboard {
    pub scores: Vec<Score>,
    pub page: u32,
    pub has_more: bool,
    /// The caller's best on this board.
    pub best: Option<Score>,
}

impl Score {
    fn new(row: Row, viewer: Option<PlayerId>, rank: Option<i64>) -> Self {
        let Row { id, name, score, size, category, in_day, player } = row;
        Self { id, name, score, size, category, date: in_day, mine: viewer == Some(player), rank }
    }
}

impl ScoreFilter {
    pub fn new(game: GameId) -> Self {
        Self {
            game,
            hidden: None,
            size: None,
            category: None,
            period: None,
            daily: None,
            day: None,
            page: None,
            limit: None,
        }
    }

    fn puzzle(&self) -> Puzzle {
        let variant = Puzzle::variant_of(self.game).filter(|_| self.hidden == Some(true));
        variant.unwrap_or(Puzzle::usual(self.game))
    }
}

impl Records {
    /// Puts the player's game in room `code` on the leaderboard, ending it if it is still going on.
    /// With `round`, it is refused if the room has moved on.
    pub async fn submit_score(&self, actor: &Actor, code: &RoomCode, name: &str, round: Option<u32>) -> Result<Score> {
        let player = actor.require_player()?;
        let name = check_name(name)?;
        let (cached, overview) = self.rooms.visit(actor, code).await?;
        let room = overview.room();
        room.check_round(round)?;
        room.ranking(player)?;
        self.node.check_may_add(actor, Addition::New)?;
        if self.has_seen_before(player, room).await? {
            return Err(EngineRefusal::NotFirstAttempt.into());
        }

        // For the round that was checked, which another tab could replace at any moment.
        let retire = Request { round: Some(room.rounds()), ..Request::new(Command::Retire) };
        let overview = self.rooms.enqueue(&cached, retire.sent_by(player)).await?;
        overview.room().check_round(Some(room.rounds()))?;
        let puzzle = overview.room().puzzle();
        let (seat, round, daily, ranking) = overview.room().ranking(player)?;
        // A daily puzzle that is finished after midnight counts for its own day.
        let date = daily.unwrap_or_else(|| self.node.today());
        let new = scores::New { round, seat, player, puzzle, name: &name, ranking: &ranking, daily, date };
        let id = self.insert_score(actor, &new).await?;
        self.score(Some(player), id).await
    }

    /// The row that the player's game in room `code` has on the leaderboard, if it has one.
    pub async fn score_of_game(&self, actor: &Actor, code: &RoomCode) -> Result<Option<Score>> {
        let (_, overview) = self.rooms.visit(actor, code).await?;
        let Ok((seat, round, ..)) = overview.room().ranking(actor.require_player()?) else { return Ok(None) };
        Ok(scores::of_game(&self.store, round, seat)
            .await?
            .map(|row| Score::new(row, actor.player, None)))
    }

    /// Gives the new row's id. Ids grow with time, so that a tie goes to the earlier score.
    async fn insert_score(&self, actor: &Actor, new: &scores::New<'_>) -> Result<i64> {
        for _ in 0..MAX_ID_DRAWS {
            let id = self.node.now() * 1000 + rand::random_range(0..1000);
            if self.node.write_for(actor, Some(scores::insert(id, new)), Vec::new()).await? {
                return Ok(id);
            }
            if scores::of_game(&self.store, new.round, new.seat).await?.is_some() {
                return Err(EngineRefusal::AlreadySubmitted.into());
            }
        }
        Err(Error::Busy)
    }

    pub async fn leaderboard(&self, viewer: Option<PlayerId>, filter: &ScoreFilter) -> Result<Leaderboard> {
        let board = Board {
            puzzle: filter.puzzle(),
            size: filter.size.map(i64::from),
            category: filter.category.as_deref(),
            period: filter.period.unwrap_or(Period::All),
            daily: filter.daily == Some(true),
            today: filter.day.unwrap_or_else(|| self.node.today()),
        };
        let page = filter.page.unwrap_or(1).max(1);
        let page_size = filter.limit.unwrap_or(DEFAULT_PAGE_SIZE).clamp(1, MAX_PAGE_SIZE);
        let skipped = i64::from(page - 1) * i64::from(page_size);

        // One row more than the page shows whether there is another.
        let mut rows = board.page(&self.store, skipped, i64::from(page_size) + 1).await?;
        let has_more = rows.len() > page_size as usize;
        rows.truncate(page_size as usize);
        let scores = rows.into_iter().zip(skipped + 1..).map(|(row, rank)| Score::new(row, viewer, Some(rank)));
        let best = match viewer {
            Some(player) => self.best_score(&board, player).await?,
            None => None,
        };
        Ok(Leaderboard { scores: scores.collect(), page, has_more, best })
    }

    async fn best_score(&self, board: &Board<'_>, player: PlayerId) -> Result<Option<Score>> {
        let Some(row) = board.best_of(&self.store, player).await? else { return Ok(None) };
        let above = board.count_above(&self.store, &row, MAX_COUNTED_RANK).await?;
        let rank = (above < MAX_COUNTED_RANK).then_some(above + 1);
        Ok(Some(Score::new(row, Some(player), rank)))
    }

    async fn score(&self, viewer: Option<PlayerId>, id: i64) -> Result<Score> {
        let row = scores::find(&self.store, id).await?.ok_or(EngineRefusal::UnknownScore)?;
        Ok(Score::new(row, viewer, None))
    }

    pub async fn rename_score(&self, actor: &Actor, id: i64, name: &str) -> Result<Score> {
        self.access.authorize(actor, Action::Change, Resource::Score(id)).await?;
        let score = self.score(actor.player, id).await?;
        let name = check_name(name)?;
        self.store.write(vec![scores::rename(id, &name)]).await?;
        Ok(Score { name, ..score })
    }

    pub async fn delete_score(&self, actor: &Actor, id: i64) -> Result<()> {
        self.access.authorize(actor, Action::Change, Resource::Score(id)).await?;
        self.store.write(vec![scores::delete(id)]).await
    }
}
