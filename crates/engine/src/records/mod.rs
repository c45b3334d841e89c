//! Reading finished rounds back: their result pages, a player's own page, and tallies.

mod dailies;
mod scores;

pub use dailies::{Attempt, AttemptState, DailyField};
pub use scores::{Leaderboard, Score, ScoreFilter};
use std::sync::Arc;

use jiff::civil::Date;
use parlour_games::{GameId, Placing, PlayerId, Seat, Tallies, TeamPlacing};
use serde::Serialize;
use utoipa::ToSchema;

use crate::access::Access;
use crate::error::Result;
use crate::model::{Action, Actor, Finisher, GameRecord, Resource};
use crate::node::Node;
use crate::players::Players;
use crate::players::sights;
use crate::refusals::EngineRefusal;
use crate::rooms::Rooms;
use crate::store::Store;
use crate::tables::{attempts, placings, podiums, tallies};

const ROUNDS_IN_PROFILE: u8 = 20;

/// A finished round. Anyone with its link sees it, unless it is a class's or a homework's.
#[derive(Debug, Serialize, ToSchema)]
pub struct RoundPage {
    pub game: GameId,
    #[schema(value_type = String)]
    pub date: Date,
    pub daily: bool,
    /// Best first. The words of a daily puzzle are withheld until its day is over.
    pub placings: Vec<Placing>,
    /// Best first.
    pub teams: Vec<TeamPlacing>,
    /// Whether it was played in a live room.
    pub live: bool,
    /// The seats whose players had seen this daily puzzle before.
    #[schema(value_type = Vec<u16>)]
    pub second_attempts: Vec<Seat>,
    #[serde(skip)]
    pub is_public: bool,
}

/// A finished match. Anyone with its link sees it, unless it is a class's.
pub struct PodiumPage {
    pub date: Date,
    /// Each with their name, in the order in which the room showed them.
    pub finishers: Vec<(String, Finisher)>,
    pub is_public: bool,
}

/// One player's finished games.
#[derive(Debug, Serialize, ToSchema)]
pub struct Profile {
    pub games: Vec<GameRecord>,
    /// Days in a row, up to today or yesterday, with a daily puzzle solved at the first attempt.
    pub daily_streak: usize,
    /// The last 20 rounds.
    pub recent: Vec<PastRound>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PastRound {
    pub id: String,
    pub game: GameId,
    #[schema(value_type = String)]
    pub date: Date,
    pub live: bool,
    pub won: bool,
    pub rank: usize,
    pub score: i64,
    /// Whether its page is for a teacher alone.
    #[serde(skip)]
    pub is_of_class: bool,
}

/// Finished rounds and matches, scoreboards, and streaks.
pub struct Records {
    pub(crate) node: Arc<Node>,
    pub(crate) store: Arc<Store>,
    pub(crate) access: Arc<Access>,
    pub(crate) players: Arc<Players>,
    pub(crate) rooms: Arc<Rooms>,
}

impl Records {
    pub async fn round(&self, actor: &Actor, id: &str) -> Result<RoundPage> {
        let (rows, mut placings): (Vec<_>, Vec<_>) = placings::of_round(&self.store, id).await?.into_iter().unzip();
        let round = rows.first().ok_or(EngineRefusal::UnknownResults)?;
        if let Some(report) = &round.report
            && (round.live || actor.player != Some(round.player))
        {
            let (room, homework) = (report.as_str().into(), report.as_str().into());
            let resource = if round.live { Resource::Room(&room) } else { Resource::Homework(&homework) };
            self.access.authorize(actor, Action::Teach, resource).await?;
        }
        if round.daily == Some(self.node.today()) {
            for placing in &mut placings {
                placing.summary.words.clear();
            }
        }
        placings.sort_by_key(|placing| (placing.rank, placing.summary.seconds, placing.seat));
        let mut teams: Vec<TeamPlacing> = rows.iter().filter_map(placings::Row::team).collect();
        teams.sort_by_key(|placing| (placing.rank, placing.team));
        teams.dedup_by_key(|placing| placing.team);
        self.players.note_shown(actor, &sights::in_placings(actor, &placings)).await;
        let second_attempts = match round.daily {
            Some(_) => attempts::seats_on_second_attempt(&self.store, id).await?,
            None => Vec::new(),
        };
        Ok(RoundPage {
            game: round.game,
            date: round.daily.unwrap_or_else(|| self.node.date_of(round.finished_at)),
            live: round.live,
            second_attempts,
            daily: round.daily.is_some(),
            is_public: round.report.is_none(),
            placings,
            teams,
        })
    }

    pub async fn podium(&self, actor: &Actor, id: &str) -> Result<PodiumPage> {
        let rows = podiums::of_match(&self.store, id).await?;
        let first = rows.first().ok_or(EngineRefusal::UnknownResults)?;
        if let Some(room) = &first.report {
            self.access.authorize(actor, Action::Teach, Resource::Room(&room.as_str().into())).await?;
        }
        let mut finishers: Vec<_> = rows.iter().filter_map(|row| Some((row.name.clone(), row.finisher()?))).collect();
        finishers.sort_by_key(|(_, finisher)| (finisher.place.map_or(usize::MAX, |(rank, _)| rank), finisher.team));
        Ok(PodiumPage { date: self.node.date_of(first.finished_at), finishers, is_public: first.report.is_none() })
    }

    /// The player's last `count` rounds.
    pub async fn recent_rounds(&self, player: PlayerId, count: u8) -> Result<Vec<PastRound>> {
        let rows = placings::of_player(&self.store, player, count.into()).await?;
        let rounds = rows.into_iter().map(|(row, placing)| PastRound {
            is_of_class: row.live && row.report.is_some(),
            id: row.round,
            game: row.game,
            date: self.node.date_of(row.finished_at),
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
        let Some(prefix) = game.tally_prefix() else { return Ok(None) };
        Ok(Some(tallies::with_prefix(&self.store, player, prefix).await?))
    }
}
