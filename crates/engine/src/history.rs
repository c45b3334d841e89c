//! Reading finished rounds back: result pages, a player's own page, tallies and a teacher's report.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlour_games::{GameId, Millis, Placing, PlayerId, Refusal, Tallies};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::calendar;
use crate::engine::Engine;
use crate::error::Result;
use crate::players::NOBODY;
use crate::store::numbered_sql;

/// A finished round, as anyone with its link sees it.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct RoundPage {
    pub game: GameId,
    pub date: String,
    pub daily: bool,
    /// Best first. The words of a daily puzzle are withheld until its day is over.
    pub placings: Vec<Placing>,
}

/// One player's finished games.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Profile {
    pub games: Vec<GameRecord>,
    /// Days in a row, up to today or yesterday, with a daily puzzle solved at the first attempt.
    pub daily_streak: usize,
    pub recent: Vec<PastRound>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct GameRecord {
    pub game: GameId,
    pub played: i64,
    pub won: i64,
    pub best_score: i64,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PastRound {
    pub id: String,
    pub game: GameId,
    pub date: String,
    pub live: bool,
    pub won: bool,
    pub rank: usize,
    pub score: i64,
}

/// How a class did on each word.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Report {
    /// In alphabetical order.
    pub pupils: Vec<String>,
    /// The most missed first.
    pub words: Vec<ReportRow>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ReportRow {
    pub word: String,
    pub missed: u32,
    pub tries: u32,
    /// For each pupil, how often they solved the word and how often they were set it.
    #[schema(value_type = Vec<Vec<u32>>)]
    pub by_pupil: Vec<[u32; 2]>,
}

impl Engine {
    fn date_of(&self, time: Millis) -> String {
        calendar::date(time, &self.config.timezone).to_string()
    }

    pub async fn round(&self, id: &str) -> Result<RoundPage> {
        let query = numbered_sql!(
            "SELECT game, daily, finished_at, placing_json FROM placings WHERE round = $1 ORDER BY score DESC, seat",
            id
        );
        let rows: Vec<(GameId, Option<String>, Millis, String)> = self.store.all(query).await?;
        let (game, daily, finished_at, _) = rows.first().ok_or_else(|| {
            Refusal::missing("unknown_results", "There are no such results. They may have been deleted.")
        })?;
        let mut placings =
            rows.iter().map(|row| serde_json::from_str(&row.3)).collect::<serde_json::Result<Vec<Placing>>>()?;
        if *daily == Some(self.date()) {
            placings.iter_mut().for_each(|placing| placing.summary.words.clear());
        }
        Ok(RoundPage { game: *game, date: self.date_of(*finished_at), daily: daily.is_some(), placings })
    }

    /// The player's last `count` rounds.
    pub async fn recent_rounds(&self, player: PlayerId, count: u8) -> Result<Vec<PastRound>> {
        let query = "SELECT round, game, finished_at, live, placing_json FROM placings WHERE player = $1 ORDER BY finished_at DESC LIMIT $2";
        let rows: Vec<(String, GameId, Millis, i64, String)> =
            self.store.all(numbered_sql!(query, player, i64::from(count))).await?;
        let past = |(id, game, finished_at, live, placing): (String, GameId, Millis, i64, String)| {
            let Placing { rank, score, summary, .. } = serde_json::from_str(&placing)?;
            Ok(PastRound { id, game, date: self.date_of(finished_at), live: live == 1, won: summary.won, rank, score })
        };
        rows.into_iter().map(past).collect()
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Profile> {
        let games = "SELECT game, count(*), CAST(sum(won) AS BIGINT), max(score) FROM placings WHERE player = $1 GROUP BY game ORDER BY game";
        let solved = "SELECT DISTINCT a.daily FROM attempts a JOIN placings p ON p.round = a.round AND p.player = a.player \
            WHERE a.player = $1 AND p.won = 1 ORDER BY a.daily DESC";
        let solved: Vec<(String,)> = self.store.all(numbered_sql!(solved, player)).await?;
        let days_back =
            std::iter::successors(Some(self.today()), |day| day.yesterday().ok()).map(|day| day.to_string());
        let is_today_solved = solved.first().is_some_and(|(day,)| *day == self.date());
        Ok(Profile {
            games: self.store.all(numbered_sql!(games, player)).await?,
            daily_streak: days_back
                .skip(usize::from(!is_today_solved))
                .zip(solved)
                .take_while(|(day, (solved,))| day == solved)
                .count(),
            recent: self.recent_rounds(player, 20).await?,
        })
    }

    /// The counters that `game` keeps, if it keeps any.
    pub async fn tallies(&self, player: PlayerId, game: GameId) -> Result<Option<Tallies>> {
        let Some(prefix) = game.about().tallies else { return Ok(None) };
        let query = numbered_sql!(
            "SELECT player, name, total FROM tallies WHERE player IN ($1, $2) AND name LIKE $3",
            player,
            NOBODY,
            format!("{prefix}%")
        );
        let mut tallies = Tallies::default();
        for (owner, name, total) in self.store.all::<(PlayerId, String, i64)>(query).await? {
            if owner == NOBODY { &mut tallies.everyone } else { &mut tallies.mine }.insert(name, total);
        }
        Ok(Some(tallies))
    }

    /// For the host of a class.
    pub async fn class_report(&self, player: PlayerId, code: &str) -> Result<Report> {
        self.as_host(player, code).await?;
        self.report(code).await
    }

    /// For the teacher who set it, or whoever has the report's key.
    pub async fn homework_report(&self, player: Option<PlayerId>, id: &str, key: Option<&str>) -> Result<Report> {
        self.homework(id).await?.report_key(player, key)?;
        self.report(id).await
    }

    /// How many different words a pupil has been set in a homework, and how many of those they have solved.
    pub async fn homework_progress(&self, pupil: PlayerId, id: &str) -> Result<(usize, usize)> {
        let rows = self
            .store
            .all(numbered_sql!(
                "SELECT player, placing_json FROM placings WHERE player = $1 AND report = $2",
                pupil,
                id
            ))
            .await?;
        let words = Report::new(rows)?.words;
        Ok((words.len(), words.iter().filter(|word| word.missed < word.tries).count()))
    }

    async fn report(&self, id: &str) -> Result<Report> {
        Report::new(
            self.store
                .all(numbered_sql!(
                    "SELECT player, placing_json FROM placings WHERE report = $1 ORDER BY finished_at",
                    id
                ))
                .await?,
        )
    }
}

impl Report {
    fn new(rows: Vec<(PlayerId, String)>) -> Result<Self> {
        let mut names = HashMap::new();
        let mut records: BTreeMap<String, HashMap<PlayerId, [u32; 2]>> = BTreeMap::new();
        for (player, placing) in rows {
            let placing: Placing = serde_json::from_str(&placing)?;
            names.insert(player, placing.name);
            for word in placing.summary.words {
                let [solved, tries] = records.entry(word.word).or_default().entry(player).or_default();
                (*solved, *tries) = (*solved + u32::from(word.solved), *tries + 1);
            }
        }
        let mut pupils: Vec<(PlayerId, String)> = names.into_iter().collect();
        pupils.sort_by_cached_key(|(player, name)| (name.to_lowercase(), *player));
        let mut namesakes: HashMap<String, u32> = HashMap::new();
        for (_, name) in &mut pupils {
            let count = namesakes.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                *name += &format!(" ({count})");
            }
        }
        let row = |(word, records): (String, HashMap<PlayerId, [u32; 2]>)| ReportRow {
            word,
            missed: records.values().map(|[solved, tries]| tries - solved).sum(),
            tries: records.values().map(|[_, tries]| tries).sum(),
            by_pupil: pupils.iter().map(|(player, _)| records.get(player).copied().unwrap_or_default()).collect(),
        };
        let mut words: Vec<ReportRow> = records.into_iter().map(row).collect();
        words.sort_by_key(|word| (Reverse(word.missed), word.tries));
        Ok(Self { pupils: pupils.into_iter().map(|(_, name)| name).collect(), words })
    }
}
