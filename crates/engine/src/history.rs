//! Reading finished rounds back: their result pages, a player's own page, and tallies.

use parlour_games::{GameId, Millis, Placing, PlayerId, Seat, Tallies, rank};
use serde::Serialize;
use utoipa::ToSchema;

use crate::calendar;
use crate::engine::Engine;
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::placings::{self, GameRecord};
use crate::tables::podiums::{self, Finisher};
use crate::tables::{attempts, tallies};

const ROUNDS_IN_PROFILE: u8 = 20;

/// A finished round, as anyone with its link sees it.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct RoundPage {
    pub game: GameId,
    pub date: String,
    pub daily: bool,
    /// Best first. The words of a daily puzzle are withheld until its day is over.
    pub placings: Vec<Placing>,
    /// Whether it was played in a live room.
    pub live: bool,
    /// The seats whose players had seen this daily puzzle before.
    #[schema(value_type = Vec<u16>)]
    pub second_attempts: Vec<Seat>,
}

/// A finished match, as anyone with its link sees it.
pub struct PodiumPage {
    pub date: String,
    /// Each with their name: by rank, and then by name.
    pub finishers: Vec<(String, Finisher)>,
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

impl Engine {
    /// In the server's time zone.
    #[doc(hidden)]
    pub fn date_of(&self, time: Millis) -> String {
        calendar::date(time, &self.config.timezone).to_string()
    }

    pub async fn round(&self, id: &str) -> Result<RoundPage> {
        let (rows, mut placings): (Vec<_>, Vec<_>) = placings::of_round(&self.store, id).await?.into_iter().unzip();
        let round = rows.first().ok_or(EngineRefusal::UnknownResults)?;
        if round.daily == Some(self.date()) {
            for placing in &mut placings {
                placing.summary.words.clear();
            }
        }
        rank(&mut placings);
        let second_attempts = match round.daily {
            Some(_) => attempts::seats_on_second_attempt(&self.store, id).await?,
            None => Vec::new(),
        };
        Ok(RoundPage {
            game: round.game,
            date: round.daily.clone().unwrap_or_else(|| self.date_of(round.finished_at)),
            live: round.live,
            second_attempts,
            daily: round.daily.is_some(),
            placings,
        })
    }

    #[doc(hidden)]
    pub async fn podium(&self, id: &str) -> Result<PodiumPage> {
        let rows = podiums::of_match(&self.store, id).await?;
        let date = self.date_of(rows.first().ok_or(EngineRefusal::UnknownResults)?.finished_at);
        let mut finishers: Vec<_> = rows.iter().filter_map(|row| Some((row.name.clone(), row.finisher()?))).collect();
        finishers.sort_by_key(|(_, finisher)| finisher.place.map_or(usize::MAX, |(rank, _)| rank));
        Ok(PodiumPage { date, finishers })
    }

    /// The player's last `count` rounds.
    pub async fn recent_rounds(&self, player: PlayerId, count: u8) -> Result<Vec<PastRound>> {
        let rows = placings::of_player(&self.store, player, count.into()).await?;
        let rounds = rows.into_iter().map(|(row, placing)| PastRound {
            id: row.round,
            game: row.game,
            date: self.date_of(row.finished_at),
            live: row.live,
            won: placing.summary.won,
            rank: placing.rank,
            score: placing.score,
        });
        Ok(rounds.collect())
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Profile> {
        Ok(Profile {
            games: placings::totals_by_game(&self.store, player).await?,
            daily_streak: self.daily_streak(player).await?,
            recent: self.recent_rounds(player, ROUNDS_IN_PROFILE).await?,
        })
    }

    /// The counters that `game` keeps, if it keeps any.
    pub async fn tallies(&self, player: PlayerId, game: GameId) -> Result<Option<Tallies>> {
        let Some(prefix) = game.about().tallies else { return Ok(None) };
        Ok(Some(tallies::with_prefix(&self.store, player, prefix).await?))
    }
}
