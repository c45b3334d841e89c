//! What is kept of finished games.

use parlour_games::{Award, GameId, Portrait, Team};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How somebody finished. In teams, the rank and the points are the team's.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finisher {
    pub team: Option<Team>,
    pub portrait: Portrait,
    /// Rank and points. Format 2 kept them only for a class's leaders.
    pub place: Option<(usize, i64)>,
    pub award: Option<Award>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct GameRecord {
    pub game: GameId,
    pub played: i64,
    pub won: i64,
    pub best_score: i64,
}
