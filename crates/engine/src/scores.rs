//! The leaderboard. A client names a room, and the server supplies the score.

use parlour_games::{GameId, Input, PlayerId, Refusal};
use parlour_words::check_name;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::calendar::Period;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::store::{Param, Sql, numbered_sql};

const COLUMNS: &str = "id, name, score, size, category, in_day, player";
const PAGE: u32 = 20;
const MAX_PAGE_SIZE: u32 = 100;
/// Counting further would make a rank slower the more scores there are.
const MAX_COUNTED_RANK: i64 = 10_000;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Score {
    pub id: i64,
    pub name: String,
    pub score: i64,
    pub size: i64,
    pub category: String,
    pub date: String,
    /// Whether the caller may rename and delete it.
    pub mine: bool,
    /// From 1, on the board that was asked for. Null beyond 10,000 for the caller's best, and outside a board.
    pub rank: Option<i64>,
}

/// Which scores to show.
#[derive(Clone, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct ScoreFilter {
    #[param(inline)]
    pub game: GameId,
    #[param(maximum = 255)]
    pub size: Option<u8>,
    pub category: Option<String>,
    #[param(inline)]
    pub period: Option<Period>,
    /// Only today's daily puzzle.
    pub daily: Option<bool>,
    /// From 1.
    #[param(maximum = 4294967295u32)]
    pub page: Option<u32>,
    /// Scores on a page: 20 unless given, and at most 100.
    #[param(maximum = 4294967295u32)]
    pub limit: Option<u32>,
}

/// A page of scores, best first. A tie goes to the earlier score.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Leaderboard {
    pub scores: Vec<Score>,
    pub page: u32,
    pub has_more: bool,
    /// The caller's best on this board.
    pub best: Option<Score>,
}

type Row = (i64, String, i64, i64, String, String, PlayerId);

fn score((id, name, score, size, category, date, owner): Row, viewer: Option<PlayerId>, rank: Option<i64>) -> Score {
    Score { id, name, score, size, category, date, mine: viewer == Some(owner), rank }
}

impl Engine {
    /// Puts the player's game in room `code` on the leaderboard, ending it if it is still going on.
    pub async fn submit_score(&self, player: PlayerId, code: &str, name: &str) -> Result<Score> {
        let name = check_name(name)?;
        let (desk, overview) = self.visit(Some(player), code).await?;
        let game = overview.room().game().about().id;
        if let (_, round, Some(day), _) = overview.room().ranking(player)? {
            let first = numbered_sql!(
                "SELECT count(*) FROM attempts WHERE player = $1 AND daily = $2 AND game = $3 AND round = $4",
                player,
                day,
                game,
                round
            );
            if self.store.count(first).await? == 0 {
                return Err(
                    Refusal::rule("not_first_attempt", "Only your first attempt at the daily puzzle counts.").into()
                );
            }
        }
        let overview = self.enqueue(&desk, Input::Retire(player)).await?;
        let (seat, round, daily, ranking) = overview.room().ranking(player)?;
        let insert = "INSERT INTO scores (id, round, seat, player, game, name, score, size, category, daily, in_day, in_week, in_month) \
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING";
        let (seat, [day, week, month]) =
            (i64::from(seat), [Period::Day, Period::Week, Period::Month].map(|period| period.start(self.today())));
        for _ in 0..10 {
            let id = self.now() * 1000 + rand::random_range(0..1000);
            let row = numbered_sql!(
                insert,
                id,
                round,
                seat,
                player,
                game,
                &name,
                ranking.score,
                ranking.size,
                &ranking.category,
                daily,
                &day,
                &week,
                &month
            );
            if self.store.write_if(row, Vec::new()).await? {
                return self.score(Some(player), id).await;
            }
            if self
                .store
                .count(numbered_sql!("SELECT count(*) FROM scores WHERE round = $1 AND seat = $2", round, seat))
                .await?
                > 0
            {
                return Err(Refusal::rule("already_submitted", "This game is on the leaderboard already.").into());
            }
        }
        Err(Error::Busy)
    }

