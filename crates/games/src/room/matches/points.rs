//! What each seat and team has gained in a match, round by round.

use serde::{Deserialize, Serialize, Serializer};

use crate::registry::GameId;
use crate::room::Room;
use crate::room::outcome::{POINTS_FOR_FIRST, Place};

const MAX_BADGES_KEPT: usize = 3;

/// How a seat or a team has done in a match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Scorecard {
    /// Those that it had a part in.
    #[serde(serialize_with = "as_arrays")]
    pub(super) rounds: Vec<Played>,
    /// The ids of the first that it earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) badges: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Played {
    /// From 1.
    pub(super) number: usize,
    pub(super) game: GameId,
    pub(super) points: i64,
    #[serde(default)]
    pub(super) score: i64,
}

/// With their fields' names, these would be most of a large room. Serde reads a struct from either form.
fn as_arrays<S: Serializer>(rounds: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rounds.iter().map(|Played { number, game, points, score }| (number, game, points, score)))
}

impl Scorecard {
    pub(super) fn games_won(&self) -> impl Iterator<Item = GameId> {
        self.rounds
            .iter()
            .filter(|round| round.points == POINTS_FOR_FIRST)
            .map(|round| round.game)
    }
}

impl super::Match {
    /// The points from the first `count` rounds.
    pub(super) fn points_after(&self, count: usize, card: &Scorecard) -> i64 {
        let rounds = card.rounds.iter().filter(|round| round.number <= count);
        rounds
            .map(|round| if self.counts_double(round.number) { 2 * round.points } else { round.points })
            .sum()
    }
}

impl Room {
    /// To the match, for the round that has just ended.
    pub(super) fn give_points(&mut self) {
        let (Some(outcome), Some(results)) = (self.outcome().cloned(), self.results()) else { return };
        let Some(current) = &mut self.current_match else { return };
        let (number, game) = (current.dealt, self.game);
        let played = |Place { points, score, .. }| Played { number, game, points, score };
        for placed in outcome.seats {
            current.seats.entry(placed.seat).or_default().rounds.push(played(placed.place));
        }
        for placed in outcome.teams {
            current.teams.entry(placed.team).or_default().rounds.push(played(placed.place));
        }
        for placing in results.placings {
            let badges = &mut current.seats.entry(placing.seat).or_default().badges;
            badges.extend(placing.summary.badges.iter().map(|badge| badge.id().to_owned()));
            badges.truncate(MAX_BADGES_KEPT);
        }
    }
}
