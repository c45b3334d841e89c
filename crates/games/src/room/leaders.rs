//! Whose scores a class may see: its leaders', and never so many that the rest could work out who is last.

use std::collections::BTreeSet;

use super::Room;
use crate::ids::{Seat, Team};

/// A pupil knows their own place, so of fewer than this they could tell who is below them.
const MIN_PEOPLE_LEFT_OUT: usize = 3;

/// A seat's or a team's figure.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) score: i64,
    pub(super) people: usize,
    /// For a seat: the team whose mean it is part of.
    pub(super) team: Option<Team>,
}

impl Room {
    /// The lowest of these scores that everybody in the room may see.
    pub(super) fn lowest_shown(&self, figures: impl Iterator<Item = Figure>) -> i64 {
        if self.kind.keeps_scores_private() {
            lowest_leading(figures.collect())
        } else {
            i64::MIN
        }
    }

    /// A seat with no device plays in everybody's sight, and is as a rule a table or a side.
    pub(super) fn people_at(&self, seat: Seat) -> usize {
        if self.member(seat).is_local() { MIN_PEOPLE_LEFT_OUT } else { 1 }
    }

    /// Whether the team's score would tell a pupil, who knows their own, that of a classmate.
    pub(super) fn gives_scores_away(&self, team: Team) -> bool {
        let has_shared_board = self.round.as_ref().is_some_and(|round| round.state.team_score(team).is_some());
        self.kind.keeps_scores_private() && !has_shared_board && self.people_in(team) < MIN_PEOPLE_LEFT_OUT
    }

    pub(super) fn people_in(&self, team: Team) -> usize {
        self.seated()
            .filter(|(_, member)| member.team == Some(team))
            .map(|(seat, _)| self.people_at(seat))
            .sum()
    }
}

/// The leaders have scored, and are at most the upper half. A tie is in or out as a whole.
fn lowest_leading(mut figures: Vec<Figure>) -> i64 {
    figures.retain(|figure| figure.people > 0);
    figures.sort_by_key(|figure| std::cmp::Reverse(figure.score));
    match figures[..] {
        // Two sides win or lose together, and make no race unless both are shown.
        [first, second] if first.people > 1 && second.people > 1 => return i64::MIN,
        // Nobody is last.
        [first, .., last] | [first @ last] if first.score == last.score && last.score > 0 => return last.score,
        _ => {}
    }
    let is_a_fair_cut = |&count: &usize| {
        let (leaders, rest) = figures.split_at(count);
        let left_out: usize = rest.iter().map(|figure| figure.people).sum();
        // A team's mean, less its leaders' scores, must not give away the rest of it.
        let is_hidden_in_team = |team| {
            rest.iter()
                .filter(|figure| figure.team == Some(team))
                .map(|figure| figure.people)
                .sum::<usize>()
                >= MIN_PEOPLE_LEFT_OUT
        };
        let teams: BTreeSet<Team> = leaders.iter().filter_map(|leader| leader.team).collect();
        left_out >= MIN_PEOPLE_LEFT_OUT
            && teams.into_iter().all(is_hidden_in_team)
            && leaders[count - 1].score > rest[0].score.max(0)
    };
    (1..=figures.len() / 2)
        .rev()
        .find(is_a_fair_cut)
        .map_or(i64::MAX, |count| figures[count - 1].score)
}

#[test]
fn leaders_never_give_the_last_away() {
    let cases: [(&[i64], usize, usize); 12] = [
        (&[], 1, 0),
        (&[5], 1, 1),
        (&[0, 0], 1, 0),
        (&[5, 5], 1, 2),
        (&[9, 5], 1, 0),
        (&[9, 5, 1], 1, 0),
        (&[9, 5, 3, 1], 1, 1),
        (&[9, 8, 7, 3, 2, 1], 1, 3),
        (&[9, 5, 5, 5, 5, 1], 1, 1),
        (&[9, 9, 9, 9, 9, 9, 0], 1, 0),
        (&[9, 0], 4, 2),
        (&[9, 5, 1], 4, 1),
    ];
    for (scores, people, shown) in cases {
        let lowest = lowest_leading(scores.iter().map(|&score| Figure { score, people, team: None }).collect());
        assert_eq!(scores.iter().filter(|&&score| score >= lowest).count(), shown, "{scores:?}");
    }
}

#[test]
fn leaders_leave_three_of_their_team_unknown() {
    for (scores, shown) in [(&[60, 50, 30, 20, 10, 0][..], 0), (&[80, 70, 60, 50, 30, 20, 10, 0], 2)] {
        let figures = scores.iter().zip([0, 1].into_iter().cycle());
        let lowest =
            lowest_leading(figures.map(|(&score, team)| Figure { score, people: 1, team: Some(team) }).collect());
        assert_eq!(scores.iter().filter(|&&score| score >= lowest).count(), shown, "{scores:?}");
    }
}
