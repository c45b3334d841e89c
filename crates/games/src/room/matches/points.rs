//! Points for placing, so that every game weighs the same.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ids::{Seat, Team};
use crate::registry::GameId;
use crate::room::Room;
use crate::room::results::is_in_results;

const POINTS_FOR_FIRST: i64 = 100;
const MAX_BADGES_KEPT: usize = 3;

/// How a seat or a team has done in a match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Scorecard {
    /// For each round that it had a part in: its number, its game and its points.
    pub(super) rounds: Vec<(usize, GameId, i64)>,
    /// The ids of the first that it earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) badges: Vec<String>,
}

/// Of n, the first gets 100, and each place below gets an nth less. Equal scores share the higher place, and nothing
/// is won with no score.
fn points_for(score: f64, scores: &[f64]) -> i64 {
    if score <= 0.0 {
        return 0;
    }
    let not_ahead = scores.iter().filter(|&&other| other <= score).count();
    (POINTS_FOR_FIRST * not_ahead as i64 / scores.len() as i64).max(1)
}

fn place<Key: Ord>(cards: &mut BTreeMap<Key, Scorecard>, scores: Vec<(Key, f64)>, number: usize, game: GameId) {
    let all: Vec<f64> = scores.iter().map(|&(_, score)| score).collect();
    for (key, score) in scores {
        cards.entry(key).or_default().rounds.push((number, game, points_for(score, &all)));
    }
}

impl Scorecard {
    pub(super) fn games_won(&self) -> impl Iterator<Item = GameId> {
        self.rounds
            .iter()
            .filter(|&&(.., points)| points == POINTS_FOR_FIRST)
            .map(|&(_, game, _)| game)
    }
}

impl super::Match {
    /// The points from the first `count` rounds.
    pub(super) fn points_after(&self, count: usize, card: &Scorecard) -> i64 {
        let rounds = card.rounds.iter().filter(|&&(number, ..)| number <= count);
        rounds
            .map(|&(number, _, points)| if self.counts_double(number) { 2 * points } else { points })
            .sum()
    }
}

impl Room {
    fn scores_to_place(&self) -> Vec<(Seat, f64)> {
        let score = |seat: Seat| Some((seat, self.round.as_ref()?.state.score_to_compare(seat)? as f64));
        let placed = self.all_members().filter(|(_, member)| is_in_results(member));
        placed.filter_map(|(seat, _)| score(seat)).collect()
    }

    /// To the room's own board, for the round that has just ended, in a match or not.
    pub(in crate::room) fn add_placing_points(&mut self) {
        let scores = self.scores_to_place();
        let all: Vec<f64> = scores.iter().map(|&(_, score)| score).collect();
        for (seat, score) in scores {
            self.member_mut(seat).points += points_for(score, &all);
        }
    }

    /// To the match, for the round that has just ended.
    pub(super) fn give_points(&mut self) {
        let Some(results) = self.results() else { return };
        let seat_scores = self.scores_to_place();
        let team_score = |team: Team| Some((team, self.team_score(team)?));
        let team_scores = (0..self.team_count).filter_map(team_score).collect();

        let Some(current) = &mut self.current_match else { return };
        place(&mut current.seats, seat_scores, current.dealt, self.game);
        place(&mut current.teams, team_scores, current.dealt, self.game);
        for placing in results.placings {
            let badges = &mut current.seats.entry(placing.seat).or_default().badges;
            badges.extend(placing.summary.badges.iter().map(|badge| badge.id().to_owned()));
            badges.truncate(MAX_BADGES_KEPT);
        }
    }
}
