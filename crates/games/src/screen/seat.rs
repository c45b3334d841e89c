//! A seat as a screen names it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Portrait;
use crate::ids::{Seat, Team};

/// What everyone may know of a seat. In a class, only the host is told the figures of another who does not lead:
/// they are 0, null and false.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct SeatView {
    pub seat: Seat,
    pub name: String,
    pub host: bool,
    pub online: bool,
    /// In this round.
    pub score: i64,
    /// In all finished rounds.
    pub total: i64,
    /// For placing in those rounds, each of which is worth up to 100 whatever its game.
    pub points: i64,
    /// In percent, where the game has such a thing.
    pub progress: Option<u8>,
    /// Whether it has finished the round.
    pub done: bool,
    #[schema(value_type = Option<u8>)]
    pub team: Option<Team>,
    /// Whether it has no device, so that the host moves for it.
    pub local: bool,
    /// Whether the host has marked it as a child's.
    pub child: bool,
    #[serde(skip)]
    pub portrait: Portrait,
    /// Whether everybody in the room may see its score.
    #[serde(skip)]
    pub leads_round: bool,
    /// Whether everybody in the room may see its total and its points.
    #[serde(skip)]
    pub leads_room: bool,
}
