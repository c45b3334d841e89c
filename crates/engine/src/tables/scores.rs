//! The leaderboard's rows. `game` holds a puzzle's id.

use jiff::civil::Date;
use parlour_games::{PlayerId, Puzzle, Ranking, Seat};
use serde::Deserialize;

use crate::calendar::Period;
use crate::error::Result;
use crate::store::{NamedParam, Sql, Store, sql};

const COLUMNS: &str = "id, name, score, size, category, in_day, player";

#[derive(Deserialize)]
pub(crate) struct Row {
    pub(crate) id: i64,
    pub(crate) name: String,
    pub(crate) score: i64,
    pub(crate) size: i64,
    pub(crate) category: String,
    pub(crate) in_day: Date,
    pub(crate) player: PlayerId,
}

pub(crate) struct New<'a> {
    pub(crate) round: &'a str,
    pub(crate) seat: Seat,
    pub(crate) player: PlayerId,
    pub(crate) puzzle: Puzzle,
    pub(crate) name: &'a str,
    pub(crate) ranking: &'a Ranking,
    pub(crate) daily: Option<Date>,
    pub(crate) date: Date,
}

/// The scores that compete with one another.
pub(crate) struct Board<'a> {
    pub(crate) puzzle: Puzzle,
    pub(crate) size: Option<i64>,
    pub(crate) category: Option<&'a str>,
    pub(crate) period: Period,
    /// Only the daily puzzle, whatever the period.
    pub(crate) daily: bool,
    pub(crate) today: Date,
}

impl Board<'_> {
    fn conditions(&self) -> String {
        let period = match self.period {
            _ if self.daily => Some("daily = $today"),
            Period::Day => Some("in_day = $period_start"),
            Period::Week => Some("in_week = $period_start"),
            Period::Month => Some("in_month = $period_start"),
            Period::All => None,
        };
        // A period's own index is the quickest. The planner cannot choose another for an expression.
        let (size, category) = match period {
            Some(_) => ("size + 0 = $size", "category || '' = $category"),
            None => ("size = $size", "category = $category"),
        };
        let mut conditions = vec!["game = $game"];
        conditions.extend(period);
        conditions.extend(self.size.map(|_| size));
        conditions.extend(self.category.map(|_| category));
        conditions.join(" AND ")
    }

    /// A query that uses [`Self::conditions`], and `more` parameters of its own.
    fn query(&self, text: &str, more: &[(&'static str, i64)]) -> Sql {
        let mut params: Vec<NamedParam> = vec![
            ("game", self.puzzle.id().into()),
            ("size", self.size.into()),
            ("category", self.category.into()),
            ("today", self.today.into()),
            ("period_start", self.period.start(self.today).into()),
        ];
        params.extend(more.iter().map(|&(name, value)| (name, value.into())));
        Sql::new(text, params)
    }

    /// The best first. A tie goes to the earlier score.
    pub(crate) async fn page(&self, store: &Store, skip: i64, limit: i64) -> Result<Vec<Row>> {
        let conditions = self.conditions();
        let text = format!(
            "SELECT {COLUMNS} FROM scores WHERE {conditions} ORDER BY score DESC, id LIMIT $limit OFFSET $skip"
        );
        store.all_readable(self.query(&text, &[("limit", limit), ("skip", skip)])).await
    }

    pub(crate) async fn best_of(&self, store: &Store, player: PlayerId) -> Result<Option<Row>> {
        let conditions = self.conditions();
        // Materialised, so that the planner starts from the player's few rows and not from everyone's best.
        let text = format!(
            "WITH own AS MATERIALIZED (SELECT * FROM scores WHERE player = $player)
            SELECT {COLUMNS} FROM own WHERE {conditions} ORDER BY score DESC, id LIMIT 1"
        );
        store.one(self.query(&text, &[("player", player.0)])).await
    }

    /// How many scores stand above `row`, counting no further than `limit`.
    pub(crate) async fn count_above(&self, store: &Store, row: &Row, limit: i64) -> Result<i64> {
        let conditions = self.conditions();
        let text = format!(
            "SELECT count(*) FROM (
                SELECT 1 FROM scores WHERE {conditions} AND score >= $score AND (score > $score OR id < $id)
                ORDER BY score DESC LIMIT {limit}
            ) AS above"
        );
        store.count(self.query(&text, &[("score", row.score), ("id", row.id)])).await
    }
}

pub(crate) async fn find(store: &Store, id: i64) -> Result<Option<Row>> {
    store.one(sql!(format!("SELECT {COLUMNS} FROM scores WHERE id = $id"), id)).await
}

pub(crate) async fn owner(store: &Store, id: i64) -> Result<Option<PlayerId>> {
    store.cell(sql!("SELECT player FROM scores WHERE id = $id", id)).await
}

pub(crate) async fn of_game(store: &Store, round: &str, seat: Seat) -> Result<Option<Row>> {
    let text = format!("SELECT {COLUMNS} FROM scores WHERE round = $round AND seat = $seat");
    store.one(sql!(text, round, seat = i64::from(seat))).await
}

/// Does nothing if the id is taken, or the seat's game has a row already.
pub(crate) fn insert(id: i64, new: &New) -> Sql {
    sql!(
        "INSERT INTO scores
            (id, round, seat, player, game, name, score, size, category, daily, in_day, in_week, in_month)
        VALUES
            ($id, $round, $seat, $player, $game, $name, $score, $size, $category, $daily, $day, $week, $month)
        ON CONFLICT DO NOTHING",
        id,
        round = new.round,
        seat = i64::from(new.seat),
        player = new.player,
        game = new.puzzle.id(),
        name = new.name,
        score = new.ranking.score,
        size = new.ranking.size,
        category = &new.ranking.category,
        daily = new.daily,
        day = Period::Day.start(new.date),
        week = Period::Week.start(new.date),
        month = Period::Month.start(new.date),
    )
}

pub(crate) fn rename(id: i64, name: &str) -> Sql {
    sql!("UPDATE scores SET name = $name WHERE id = $id", id, name)
}

pub(crate) fn delete(id: i64) -> Sql {
    sql!("DELETE FROM scores WHERE id = $id", id)
}