    pub async fn leaderboard(&self, viewer: Option<PlayerId>, filter: &ScoreFilter) -> Result<Leaderboard> {
        let (conditions, params) = self.conditions(filter);
        let (first, second) = (params.len() + 1, params.len() + 2);
        let query = |text: String, more: &[i64]| Sql {
            text,
            in_bulk: None,
            params: params.iter().cloned().chain(more.iter().map(|&n| n.into())).collect(),
        };
        let (page, limit) = (filter.page.unwrap_or(1).max(1), filter.limit.unwrap_or(PAGE).clamp(1, MAX_PAGE_SIZE));
        let skipped = i64::from(page - 1) * i64::from(limit);
        let select = format!(
            "SELECT {COLUMNS} FROM scores WHERE {conditions} ORDER BY score DESC, id LIMIT ${first} OFFSET ${second}"
        );
        let rows: Vec<Row> = self.store.all(query(select, &[i64::from(limit) + 1, skipped])).await?;

        // Materialised, so that the planner starts from the player's few rows and not from everyone's best.
        let own = format!(
            "WITH own AS MATERIALIZED (SELECT * FROM scores WHERE player = ${first}) \
            SELECT {COLUMNS} FROM own WHERE {conditions} ORDER BY score DESC, id LIMIT 1"
        );
        let mut best = None;
        if let Some(player) = viewer
            && let Some(row) = self.store.one::<Row>(query(own, &[player])).await?
        {
            let above = format!(
                "SELECT count(*) FROM (SELECT 1 FROM scores WHERE {conditions} AND score >= ${first} \
                AND (score > ${first} OR id < ${second}) ORDER BY score DESC LIMIT {MAX_COUNTED_RANK}) AS above"
            );
            let rank = self.store.count(query(above, &[row.2, row.0])).await? + 1;
            best = Some(score(row, viewer, Some(rank).filter(|&rank| rank <= MAX_COUNTED_RANK)));
        }
        let has_more = rows.len() > limit as usize;
        let scores =
            rows.into_iter().take(limit as usize).zip(skipped + 1..).map(|(row, rank)| score(row, viewer, Some(rank)));
        Ok(Leaderboard { scores: scores.collect(), page, has_more, best })
    }

    fn conditions(&self, filter: &ScoreFilter) -> (String, Vec<Param>) {
        let period = match filter.period {
            _ if filter.daily == Some(true) => Some(("daily", Period::Day)),
            Some(period @ Period::Day) => Some(("in_day", period)),
            Some(period @ Period::Week) => Some(("in_week", period)),
            Some(period @ Period::Month) => Some(("in_month", period)),
            Some(Period::All) | None => None,
        };
        // A period's own index is the one to use, and an expression keeps the planner off the others.
        let (size, category) = if period.is_some() { ("size + 0", "category || ''") } else { ("size", "category") };
        let tests: [Option<(&str, Param)>; 4] = [
            Some(("game", filter.game.about().id.into())),
            period.map(|(column, period)| (column, period.start(self.today()).into())),
            filter.size.map(|wanted| (size, i64::from(wanted).into())),
            filter.category.as_ref().map(|wanted| (category, wanted.into())),
        ];
        let numbered = tests
            .into_iter()
            .flatten()
            .zip(1..)
            .map(|((column, param), place)| (format!("{column} = ${place}"), param));
        let (tests, params): (Vec<String>, Vec<Param>) = numbered.unzip();
        (tests.join(" AND "), params)
    }

    async fn score(&self, viewer: Option<PlayerId>, id: i64) -> Result<Score> {
        let row = self.store.one(numbered_sql!(format!("SELECT {COLUMNS} FROM scores WHERE id = $1"), id)).await?;
        Ok(score(
            row.ok_or_else(|| Refusal::missing("unknown_score", "There is no score with that id."))?,
            viewer,
            None,
        ))
    }

    async fn own_score(&self, player: PlayerId, id: i64) -> Result<Score> {
        let score = Some(self.score(Some(player), id).await?).filter(|score| score.mine);
        Ok(score.ok_or_else(|| Refusal::forbidden("not_yours", "That is another player's score."))?)
    }

    pub async fn rename_score(&self, player: PlayerId, id: i64, name: &str) -> Result<Score> {
        let (score, name) = (self.own_score(player, id).await?, check_name(name)?);
        self.store.write(vec![numbered_sql!("UPDATE scores SET name = $2 WHERE id = $1", id, &name)]).await?;
        Ok(Score { name, ..score })
    }

    pub async fn delete_score(&self, player: PlayerId, id: i64) -> Result<()> {
        self.own_score(player, id).await?;
        self.remove_score(id).await
    }

    /// For the operator: removes anybody's score.
    pub async fn remove_score(&self, id: i64) -> Result<()> {
        self.score(None, id).await?;
        self.store.write(vec![numbered_sql!("DELETE FROM scores WHERE id = $1", id)]).await
    }
}

impl ScoreFilter {
    pub fn new(game: GameId) -> Self {
        Self { game, size: None, category: None, period: None, daily: None, page: None, limit: None }
    }
}
