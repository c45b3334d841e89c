//! A round's outcome, with the names and the words that go with it.

use std::collections::HashMap;

use jiff::civil::Date;
use parlour_messages::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::Room;
use super::outcome::{Outcome, Place, SeatPlace, TeamPlace};
use super::round::Round;
use crate::game::{Answer, Summary};
use crate::ids::{Seat, Team};
use crate::registry::State;
use crate::screen::Portrait;
use crate::screen::team_name;

const MAX_ANSWERS: usize = 10;

/// A finished round.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Results {
    /// For `GET /results/{id}`, and the round's permanent page.
    pub id: String,
    /// The date, if the puzzle was the daily one.
    #[schema(value_type = Option<String>)]
    pub day: Option<Date>,
    /// Best first.
    pub placings: Vec<Placing>,
    /// Best first, as they were when the round ended.
    pub teams: Vec<TeamPlacing>,
    /// In a live room: up to ten of the words that anybody met. Of more, those that fewest solved.
    pub answers: Vec<Answer>,
    /// Those whom a big screen may name, best first.
    #[serde(skip)]
    pub leaders: Vec<Leader>,
}

/// A line of the results that everybody in the room may see: a team, or in a round without teams a player.
#[derive(Clone, Debug, Hash)]
pub struct Leader {
    pub portrait: Portrait,
    /// `None` for a team.
    pub seat: Option<Seat>,
    pub name: Message,
    pub rank: usize,
    pub score: i64,
}

/// How one player did.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Placing {
    pub seat: Seat,
    pub name: String,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    pub score: i64,
    /// The team that they played for.
    #[schema(value_type = Option<u8>)]
    pub team: Option<Team>,
    #[serde(flatten)]
    pub summary: Summary,
}

/// How one team did.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct TeamPlacing {
    #[schema(value_type = u8)]
    pub team: Team,
    /// In English.
    pub name: String,
    pub rank: usize,
    pub score: i64,
}

impl TeamPlacing {
    pub(crate) fn new(team: Team, rank: usize, score: i64) -> Self {
        Self { team, name: team_name(team).to_string(), rank, score }
    }
}

impl Room {
    /// The results, once the round is over. Those who have been removed since are left out, and nobody moves up.
    pub fn results(&self) -> Option<Results> {
        Some(self.results_of(self.round.as_ref()?, self.outcome()?))
    }

    /// The results as they would be if the round had ended with its last move.
    pub fn results_so_far(&self) -> Option<Results> {
        let round = self.round.as_ref()?;
        let mut results = self.results_of(round, &self.rank(&round.state));
        for placing in &mut results.placings {
            placing.summary.seconds = round.time_to_last_move() / 1000;
        }
        Some(results)
    }

    fn results_of(&self, round: &Round, outcome: &Outcome) -> Results {
        let state = &round.state;
        let listed = outcome.seats.iter().filter(|placed| !self.member(placed.seat).is_removed());
        let mut placings: Vec<Placing> = listed.filter_map(|placed| self.placing(state, placed)).collect();

        for placing in placings.iter_mut().filter(|placing| self.member(placing.seat).moves_this_round == 0) {
            placing.summary.drop_credit();
        }
        reward_quickest(&mut placings);
        let answers = if self.kind.is_live() { answers(state, &placings) } else { Vec::new() };
        let team = |&TeamPlace { team, place, .. }: &TeamPlace| TeamPlacing::new(team, place.rank, place.score);
        let teams = outcome.teams.iter().map(team).collect();
        Results { id: round.id.clone(), day: round.day, placings, teams, answers, leaders: self.leaders_of(outcome) }
    }

    fn leaders_of(&self, outcome: &Outcome) -> Vec<Leader> {
        let leader = |portrait, seat, name, Place { rank, score, .. }| Leader { portrait, seat, name, rank, score };
        if !outcome.teams.is_empty() {
            let teams = outcome.teams.iter().filter(|placed| placed.is_leading);
            let line = |&TeamPlace { team, place, .. }| leader(Portrait::Team(team), None, team_name(team), place);
            return teams.map(line).collect();
        }
        let is_shown =
            |placed: &&SeatPlace| placed.place.score >= outcome.lowest_shown && !self.member(placed.seat).is_removed();
        let line = |&SeatPlace { seat, team, place }| {
            leader(self.portrait_in(seat, team), Some(seat), Message::verbatim(&self.member(seat).name), place)
        };
        outcome.seats.iter().filter(is_shown).map(line).collect()
    }

    fn placing(&self, state: &State, &SeatPlace { seat, team, place }: &SeatPlace) -> Option<Placing> {
        let name = self.member(seat).name.clone();
        Some(Placing { seat, name, rank: place.rank, score: place.score, team, summary: state.summary(seat)? })
    }
}

fn answers(state: &State, placings: &[Placing]) -> Vec<Answer> {
    let mut solvers: HashMap<&str, usize> = HashMap::new();
    for record in placings.iter().flat_map(|placing| &placing.summary.words) {
        *solvers.entry(&record.word).or_default() += usize::from(record.solved);
    }
    let mut answers = state.answers();
    // The only word of a round is shown even if nobody tried it.
    if answers.len() > 1 {
        answers.retain(|answer| solvers.contains_key(answer.entry.as_str()));
    }
    for answer in &mut answers {
        answer.solved_by = solvers.get(answer.entry.as_str()).copied().unwrap_or(0);
    }
    if answers.len() > MAX_ANSWERS {
        answers.sort_by_key(|answer| answer.solved_by);
        answers.truncate(MAX_ANSWERS);
    }
    answers
}

/// Gives a badge to the winner who was quicker than every other winner.
fn reward_quickest(placings: &mut [Placing]) {
    let summaries = placings.iter_mut().map(|placing| &mut placing.summary);
    let mut winners: Vec<&mut Summary> = summaries.filter(|summary| summary.won).collect();
    winners.sort_by_key(|summary| summary.seconds);
    if let [first, second, ..] = &mut winners[..]
        && first.seconds < second.seconds
    {
        first.badges.push(message!("badge-quick-off-the-mark"));
    }
}
