//! The one ranking of a round. It is made when the round ends, and nothing that happens afterwards changes it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Room;
use super::leaders::Figure;
use crate::ids::{Seat, Team};
use crate::registry::State;

pub(super) const POINTS_FOR_FIRST: i64 = 100;

/// Each list has the best first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) seats: Vec<SeatPlace>,
    /// Those that had somebody in the round.
    pub(super) teams: Vec<TeamPlace>,
    /// The lowest of the seats' scores that everybody in the room may see.
    pub(super) lowest_shown: i64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct SeatPlace {
    pub(super) seat: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<Team>,
    pub(super) place: Place,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct TeamPlace {
    pub(super) team: Team,
    pub(super) place: Place,
    /// Whether everybody in the room may see it.
    pub(super) is_leading: bool,
    /// Whether its own members may not.
    pub(super) gives_scores_away: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Place {
    pub(super) score: i64,
    pub(super) rank: usize,
    pub(super) points: i64,
}

impl Place {
    /// Of n, the first gets 100 points, and each place below gets an nth less, so that every game weighs the same.
    /// Equal scores share the higher place, and nothing is won with no score.
    fn among(scores: &[i64], score: i64) -> Self {
        let ahead = scores.iter().filter(|&&other| other > score).count();
        let share = POINTS_FOR_FIRST * (scores.len() - ahead) as i64 / scores.len() as i64;
        Self { score, rank: ahead + 1, points: if score > 0 { share.max(1) } else { 0 } }
    }
}

impl Room {
    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.round.as_ref()?.outcome.as_ref()
    }

    /// Ranks a round that is over, unless that has been done.
    pub(super) fn freeze_outcome(&mut self) {
        let unranked = self.round.as_ref().filter(|round| round.state.is_over() && round.outcome.is_none());
        if let Some(outcome) = unranked.map(|round| self.rank(&round.state))
            && let Some(round) = &mut self.round
        {
            round.outcome = Some(outcome);
        }
    }

    pub(super) fn rank(&self, state: &State) -> Outcome {
        let seats = self.rank_seats(state);
        let figures = seats.iter().map(|placed| Figure {
            score: placed.place.score,
            people: self.people_at(placed.seat),
            team: placed.team,
        });
        Outcome { lowest_shown: self.lowest_shown(figures), seats, teams: self.rank_teams() }
    }

    /// Of equal scores, the quicker is listed first.
    fn rank_seats(&self, state: &State) -> Vec<SeatPlace> {
        let ranked = self.all_members().filter(|(_, member)| member.is_in_round());
        let mut runners: Vec<(Seat, i64, i64)> = ranked
            .filter_map(|(seat, _)| Some((seat, state.standing(seat)?.score, state.summary(seat)?.seconds)))
            .collect();
        runners.sort_by_key(|&(_, score, seconds)| (Reverse(score), seconds));
        let scores = Vec::from_iter(runners.iter().map(|&(_, score, _)| score));
        let place =
            |(seat, score, _)| SeatPlace { seat, team: self.member(seat).team, place: Place::among(&scores, score) };
        runners.into_iter().map(place).collect()
    }

    fn rank_teams(&self) -> Vec<TeamPlace> {
        let mut teams = self.team_views();
        teams.retain(|view| self.team_score(view.team).is_some());
        teams.sort_by_key(|view| Reverse(view.score));
        let scores = Vec::from_iter(teams.iter().map(|view| view.score));
        let places = teams.iter().map(|view| TeamPlace {
            team: view.team,
            place: Place::among(&scores, view.score),
            is_leading: view.is_leading,
            gives_scores_away: view.gives_scores_away,
        });
        places.collect()
    }
}
