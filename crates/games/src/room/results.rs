//! The ranks at the end of a round.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::civil::Date;
use parlour_messages::message;
use serde::Serialize;
use utoipa::ToSchema;

use super::Room;
use super::members::{Member, Removal};
use crate::game::{Answer, Summary};
use crate::ids::Seat;
use crate::registry::State;

const MAX_ANSWERS: usize = 10;

/// A finished round.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Results {
    /// Opens the round's permanent page.
    pub id: String,
    /// The date, if the puzzle was the daily one.
    #[schema(value_type = Option<String>)]
    pub day: Option<Date>,
    /// Best first.
    pub placings: Vec<Placing>,
    /// In a live room: up to ten of the words that anybody met. Of more, those that fewest solved.
    pub answers: Vec<Answer>,
}

/// How one player did.
#[derive(Clone, Debug, Hash, Serialize, ToSchema)]
pub struct Placing {
    pub seat: Seat,
    pub name: String,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    pub score: i64,
    #[serde(flatten)]
    pub summary: Summary,
}

impl Room {
    /// The results, once the round is over. Those who were removed, or left without a move, are not in them.
    pub fn results(&self) -> Option<Results> {
        let round = self.round.as_ref().filter(|round| round.state.is_over())?;
        let listed = self.all_members().filter(|(_, member)| is_in_results(member));
        let mut placings: Vec<Placing> =
            listed.filter_map(|(seat, member)| placing(&round.state, seat, member)).collect();
        rank(&mut placings);
        reward_quickest(&mut placings);
        // On a shared board, the others' moves would earn them badges.
        for placing in placings.iter_mut().filter(|placing| self.member(placing.seat).moves_this_round == 0) {
            placing.summary.badges.clear();
        }
        let answers = if !self.kind.is_live() { Vec::new() } else { answers(&round.state, &placings) };
        Some(Results { id: round.id.clone(), day: round.day, placings, answers })
    }
}

pub(super) fn is_in_results(member: &Member) -> bool {
    match member.gone {
        None => true,
        Some(Removal::Left) => member.moves_this_round > 0,
        Some(Removal::Kicked | Removal::Banned) => false,
    }
}

fn placing(state: &State, seat: Seat, member: &Member) -> Option<Placing> {
    let score = state.standing(seat)?.score;
    Some(Placing { seat, name: member.name.clone(), rank: 1, score, summary: state.summary(seat)? })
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

/// Puts the best first. Equal scores share a rank, and the quicker is listed first.
pub fn rank(placings: &mut [Placing]) {
    placings.sort_by_key(|placing| (Reverse(placing.score), placing.summary.seconds, placing.seat));
    if let Some(first) = placings.first_mut() {
        first.rank = 1;
    }
    for index in 1..placings.len() {
        let above = &placings[index - 1];
        placings[index].rank = if above.score == placings[index].score { above.rank } else { index + 1 };
    }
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
