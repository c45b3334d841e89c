//! Whose scores a class may see: its leaders', and never so many that the rest could work out who is last.

use super::Room;
use crate::ids::{Seat, Team};
use crate::options::Mode;

/// A pupil knows their own place, so of fewer than this they could tell who is below them.
const MIN_PEOPLE_LEFT_OUT: usize = 3;

/// A seat's or a team's figure.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) score: i64,
    pub(super) people: usize,
}

impl Room {
    /// The lowest of these scores that everybody in the room may see.
    pub(super) fn lowest_shown(&self, figures: impl Iterator<Item = Figure>) -> i64 {
        if self.mode == Mode::Class {
            lowest_leading(figures.collect())
        } else {
            i64::MIN
        }
    }

    /// A seat with no device plays in everybody's sight, and is as a rule a table or a side.
    pub(super) fn people_at(&self, seat: Seat) -> usize {
        if self.member(seat).is_local() { MIN_PEOPLE_LEFT_OUT } else { 1 }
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
        left_out >= MIN_PEOPLE_LEFT_OUT && leaders[count - 1].score > rest[0].score.max(0)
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
        let lowest = lowest_leading(scores.iter().map(|&score| Figure { score, people }).collect());
        assert_eq!(scores.iter().filter(|&&score| score >= lowest).count(), shown, "{scores:?}");
    }
}
