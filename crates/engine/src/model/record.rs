//! What is kept of finished games.

use parlour_games::{Award, GameId, Portrait, Team};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How somebody finished. In teams, the rank and the points are the team's.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finisher {
    pub team: Option<Team>,
    pub portrait: Portrait,
    /// Rank and points. An upgraded match of a class has them only for its leaders.
    pub place: Option<(usize, i64)>,
    pub award: Option<Award>,
    /// How many shared the first place, which the rows that are left may no longer show.
    #[serde(default)]
    pub winner_count: usize,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct GameRecord {
    pub game: GameId,
    pub played: i64,
    pub won: i64,
    pub best_score: i64,
}
