//! Dealing seats into the small groups in which people can talk.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use crate::ids::{Seat, Team};
use crate::primitives::Random;

/// Without teams, all are under `None`.
pub(crate) fn by_team(seats: impl Iterator<Item = (Seat, Option<Team>)>) -> BTreeMap<Option<Team>, Vec<Seat>> {
    let mut teams: BTreeMap<Option<Team>, Vec<Seat>> = BTreeMap::new();
    for (seat, team) in seats {
        teams.entry(team).or_default().push(seat);
    }
    teams
}

/// At random, into `count` groups whose sizes differ by one at most.
pub(crate) fn split<T: Copy>(mut items: Vec<T>, count: usize, random: &mut Random) -> Vec<Vec<T>> {
    items.shuffle(random);
    (0..count)
        .map(|first| items.iter().copied().skip(first).step_by(count).collect())
        .collect()
}
